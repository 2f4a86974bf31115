import { MAX_MOVES } from '../../../engine/limits.js';
import { Match } from '../../../engine/match.js';
import { fail, ok } from '../../../engine/result.js';
import { createBoard, type Size } from './board.js';
import { dealBoard } from './deal.js';
import { formatParams, formatTiles, parseParams, parseTiles } from './description.js';
import {
  lineCount,
  lineLength,
  rotationsIn,
  type SixteenMove,
  type Slide,
  slideOf,
  stepsOf,
} from './move.js';
import type { SixteenOptions } from './options.js';
import type { SixteenResult } from './problem.js';
import type { ReadonlySixteenMatch } from './rules.js';
import { type SixteenMatch, sixteenRules } from './rules.js';
import { formatRecords, readRecords, type SaveRecord } from './save-records.js';

const VERSION = '1';
const GAME = 'Sixteen';
const HEADER_KEYS = ['VERSION', 'GAME', 'CPARAMS', 'DESC', 'NSTATES', 'STATEPOS'] as const;
const HISTORY_KEYS = ['MOVE', 'SOLVE', 'RESTART'];

type Header = Record<(typeof HEADER_KEYS)[number], string>;

interface Contents {
  readonly header: Header;
  readonly history: readonly SaveRecord[];
}

/** The part of a history that lies between one jump to a whole board and the next. */
interface Stretch {
  readonly options: SixteenOptions;
  readonly played: SixteenMove[];
  readonly undone: SixteenMove[];
}

/** Reads a save file of Simon Tatham's Sixteen, with its moves to undo and to redo. */
export function parseSave(file: string | Uint8Array): SixteenResult<SixteenMatch> {
  const contents = readContents(file);
  if (!contents.ok) return contents;
  const { header, history } = contents.value;
  const states = parseCount(header.NSTATES);
  if (states > history.length + 1) return fail({ code: 'saveCutShort' });
  if (states !== history.length + 1) return refuse({ key: 'NSTATES', value: header.NSTATES });
  const position = parseCount(header.STATEPOS);
  if (position < 1 || position > states) return refuse({ key: 'STATEPOS', value: header.STATEPOS });
  const params = parseParams(header.CPARAMS);
  if (!params.ok)
    return params.problem.code === 'notAnId' ? refuse({ key: 'CPARAMS', value: header.CPARAMS }) : params;
  const stretch = readStretch(params.value, [{ key: 'DESC', value: header.DESC }, ...history], position);
  return stretch.ok ? ok(matchOf(stretch.value)) : stretch;
}

/** Writes a save file that Simon Tatham's Sixteen opens, with the moves to undo and to redo. */
export function formatSave({ options, seed, log, undone }: ReadonlySixteenMatch): string {
  const moves = rotationsIn([...log, ...undone.toReversed().flatMap((turn) => turn.moves)]);
  const params = formatParams(options, options.shuffle);
  return formatRecords([
    { key: 'VERSION', value: VERSION },
    { key: 'GAME', value: GAME },
    { key: 'PARAMS', value: params },
    { key: 'CPARAMS', value: params },
    { key: 'DESC', value: formatTiles(dealBoard(options, seed)) },
    { key: 'NSTATES', value: String(moves.length + 1) },
    { key: 'STATEPOS', value: String(rotationsIn(log).length + 1) },
    ...moves.map((move) => ({ key: 'MOVE', value: formatSlide(slideOf(move)) })),
  ]);
}

function readContents(file: string | Uint8Array): SixteenResult<Contents> {
  const header: Partial<Header> = {};
  const history: SaveRecord[] = [];
  for (const record of readRecords(file)) {
    if (!record.ok) return record;
    const { key, value } = record.value;
    if (key === 'VERSION' && value !== VERSION) return fail({ code: 'saveVersion', value });
    if (key === 'GAME' && value !== GAME) return fail({ code: 'otherPuzzle', source: 'save', name: value });
    if (HISTORY_KEYS.includes(key)) history.push(record.value);
    if (history.length >= MAX_MOVES) return fail({ code: 'saveTooLong', max: MAX_MOVES });
    const headerKey = HEADER_KEYS.find((known) => known === key);
    if (headerKey) header[headerKey] = value;
  }
  const missing = HEADER_KEYS.find((key) => header[key] === undefined);
  if (!missing) return ok({ header: header as Header, history });
  const endsEarly = header.STATEPOS === undefined && history.length === 0;
  return fail(endsEarly ? { code: 'saveCutShort' } : { code: 'missingSaveRecord', key: missing });
}

/** Each record makes one state, and the first `position` of them have been played. */
function readStretch(
  params: SixteenOptions,
  records: readonly SaveRecord[],
  position: number,
): SixteenResult<Stretch> {
  const first = records.findLastIndex(({ key }, index) => index < position && key !== 'MOVE');
  const options = optionsAfter(params, records[first] as SaveRecord);
  if (!options.ok) return options;
  const stretch: Stretch = { options: options.value, played: [], undone: [] };
  for (let index = first + 1; records[index]?.key === 'MOVE'; index++) {
    const record = records[index] as SaveRecord;
    const slide = parseSlide(params, record.value);
    if (!slide) return refuse(record);
    (index < position ? stretch.played : stretch.undone).push(...stepsOf(slide));
    if (stretch.played.length + stretch.undone.length >= MAX_MOVES) {
      return fail({ code: 'saveTooLong', max: MAX_MOVES });
    }
  }
  return ok(stretch);
}

function optionsAfter(params: SixteenOptions, { key, value }: SaveRecord): SixteenResult<SixteenOptions> {
  const { rows, cols } = params;
  if (key === 'SOLVE') return ok({ rows, cols, tiles: createBoard(rows, cols).flat() });
  const tiles = parseTiles(params, value);
  return tiles.ok ? ok({ ...params, tiles: tiles.value }) : tiles;
}

function matchOf({ options, played, undone }: Stretch): SixteenMatch {
  const match = new Match(sixteenRules, options, '');
  for (const move of played.concat(undone)) match.play(move);
  if (undone.length > 0) match.undo(undone.length);
  return match;
}

/** An offset of more than a whole turn loses its whole turns, so that a huge one costs nothing. */
function parseSlide(size: Size, text: string): Slide | undefined {
  const [, letter, index, steps] = /^([RC])(\d+),([+-]?\d{1,15})$/.exec(text) ?? [];
  const axis = letter === 'R' ? 'row' : 'column';
  if (letter === undefined || Number(index) >= lineCount(size, axis)) return undefined;
  const offset = Number(steps);
  const length = lineLength(size, axis);
  return { axis, line: Number(index), offset: Math.abs(offset) > length ? offset % length : offset };
}

function formatSlide({ axis, line, offset }: Slide): string {
  return `${axis === 'row' ? 'R' : 'C'}${line},${offset}`;
}

/** Gives 0, which no count may be, for anything but digits. */
function parseCount(text: string): number {
  return /^\d+$/.test(text) ? Number(text) : 0;
}

function refuse({ key, value }: SaveRecord): SixteenResult<never> {
  return fail({ code: 'badSaveRecord', key, value });
}

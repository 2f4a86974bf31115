// Reads a position from `--moves` or from a line, as the flags that give it.

import { type Flags, firstGiven } from '../../../cli/flags.js';
import { type Checked, formatRefusal, refuse, type Speaker, warnOfDoubt } from '../../../cli/refusal.js';
import { range } from '../../../engine/numbers.js';
import { lift, refusalOf, tidy } from '../../../engine/paste/lift.js';
import { unwrapped } from '../../../engine/paste/place.js';
import { ok, unwrap } from '../../../engine/result.js';
import { explain } from '../../../i18n/problems.js';
import type { BoardSize } from '../engine/board.js';
import { MAX_COLS, MAX_ROWS, parseConnect4Options } from '../engine/options.js';
import { type Connect4Position, positionAfter } from '../engine/position.js';
import { winScore } from '../engine/score.js';
import { textOf } from '../text/index.js';
import { POSITION_PATTERN, SHORT_NUMBER, scoreCellAfter } from './position-pattern.js';

/** Pascal Pons' solver on the web has one board. */
const WEB_SOLVER = { address: /gamesolver\.org/i, size: { cols: '7', rows: '6' } };

const PLAIN_LINE = /^(\d{1,99})(?: (-?\d\d?))?$/;
const COLUMNS = /^[\d\s,;]*$/;
const NUMBERS = /^[\d\s,;+\u2212-]*$/;
const WHOLE_NUMBER = /^[-+\u2212]?\d+$/;
const ROUNDED = /(?<!\d)\d[.,]\d+e\+?\d+/i;
const NAMED_SIZE = /(?<!\d)([4-9]) ?[x×] ?([4-9])(?!\d)/i;
/** What says that a number is the moves: `moves: 44`, `--moves 44` or `?pos=44`. */
const LABELLED = /(?:--moves\s|\b(?:moves|jugadas|pos|position|posición)"?[:=])[\s"'`]*\d/i;

/** More cells than this are no position, whatever they are. */
const MAX_CELLS = 2 * MAX_COLS * MAX_ROWS;

/** A command's context will do. */
interface Reader extends Speaker {
  readonly flags: Flags;
}

/** Digits alone are all moves, however they are parted. */
export function readMoves(typed: string, context: Reader): Checked<Flags> {
  const text = tidy(typed, POSITION_PATTERN);
  const moves = unwrapped(text);
  if (!COLUMNS.test(moves)) return liftPosition(text, context);
  const cells = cellsOf(moves);
  const other = movesOfRow(cells, sizeOf(context.flags)) ?? oddCell(cells);
  if (other) warnOfDoubt({ code: 'doubtfulText', taken: cells.join(''), other }, '--moves', context);
  return ok({ moves });
}

/** A line is `moves`, `moves score`, or any text that holds the moves. */
export function readLine(line: string, context: Reader): Checked<Flags> {
  const { cli } = textOf(context);
  const text = tidy(line, POSITION_PATTERN);
  const bare = unwrapped(text);
  const size = sizeOf(context.flags);
  const fields = bare.replace(/([,;])\s+/g, '$1').split(/\s+/);
  const [moves = '', score] = fields;
  const hasWordForScore = /^\d+ +\S+$/.test(bare) && !/[\d\t]/.test(score ?? '');
  if (!COLUMNS.test(moves) || !(NUMBERS.test(bare) || hasWordForScore)) return liftPosition(text, context);
  if (fields.length > 2) return refuse(cli.tooManyFields(line.trim(), fields.length));
  const cells = cellsOf(moves);
  if (score !== undefined && !canBeScore(score, cells.join(''), size)) return refuse(cli.notAScore(score));
  const ofRow = movesOfRow(cells, size);
  if (ofRow === undefined) return readMoves(moves, context);
  // Commas may part the moves, so they set off only a score that could not be moves.
  const isScore =
    cells.length === 2 && [...(cells[1] as string)].some((digit) => +digit < 1 || +digit > size.cols);
  return isScore ? ok({ moves: ofRow }) : refuse(cli.scoreOrMoves(line.trim()));
}

/** The position of a line that is just `moves` or `moves score`, if they can be played. */
export function readPlainLine(line: string, size: BoardSize): Connect4Position | undefined {
  const [, moves, score] = PLAIN_LINE.exec(line) ?? [];
  if (!moves || (score && !canBeScore(score, moves, size))) return undefined;
  const position = positionAfter(size, moves.split('').map(Number));
  return position.ok ? position.value : undefined;
}

/** Names the flags of the smallest larger board on which refused moves can be played. */
export function adviseOnMoves(moves: string, context: Reader): string | undefined {
  if (firstGiven(context.flags, ['daily', 'date', 'puzzle']) || !COLUMNS.test(moves)) return undefined;
  const columns = [...cellsOf(moves).join('').slice(0, MAX_CELLS)].map(Number);
  const size = sizeOf(context.flags);
  const fitting = range(size.cols, MAX_COLS)
    .flatMap((cols) => range(size.rows, MAX_ROWS).map((rows) => ({ cols, rows })))
    .find((larger) => positionAfter(larger, columns).ok);
  const flags = (['cols', 'rows'] as const)
    .filter((side) => fitting && fitting[side] !== size[side])
    .map((side) => `--${side} ${fitting?.[side]}`);
  return flags.length > 0 ? textOf(context).cli.fitsLargerBoard(flags.join(' ')) : undefined;
}

function liftPosition(text: string, context: Reader): Checked<Flags> {
  const { cli } = textOf(context);
  const [rounded] = ROUNDED.exec(text) ?? [];
  if (rounded) return refuse(cli.roundedMoves(rounded), '--moves');
  const lifted = lift(text, POSITION_PATTERN);
  if (!lifted) return ok({ moves: text });
  const { text: moves, place, doubt, hasRival } = lifted;
  if (doubt && hasRival) return refuse(explain(refusalOf(doubt), context), '--moves');
  const size = sizeIn(text, place.address ?? '', context);
  if (!size.ok) return size;
  // A short number among others may be a date's day, beside moves that were not recognised.
  const isAmongOthers =
    place.fence !== 'link' && moves.length <= SHORT_NUMBER && text.replace(/\D/g, '') !== moves;
  const cell = scoreCellAfter(moves, place);
  const board = parseConnect4Options(size.value);
  const other = cell && board.ok && !canBeScore(cell, moves, board.value) ? cell : undefined;
  if (doubt || isAmongOthers || other)
    warnOfDoubt(doubt ?? { code: 'doubtfulText', taken: moves, other }, '--moves', context);
  else if (mayBeMereNumber(moves, text))
    context.output.warn(
      formatRefusal({ sentence: cli.mereNumber(moves), source: context.line ?? '--moves' }),
    );
  return ok({ ...size.value, moves });
}

/** A short number among words is as likely a count or a heading's: `Game 3`. */
function mayBeMereNumber(moves: string, text: string): boolean {
  return (
    moves.length <= SHORT_NUMBER && WHOLE_NUMBER.test(moves) && /\p{L}/u.test(text) && !LABELLED.test(text)
  );
}

/** The board that a link or a pasted command is for. A size in a sentence may be either way round, so it only has to agree. */
function sizeIn(text: string, address: string, context: Reader): Checked<Flags> {
  const flagIn = (side: string): string | undefined => new RegExp(`--${side}[ =](\\d{1,9})`).exec(text)?.[1];
  const own = WEB_SOLVER.address.test(address)
    ? WEB_SOLVER.size
    : { cols: flagIn('cols'), rows: flagIn('rows') };
  const { flags } = context;
  for (const side of ['cols', 'rows'] as const) {
    const [given, wanted] = [flags[side], own[side]];
    if (given !== undefined && wanted !== undefined && Number(given) !== Number(wanted))
      return refuse(textOf(context).cli.otherBoard(side, given, wanted));
  }
  const size = { cols: own.cols ?? flags.cols, rows: own.rows ?? flags.rows };
  const [named, ...sides] = NAMED_SIZE.exec(text) ?? [];
  const board = parseConnect4Options(size);
  const agrees =
    !named || !board.ok || String(sides.sort()) === String([board.value.cols, board.value.rows].sort());
  return agrees ? ok(size) : refuse(textOf(context).cli.namesSize(named), '--moves');
}

/** The cell that holds the moves, if the cells read as a row in which a score follows them. */
function movesOfRow(cells: readonly string[], size: BoardSize): string | undefined {
  const shortest = cells.length === 2 ? SHORT_NUMBER : SHORT_NUMBER + 1;
  return cells.find(
    (cell, index) => cell.length >= shortest && canBeScore(cells[index + 1] ?? '', cell, size),
  );
}

/** A long cell after a short one, as when a row starts with its own number. */
function oddCell([first = '', ...others]: readonly string[]): string | undefined {
  return first.length <= SHORT_NUMBER ? others.find((cell) => cell.length > SHORT_NUMBER + 1) : undefined;
}

function canBeScore(field: string, moves: string, size: BoardSize): boolean {
  return (
    WHOLE_NUMBER.test(field) && Number(field.replace(/^\D/, '')) <= Math.max(0, winScore(size, moves.length))
  );
}

function cellsOf(moves: string): string[] {
  return moves.split(/[\s,;]+/, MAX_CELLS).filter((cell) => cell !== '');
}

/** The flags have been checked by the time that any moves are read. */
export function sizeOf({ cols, rows }: Flags): BoardSize {
  return unwrap(parseConnect4Options({ cols, rows }));
}

// Tetris as the library gives it: the engine and the bot, behind checks of their arguments.

import { MAX_MOVES } from '../../engine/limits.js';
import type { Random } from '../../engine/random.js';
import { listChoices } from '../../i18n/language.js';
import {
  asNumber,
  asText,
  checkedRandom,
  checkOptionsObject,
  checkString,
  type Fields,
  isGrid,
  isList,
  isObject,
  isWhole,
  MAX_LIST_LENGTH,
  optionalCallback,
  outOfRange,
  overlongField,
  shown,
  usingBoard,
  wrongType,
} from '../../library/arguments.js';
import { badState, type Checks, checkRules, usingState } from '../../library/checked-rules.js';
import type { Result, Rules } from '../../library/contract.js';
import * as boards from './engine/board.js';
import { BOARD_WIDTH, type Board, type ReadonlyBoard, VISIBLE_HEIGHT } from './engine/board.js';
import * as fumen from './engine/fumen.js';
import { MODE_NAMES, MODES, type Mode } from './engine/modes.js';
import { parseTetrisMove, type TetrisMove } from './engine/move.js';
import { OPPONENTS, parseTetrisOptions, type TetrisOptions } from './engine/options.js';
import { type Piece, ROTATIONS, SHAPES } from './engine/piece.js';
import { GUIDELINE, MAX_LEVEL } from './engine/rule-sets.js';
import * as engine from './engine/rules.js';
import type { TetrisState, WellIndex } from './engine/state.js';
import type { TetrisSolution, TetrisSolveOptions } from './solver/solve.js';
import * as solver from './solver/solve.js';

const A_BOARD = 'a list of lines, as createBlankBoard gives';
const A_WRITABLE_BOARD = 'a list of lines that can be changed, as createBlankBoard gives';

/** Above any place in a well, and any one attack. */
const MAX_ROWS = 2 * GUIDELINE.height;

/** Those that came with revision 2. */
const LATER_OPTIONS = ['hold', 'goal', 'garbage', 'rounds', 'pace', 'gravity', 'finesse'] as const;

const CHECKS: Checks<TetrisMove> = {
  moveExample: "{ well: 0, action: 'left' }",
  readMove(value) {
    if (!isObject(value) || typeof value.action !== 'string') return undefined;
    const known = parseTetrisMove(value.action);
    // A well's number may come as text, from `for…in`. The rules refuse one that the game lacks.
    const well = value.well === '0' || value.well === '1' ? Number(value.well) : value.well;
    if (!known.ok || known.value.action !== value.action || typeof well !== 'number') return undefined;
    return { ...value, well: well as WellIndex, action: known.value.action };
  },
  isState: ({ wells }) => isList(wells) && isWell(wells[0]) && (wells.length === 1 || isWell(wells[1])),
  heededOptions(given) {
    const { mode, level, opponent, field, queue } = given;
    const game = { mode, opponent: mode === 'versus' || mode === undefined ? opponent : undefined };
    const rows = isGrid(field) ? field.map(lineAsText) : field;
    return { ...game, level, field: rows, queue, ...laterOptionsIn(given, game) };
  },
  // `start` takes every level that has a speed, and a field of any marks that is as tall as the well.
  isPlayable({ mode, level, field = [], queue }) {
    const name = MODE_NAMES.find((known) => known === mode);
    if (!name || !isWhole(level, 1, MAX_LEVEL) || !isList(field)) return false;
    const isField = [...field].every((row) => typeof row === 'string' && row.length === BOARD_WIDTH);
    const parsed = parseTetrisOptions({ queue });
    const isQueue = parsed.ok && (parsed.value.queue ?? '') === (queue ?? '');
    return isField && field.length <= MODES[name].ruleSet.height && isQueue;
  },
};

type TetrisRules = Rules<TetrisOptions, TetrisState, TetrisMove>;

export const tetrisRules = checkRules(engine.tetrisRules, CHECKS) as Pick<
  Required<TetrisRules>,
  keyof typeof engine.tetrisRules
>;

/** The bot's moves for the player's next pieces, with no time passing. The same state gives the same moves. */
export function solveTetris(state: TetrisState, options: TetrisSolveOptions = {}): TetrisSolution {
  checkOptionsObject('options', options);
  const { level = 'expert', pieces: given = 1 } = options;
  if (!OPPONENTS.includes(level)) {
    throw outOfRange('options.level', listChoices(OPPONENTS.map(shown), 'en'), level);
  }
  const pieces = asNumber('options.pieces', given);
  const onProgress = optionalCallback('options.onProgress', options.onProgress);
  const mayNeverEnd = usingState(tetrisRules, state, () => !state.outcome && isEndless(MODES[state.mode]));
  if (pieces > MAX_MOVES && mayNeverEnd && level !== 'easy') {
    throw outOfRange('options.pieces', `at most ${MAX_MOVES} in ${state.mode}, which has no end`, given);
  }
  let isReporting = false;
  const report = (placed: number): void => {
    isReporting = true;
    onProgress?.(placed);
    isReporting = false;
  };
  try {
    return solver.solveTetris(state, { pieces, level, onProgress: report });
  } catch (cause) {
    throw isReporting ? cause : badState(tetrisRules, state, cause);
  }
}

/** Reads a fumen, or a link that holds one, as the options `field` and `queue`. */
export function parseFumen(text: string, page?: number | string): Result<fumen.FumenPosition> {
  asText('page', page);
  return fumen.parseFumen(checkString('text', text), page);
}

/** A one-page fumen of the board's last 23 rows, which is all that a fumen holds. */
export function formatFumen(board: ReadonlyBoard): string {
  if (overlongField(board) || isOfOtherWidth(board)) throw wrongType('board', A_BOARD, board);
  return usingBoard(board, A_BOARD, () => fumen.formatFumen(board));
}

export function createBlankBoard(height: number = VISIBLE_HEIGHT): Board {
  const lines = asNumber('height', height);
  if (lines > MAX_LIST_LENGTH) throw outOfRange('height', `at most ${MAX_LIST_LENGTH}`, height);
  return boards.createBlankBoard(lines);
}

export function isOnBoard(x: number, y: number, height: number = VISIBLE_HEIGHT): boolean {
  return boards.isOnBoard(asNumber('x', x), asNumber('y', y), asNumber('height', height));
}

export function isLineComplete(board: ReadonlyBoard, y: number): boolean {
  const line = Number(asText('y', y));
  return usingBoard(board, A_BOARD, () => boards.isLineComplete(board, line));
}

/** Removes full lines in place, moves the rest down, and returns how many went. */
export function removeCompleteLines(board: Board): number {
  return usingBoard(board, A_WRITABLE_BOARD, () => boards.removeCompleteLines(board));
}

/** A piece of random shape, rotation and colour, centred at the top. */
export function createPiece(random: Random = Math.random): Piece {
  return boards.createPiece(checkedRandom(random));
}

/** Whether the piece, moved by the offset, is inside the board and on no filled cell. */
export function isValidPosition(board: ReadonlyBoard, piece: Piece, dx: number = 0, dy: number = 0): boolean {
  const checked = readPiece(piece);
  const right = asNumber('dx', dx);
  const down = asNumber('dy', dy);
  return usingBoard(board, A_BOARD, () => boards.isValidPosition(board, checked, right, down), isList);
}

/** Writes the piece's colour into its cells, in place. Cells off the board are left out. */
export function addToBoard(board: Board, piece: Piece): void {
  const checked = readPiece(piece);
  for (const axis of ['x', 'y'] as const) {
    if (!Number.isInteger(checked[axis])) throw outOfRange(`piece.${axis}`, 'a whole number', piece[axis]);
  }
  usingBoard(board, A_WRITABLE_BOARD, () => boards.addToBoard(board, checked), isList);
}

function readPiece(piece: Piece): Piece {
  if (!isObject(piece)) throw wrongType('piece', 'a piece, as createPiece gives', piece);
  const { shape, colour } = piece;
  if (!SHAPES.includes(shape)) throw outOfRange('piece.shape', listChoices(SHAPES.map(shown), 'en'), shape);
  const rotation = ROTATIONS[asNumber('piece.rotation', piece.rotation)];
  if (rotation === undefined) throw outOfRange('piece.rotation', '0, 1, 2 or 3', piece.rotation);
  return { shape, rotation, colour, x: asNumber('piece.x', piece.x), y: asNumber('piece.y', piece.y) };
}

/** Its cells would land in other places, as those of a board kept by columns do. A blank one has none to move. */
function isOfOtherWidth(board: unknown): boolean {
  const lines = isList(board) ? board.filter(isList) : [];
  return (
    lines.some((line) => line.length !== BOARD_WIDTH) &&
    lines.some((line) => line.some((cell) => cell !== '.'))
  );
}

/** Checks what the rules count up to, or walk from end to end. */
function isWell(well: unknown): boolean {
  if (!isObject(well)) return false;
  const { board, piece, hold, previews, control, pending, garbage } = well;
  return (
    isGrid(board) &&
    isList(previews) &&
    previews.every(isPlaced) &&
    isPlaced((control as Fields | undefined)?.spawnedAs) &&
    (!piece || isPlaced(piece)) &&
    (!hold || isPlaced(hold)) &&
    isList(pending) &&
    pending.every((lines) => isWhole(lines, 0, MAX_ROWS)) &&
    isWhole((garbage as Fields | undefined)?.shown, 0, MAX_ROWS)
  );
}

function isPlaced(piece: unknown): boolean {
  return isObject(piece) && isWhole(piece.y, -MAX_ROWS, MAX_ROWS) && isWhole(piece.rotation, 0, 3);
}

/** With no time passing, only lines can end a game in which the bot sees far enough to stay alive. */
function isEndless({ goal, ruleSet }: Mode): boolean {
  return ruleSet.dealing !== 'jumbled' && (goal === undefined || goal.unit === 'ticks');
}

/** `start` ignores unknown names, so a program may have its own use for these. Only what the mode can take counts. */
function laterOptionsIn(given: Fields, game: Fields): Fields {
  const entries = LATER_OPTIONS.flatMap((name) => {
    const options = { ...game, [name]: given[name] };
    const parsed =
      given[name] === undefined || overlongField(options) ? undefined : parseTetrisOptions(options);
    return parsed?.ok ? [[name, parsed.value[name]]] : [];
  });
  return Object.fromEntries(entries);
}

/** A board's lines will do for a field. */
function lineAsText(line: ArrayLike<unknown>): unknown {
  return isList(line) && line.every((cell) => typeof cell === 'string') ? line.join('') : line;
}

// Sixteen as the library gives it: the engine and the solver, behind checks of their arguments.

import type { Random } from '../../engine/random.js';
import { ok } from '../../engine/result.js';
import {
  blaming,
  checkedRandom,
  checkOptionsObject,
  checkString,
  isGrid,
  isList,
  isObject,
  isWhole,
  MAX_LIST_LENGTH,
  outOfRange,
  overlongField,
  usingBoard,
  wrongType,
} from '../../library/arguments.js';
import { type Checks, checkRules, isStateOf, readMove } from '../../library/checked-rules.js';
import type { Result, Rules } from '../../library/contract.js';
import { checkMatch, type Match, publishMatch } from '../../library/match.js';
import * as boards from './engine/board.js';
import { type Board, isSide, MAX_SIDE, MIN_SIDE, type ReadonlyBoard } from './engine/board.js';
import * as deal from './engine/deal.js';
import { formatId } from './engine/description.js';
import { parseId } from './engine/id.js';
import { DIRECTION_NAMES, DONE } from './engine/move.js';
import { EVENTS, MAX_SHUFFLE } from './engine/options.js';
import type { SixteenMove, SixteenOptions, SixteenState } from './engine/rules.js';
import * as engine from './engine/rules.js';
import { formatSave, parseSave } from './engine/save.js';
import type { SixteenPlan } from './solver/plan.js';
import * as solver from './solver/solve.js';

const A_BOARD = 'a list of rows, as createBoard gives';
const A_WRITABLE_BOARD = 'a list of rows that can be changed, as createBoard gives';
const SIDES = `${MIN_SIDE} to ${MAX_SIDE}`;

const CHECKS: Checks<SixteenMove> = {
  moveExample: "{ direction: 'left', line: 0 }",
  readMove(value) {
    if (!isObject(value)) return undefined;
    const direction = DIRECTION_NAMES.find((name) => name === value.direction);
    const { line } = value;
    if (!direction || typeof line !== 'number') return undefined;
    // A program may have its own use for the names `isDone` and `event`.
    const { isDone, ...own } = value;
    return isDone && line === DONE.line ? { ...own, ...DONE } : { ...own, direction, line };
  },
  isState: ({ board }) => isGrid(board),
  heededOptions: ({ rows, cols, shuffle, tiles, solution, event, opponent }) => ({
    rows,
    cols,
    shuffle,
    event: EVENTS.find((name) => name === event),
    opponent: opponent === 'friend' && !event ? opponent : undefined,
    tiles,
    solution: tiles ? solution : undefined,
  }),
  // Given tiles are laid out as they are, though they be too many or have no solution.
  isPlayable: ({ cols, tiles }) => isList(tiles) && isWhole(cols, 1, MAX_LIST_LENGTH),
};

export const sixteenRules: Rules<SixteenOptions, SixteenState, SixteenMove> = checkRules(
  engine.sixteenRules,
  CHECKS,
);

/** A new sorted board. Throws a `RangeError` unless both sides are from 2 to 9. */
export function createBoard(rows: number, cols: number): Board {
  if (!isSide(rows)) throw outOfRange('rows', `a whole number from ${SIDES}`, rows);
  if (!isSide(cols)) throw outOfRange('cols', `a whole number from ${SIDES}`, cols);
  return boards.createBoard(rows, cols);
}

export function isSorted(board: ReadonlyBoard): boolean {
  return usingBoard(board, A_BOARD, () => boards.isSorted(board));
}

/** Rotates a row, counted from 0, in place. Returns false and changes nothing if there is no such row. */
export function rotateLeft(board: Board, row: number): boolean {
  return usingBoard(board, A_WRITABLE_BOARD, () => boards.rotateLeft(board, row));
}

/** As `rotateLeft`, the other way. */
export function rotateRight(board: Board, row: number): boolean {
  return usingBoard(board, A_WRITABLE_BOARD, () => boards.rotateRight(board, row));
}

/** Rotates a column, counted from 0, in place. Returns false and changes nothing if there is no such column. */
export function rotateUp(board: Board, col: number): boolean {
  return usingBoard(board, A_WRITABLE_BOARD, () => boards.rotateUp(board, col));
}

/** As `rotateUp`, the other way. */
export function rotateDown(board: Board, col: number): boolean {
  return usingBoard(board, A_WRITABLE_BOARD, () => boards.rotateDown(board, col));
}

/** Mixes a board in place with `moves` random rotations, or by default with enough to mix it fully. */
export function shuffleBoard(board: Board, random: Random = Math.random, moves?: number): void {
  // Not `usingBoard`, which would blame the board for what `random` throws.
  if (!isGrid(board) || !board.every((row) => Array.isArray(row) && Object.isExtensible(row))) {
    throw wrongType('board', A_WRITABLE_BOARD, board);
  }
  const { rows, cols } = boards.sizeOf(board);
  if (!isSide(rows) || !isSide(cols)) throw outOfRange('board', `of ${SIDES} rows and columns`, board);
  if (!isWhole(moves ?? 0, 0, MAX_SHUFFLE)) {
    throw outOfRange('moves', `a whole number from 0 to ${MAX_SHUFFLE}`, moves);
  }
  deal.shuffleBoard(board, checkedRandom(random), moves);
}

/** Moves that sort a board: the fewest possible where that can be proved, and few everywhere else. */
export function solveSixteen(
  board: ReadonlyBoard,
  options: solver.SixteenSolveOptions = {},
): Result<SixteenPlan> {
  checkOptionsObject('options', options);
  const given: unknown = options.candidates ?? [];
  if (!isList(given) || !given.every(isList)) {
    throw wrongType('options.candidates', 'a list of lists of moves', given);
  }
  const candidates = given.flatMap((candidate) => {
    const moves = Array.from(candidate, (move) => readMove(CHECKS, move));
    return moves.every((move) => move.ok) ? [moves.map((move) => move.value)] : [];
  });
  return solver.solveSixteen(board, { candidates });
}

/** Reads one of Simon Tatham's game IDs, or a link to his web version. */
export function parseSixteenId(text: string): Result<SixteenOptions> {
  return parseId(checkString('text', text));
}

/** The game ID of a board, or of a state's present board, as Simon Tatham's Sixteen reads it. */
export function formatSixteenId(source: ReadonlyBoard | { readonly board: ReadonlyBoard }): string {
  const board = isObject(source) && 'board' in source ? source.board : source;
  if (overlongField(board)) throw wrongType('board', A_BOARD, board);
  const id = usingBoard(board, A_BOARD, () => formatId(source));
  // An ID of a board that is too large or has no solution is still one that his program opens.
  const { rows, cols } = boards.sizeOf(board);
  const tiles = id
    .slice(id.indexOf(':') + 1)
    .split(',')
    .map(Number)
    .sort((a, b) => a - b);
  const hasEachTile = tiles.length === rows * cols && tiles.every((tile, cell) => tile === cell + 1);
  if (hasEachTile && Math.min(rows, cols) >= MIN_SIDE) return id;
  throw outOfRange('board', `at least ${MIN_SIDE} by ${MIN_SIDE}, with each tile from 1 up once`, board);
}

/** Reads a save file of Simon Tatham's Sixteen, with its moves to undo and to redo. */
export function parseSixteenSave(
  file: string | Uint8Array,
): Result<Match<SixteenOptions, SixteenState, SixteenMove>> {
  const given: unknown = file;
  const isBytes = ArrayBuffer.isView(given) || given instanceof ArrayBuffer || isList(given);
  const contents = isBytes ? file : checkString('file', file);
  const parsed = blaming('file', 'text or bytes', file, () => parseSave(contents));
  return parsed.ok ? ok(publishMatch(parsed.value)) : parsed;
}

/** Writes a save file that Simon Tatham's Sixteen opens, with the moves to undo and to redo. */
export function formatSixteenSave(match: Match<SixteenOptions, SixteenState, SixteenMove>): string {
  checkMatch('match', match);
  if (!isStateOf(sixteenRules, match.state)) throw wrongType('match', 'one of sixteen', match.rules.name);
  return blaming('match', 'one of sixteen', match.rules.name, () => formatSave(match));
}

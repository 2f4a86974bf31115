import { fail, ok } from '../../../engine/result.js';
import {
  type Board,
  copyBoard,
  isSorted,
  type ReadonlyBoard,
  rotateDown,
  rotateLeft,
  rotateRight,
  rotateUp,
  type Size,
} from './board.js';
import type { SixteenResult } from './problem.js';

export type Direction = 'left' | 'right' | 'up' | 'down';
export type Axis = 'row' | 'column';

/** One step of one line. */
export interface SixteenMove {
  readonly direction: Direction;
  /** The row (for left and right) or the column (for up and down), from 0. */
  readonly line: number;
  /** Only on the move `done`, which ends a blind solve and turns no line. */
  readonly isDone?: true;
  /** In a race: a move on the friend's board. */
  readonly isFriends?: true;
}

/** It has a rotation's shape, since programs read `direction` and `line` from every move of a log. */
export const DONE: SixteenMove = { direction: 'left', line: -1, isDone: true };

/** Several steps of one line. A positive offset is right or down. */
export interface Slide {
  readonly axis: Axis;
  readonly line: number;
  readonly offset: number;
}

const DIRECTIONS = {
  left: { letter: 'L', axis: 'row', offset: -1, rotate: rotateLeft },
  right: { letter: 'R', axis: 'row', offset: 1, rotate: rotateRight },
  up: { letter: 'U', axis: 'column', offset: -1, rotate: rotateUp },
  down: { letter: 'D', axis: 'column', offset: 1, rotate: rotateDown },
} as const;

export const DIRECTION_NAMES = Object.keys(DIRECTIONS) as Direction[];

/** Loopover's notation: a count, positive for right or down, and a row or column from 0, as in `-2C3`. */
const LOOPOVER = /^([+\-−–]?)(\d+)([RC])(\d{1,9})$/i;
const MAX_COUNT = 99;

const FRIEND_PREFIX = 'friend:';

/** Cuts `L1U2` into its moves, one at a time, and `-2C3` into its steps. */
export function* splitWord(word: string): Generator<string> {
  const [, sign, count, letter, line] = LOOPOVER.exec(word) ?? [];
  if (isCount(count)) {
    yield* new Array<string>(Number(count)).fill(`${sign}1${letter}${line}`);
    return;
  }
  // Loopover's moves are never run together, since `1R01R2` would not say where the first one ends.
  const cuts = /^\W?\d/.test(word) ? [] : word.matchAll(/(?<=\d)[lrud](?=\d)/gi);
  let start = 0;
  for (const { index } of cuts) {
    yield word.slice(start, index);
    start = index;
  }
  yield word.slice(start);
}

export function parseMove(text: string): SixteenResult<SixteenMove> {
  if (!text.startsWith(FRIEND_PREFIX)) return parseOwnMove(text);
  const own = parseOwnMove(text.slice(FRIEND_PREFIX.length));
  return own.ok ? ok(mirrorMove(own.value)) : own;
}

function parseOwnMove(text: string): SixteenResult<SixteenMove> {
  const word = text.trim().toUpperCase();
  if (word === 'DONE') return ok(DONE);
  const [, sign, count, axis, line] = LOOPOVER.exec(word) ?? [];
  if (count && !isCount(count)) return fail({ code: 'badCount', text, max: MAX_COUNT });
  if (count === '1') {
    const offset = sign === '' || sign === '+' ? 1 : -1;
    return ok({ direction: directionOf(axis === 'R' ? 'row' : 'column', offset), line: Number(line) });
  }
  const [, letter, digits] = /^([A-Z])(\d{1,9})$/.exec(word) ?? [];
  const direction = DIRECTION_NAMES.find((name) => DIRECTIONS[name].letter === letter);
  return direction ? ok({ direction, line: Number(digits) - 1 }) : fail({ code: 'unknownRotation', text });
}

export function formatMove({ direction, line, isDone, isFriends }: SixteenMove): string {
  return isDone ? 'done' : `${isFriends ? FRIEND_PREFIX : ''}${DIRECTIONS[direction].letter}${line + 1}`;
}

export function mirrorMove({ isFriends, ...move }: SixteenMove): SixteenMove {
  return isFriends ? move : { ...move, isFriends: true };
}

/** Whether a move turns a line of the player's own board. */
export function isRotation({ isDone, isFriends }: SixteenMove): boolean {
  return !isDone && !isFriends;
}

export function rotationsIn(log: readonly { readonly move: SixteenMove }[]): SixteenMove[] {
  return log.map(({ move }) => move).filter(isRotation);
}

export function slideOf({ direction, line }: SixteenMove): Slide {
  const { axis, offset } = DIRECTIONS[direction];
  return { axis, line, offset };
}

export function stepsOf({ axis, line, offset }: Slide): SixteenMove[] {
  const move = { direction: directionOf(axis, offset), line };
  return Array.from({ length: Math.abs(offset) }, () => move);
}

export function inverseOf(move: SixteenMove): SixteenMove {
  const { axis, line, offset } = slideOf(move);
  return { direction: directionOf(axis, -offset), line };
}

/** The moves that take `moves` back. */
export function reverseMoves(moves: readonly SixteenMove[]): SixteenMove[] {
  return moves.map(inverseOf).reverse();
}

/** How many rows, or how many columns, there are. */
export function lineCount(size: Size, axis: Axis): number {
  return axis === 'row' ? size.rows : size.cols;
}

/** How many tiles one row, or one column, holds. */
export function lineLength(size: Size, axis: Axis): number {
  return axis === 'row' ? size.cols : size.rows;
}

/** The offset that has the same effect on a line in the fewest steps. A tie goes the way of `offset`. */
export function shorterWay(size: Size, axis: Axis, offset: number): number {
  const length = lineLength(size, axis);
  const rest = offset % length;
  return 2 * Math.abs(rest) > length ? rest - Math.sign(rest) * length : rest;
}

/** Plays a move in place. Returns false and changes nothing if the board has no such line. */
export function applyMove(board: Board, { direction, line }: SixteenMove): boolean {
  return DIRECTIONS[direction].rotate(board, line);
}

export function boardAfter(board: ReadonlyBoard, moves: readonly SixteenMove[]): Board {
  const copy = copyBoard(board);
  for (const move of moves) applyMove(copy, move);
  return copy;
}

/** Whether every move can be played on `board`, and together they sort it. */
export function isSolution(board: ReadonlyBoard, moves: readonly SixteenMove[]): boolean {
  const copy = copyBoard(board);
  const canPlay = (move: SixteenMove): boolean => Object.hasOwn(DIRECTIONS, move.direction);
  return moves.every((move) => canPlay(move) && applyMove(copy, move)) && isSorted(copy);
}

function directionOf(axis: Axis, offset: number): Direction {
  if (axis === 'row') return offset < 0 ? 'left' : 'right';
  return offset < 0 ? 'up' : 'down';
}

function isCount(digits: string | undefined): boolean {
  return Number(digits) >= 1 && Number(digits) <= MAX_COUNT;
}

import { BOARD_WIDTH, type ReadonlyBoard } from '../engine/board.js';
import type { Shape } from '../engine/piece.js';

/** A board as one number a column. Bit 0 is the bottom row, and a set bit is a filled cell. */
export type Columns = Int32Array;

/** The rows that fit in a column's bits. No piece gets higher. */
export const COLUMN_ROWS = 30;

export function createColumns(): Columns {
  return new Int32Array(BOARD_WIDTH);
}

export function columnsOf(board: ReadonlyBoard): Columns {
  const rows = board.slice(-COLUMN_ROWS);
  return createColumns().map((_, x) => rows.reduce((bits, row) => (bits << 1) | Number(row[x] !== '.'), 0));
}

export function copyColumns(from: Columns, to: Columns): void {
  for (let x = 0; x < BOARD_WIDTH; x++) to[x] = from[x]!;
}

/** One more than the highest set bit. */
export function heightOf(bits: number): number {
  return 32 - Math.clz32(bits);
}

export function tallestOf(columns: Columns): number {
  let any = 0;
  for (let x = 0; x < BOARD_WIDTH; x++) any |= columns[x]!;
  return heightOf(any);
}

/** Of the four columns in which pieces appear. */
export function middleHeightOf(columns: Columns): number {
  return heightOf(columns[3]! | columns[4]! | columns[5]! | columns[6]!);
}

/** The place of the lowest set bit. */
export function lowestOf(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function withoutLowest(bits: number): number {
  return bits & (bits - 1);
}

export function hasBit(bits: number, place: number): boolean {
  return ((bits >>> place) & 1) !== 0;
}

/** A bit for each row under `height`. */
export function rowsUnder(height: number): number {
  return (1 << height) - 1;
}

/** The `count` rows from `bottom` up, brought down to bit 0. */
export function rowsAt(bits: number, bottom: number, count: number): number {
  return (bits >>> bottom) & rowsUnder(count);
}

/** Sums the bits in pairs, then in fours, then in bytes. The product adds the four bytes up in the top one. */
export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  const bytes = (nibbles + (nibbles >>> 4)) & 0x0f0f0f0f;
  return Math.imul(bytes, 0x01010101) >>> 24;
}

export function countCells(columns: Columns): number {
  let cells = 0;
  for (let x = 0; x < BOARD_WIDTH; x++) cells += countBits(columns[x]!);
  return cells;
}

/** A bit for each complete row. */
export function fullRows(columns: Columns): number {
  let full = -1;
  for (let x = 0; x < BOARD_WIDTH; x++) full &= columns[x]!;
  return full;
}

export function removeRows(columns: Columns, rows: number): void {
  if (rows === 0) return;
  for (let x = 0; x < BOARD_WIDTH; x++) columns[x] = withoutRows(columns[x]!, rows);
}

/** One column once `rows` have gone, and those above them have fallen. */
export function withoutRows(column: number, rows: number): number {
  let left = column;
  let remaining = rows;
  // From the top down, so that the rows still to go keep their places.
  while (remaining !== 0) {
    const under = rowsUnder(heightOf(remaining) - 1);
    left = (left & under) | ((left >>> 1) & ~under);
    remaining &= under;
  }
  return left;
}

/** A hash. Two positions that share one by chance cost the search one of them, and nothing worse. */
export function keyOf(columns: Columns, spare: Shape | undefined): number {
  let key = spare?.charCodeAt(0) ?? 0;
  for (let x = 0; x < BOARD_WIDTH; x++) key = scrambled(key) ^ columns[x]!;
  return key;
}

/** The shift carries high bits down, and the odd multiplier carries low bits up. */
function scrambled(key: number): number {
  return Math.imul(key ^ (key >>> 15), 0x2c1b3c6d);
}

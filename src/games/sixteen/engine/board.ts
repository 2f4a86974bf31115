export const MIN_SIDE = 2;
export const MAX_SIDE = 9;

/** The tiles, numbered from 1, top row first. */
export type Board = number[][];
export type ReadonlyBoard = readonly (readonly number[])[];

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** A place on the board, from 0. */
export interface Place {
  readonly row: number;
  readonly col: number;
}

export function isSide(length: number): boolean {
  return Number.isInteger(length) && length >= MIN_SIDE && length <= MAX_SIDE;
}

export function assertSize({ rows, cols }: Size): void {
  if (isSide(rows) && isSide(cols)) return;
  throw new RangeError(`A board has ${MIN_SIDE} to ${MAX_SIDE} rows and columns, not ${rows} by ${cols}.`);
}

/** A new sorted board. Throws a `RangeError` unless both sides are from 2 to 9. */
export function createBoard(rows: number, cols: number): Board {
  assertSize({ rows, cols });
  const tiles = Array.from({ length: rows * cols }, (_, cell) => cell + 1);
  return boardOfTiles(tiles, cols);
}

export function boardOfTiles(tiles: readonly number[], cols: number): Board {
  return Array.from({ length: tiles.length / cols }, (_, row) => tiles.slice(row * cols, (row + 1) * cols));
}

export function copyBoard(board: ReadonlyBoard): Board {
  return board.map((row) => row.slice());
}

export function sizeOf(board: ReadonlyBoard): Size {
  return { rows: board.length, cols: board[0]?.length ?? 0 };
}

export function isSorted(board: ReadonlyBoard): boolean {
  return board.every((tiles, row) => tiles.every((tile, col) => tile === row * tiles.length + col + 1));
}

/** Rotates a row, counted from 0, in place. Returns false and changes nothing if there is no such row. */
export function rotateLeft(board: Board, row: number): boolean {
  return rotateRow(board, row, firstToLast);
}

/** As `rotateLeft`, the other way. */
export function rotateRight(board: Board, row: number): boolean {
  return rotateRow(board, row, lastToFirst);
}

/** Rotates a column, counted from 0, in place. Returns false and changes nothing if there is no such column. */
export function rotateUp(board: Board, col: number): boolean {
  return rotateColumn(board, col, firstToLast);
}

/** As `rotateUp`, the other way. */
export function rotateDown(board: Board, col: number): boolean {
  return rotateColumn(board, col, lastToFirst);
}

function isIndex(index: number, count: number): boolean {
  return Number.isInteger(index) && index >= 0 && index < count;
}

function rotateRow(board: Board, row: number, rotate: (line: number[]) => void): boolean {
  if (!isIndex(row, board.length)) return false;
  rotate(board[row] as number[]);
  return true;
}

function rotateColumn(board: Board, col: number, rotate: (line: number[]) => void): boolean {
  if (!isIndex(col, sizeOf(board).cols)) return false;
  const column = board.map((tiles) => tiles[col] as number);
  rotate(column);
  for (const [row, tiles] of board.entries()) tiles[col] = column[row] as number;
  return true;
}

function firstToLast(line: number[]): void {
  line.push(line.shift() as number);
}

function lastToFirst(line: number[]): void {
  line.unshift(line.pop() as number);
}

export function placeOfTile(board: ReadonlyBoard, tile: number): Place {
  const row = board.findIndex((tiles) => tiles.includes(tile));
  return { row, col: board[row]?.indexOf(tile) ?? -1 };
}

/** Whether a sorted board has each of these tiles where this one does. */
export function areHome(board: ReadonlyBoard, tiles: readonly number[]): boolean {
  const cells = board.flat();
  return tiles.every((tile) => cells[tile - 1] === tile);
}

/** How many tiles are where a sorted board has them. */
export function countInPlace(board: ReadonlyBoard): number {
  return board.flat().filter((number, cell) => number === cell + 1).length;
}

import { pick, type Random } from '../../../engine/random.js';
import {
  boxSize,
  type Piece,
  type Point,
  pieceCells,
  ROTATIONS,
  SHAPES,
  type Shape,
  shapeCells,
} from './piece.js';

export const BOARD_WIDTH = 10;

/** The rows that a player sees: the last ones of a taller board. */
export const VISIBLE_HEIGHT = 20;

/** Empty, a colour, or garbage. */
export type Cell = '.' | Shape | 'G';

/** `board[y][x]`, from 0 at the top left. */
export type Board = Cell[][];

export type ReadonlyBoard = readonly (readonly Cell[])[];

export function createBlankBoard(height: number = VISIBLE_HEIGHT): Board {
  return Array.from({ length: height }, blankLine);
}

export function isOnBoard(x: number, y: number, height: number = VISIBLE_HEIGHT): boolean {
  return x >= 0 && x < BOARD_WIDTH && y >= 0 && y < height;
}

export function isLineComplete(board: ReadonlyBoard, y: number): boolean {
  return board[y]?.includes('.') === false;
}

/** Removes full lines in place, moves the rest down, and returns how many went. */
export function removeCompleteLines(board: Board): number {
  let removed = 0;
  for (let y = 0; y < board.length; y++) {
    if (!isLineComplete(board, y)) continue;
    board.splice(y, 1);
    board.unshift(blankLine());
    removed++;
  }
  return removed;
}

/** A piece of random shape, rotation and colour, centred at the top. */
export function createPiece(random: Random): Piece {
  const shape = pick(random, SHAPES);
  return { shape, rotation: pick(random, ROTATIONS), colour: pick(random, SHAPES), x: centredX(shape), y: 0 };
}

/** Whether the piece, moved by the offset, is inside the board and on no filled cell. */
export function isValidPosition(board: ReadonlyBoard, piece: Piece, dx: number = 0, dy: number = 0): boolean {
  return cellsFit(board, shapeCells(piece.shape, piece.rotation), piece.x + dx, piece.y + dy);
}

export function cellsFit(board: ReadonlyBoard, cells: readonly Point[], left: number, top: number): boolean {
  // A replay calls this a million times before the compiler warms up, and iterators are slow until then.
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index] as Point;
    const x = left + cell[0];
    const y = top + cell[1];
    if (!isOnBoard(x, y, board.length) || board[y]?.[x] !== '.') return false;
  }
  return true;
}

/** Writes the piece's colour into its cells, in place. Cells off the board are left out. */
export function addToBoard(board: Board, piece: Piece): void {
  for (const [x, y] of pieceCells(piece)) {
    if (isOnBoard(x, y, board.length)) (board[y] as Cell[])[x] = piece.colour;
  }
}

export function centredX(shape: Shape): number {
  return Math.floor((BOARD_WIDTH - boxSize(shape)) / 2);
}

export function isLineBlank(line: readonly Cell[]): boolean {
  return line.every((cell) => cell === '.');
}

/** The rows that a player sees, top first, as text. */
export function visibleRows(board: ReadonlyBoard): string[] {
  return board.slice(-VISIBLE_HEIGHT).map((line) => line.join(''));
}

function blankLine(): Cell[] {
  return new Array<Cell>(BOARD_WIDTH).fill('.');
}

import { fail, ok } from '../../../engine/result.js';
import { type Board, boardOfTiles, isSide, MAX_SIDE, MIN_SIDE, type Size } from './board.js';
import type { Axis } from './move.js';
import type { SixteenResult } from './problem.js';

export function checkSide(
  axis: Axis,
  length: number,
  asTyped: string = String(length),
): SixteenResult<number> {
  if (isSide(length)) return ok(length);
  return fail({ code: 'badSide', axis, value: asTyped, min: MIN_SIDE, max: MAX_SIDE });
}

/** Accepts each tile once, row by row, in an order that moves can sort. */
export function checkTiles({ rows, cols }: Size, given: readonly unknown[]): SixteenResult<number[]> {
  const count = rows * cols;
  const tiles: number[] = [];
  const missing = Array.from({ length: count }, (_, cell) => cell + 1).find((tile) => !given.includes(tile));
  if (given.length !== count) return fail({ code: 'wrongTileCount', found: given.length, count, missing });
  for (const tile of given) {
    if (typeof tile !== 'number' || !Number.isInteger(tile) || tile < 1 || tile > count) {
      return fail({ code: 'notATile', value: typeof tile === 'object' ? '...' : String(tile), count });
    }
    if (tiles.includes(tile)) return fail({ code: 'repeatedTile', tile, missing: missing as number });
    tiles.push(tile);
  }
  return hasOnlyEvenMoves({ rows, cols }) && isOddPermutation(tiles)
    ? fail({ code: 'unsolvable' })
    : ok(tiles);
}

/** Accepts a solvable board, and returns a copy. */
export function checkBoard(board: unknown): SixteenResult<Board> {
  if (!Array.isArray(board)) return fail({ code: 'notABoard' });
  const rows = checkSide('row', board.length);
  if (!rows.ok) return rows;
  const lines: unknown[] = [...board];
  if (!lines.every(Array.isArray) || new Set(lines.map((line) => line.length)).size > 1) {
    return fail({ code: 'notABoard' });
  }
  const cols = checkSide('column', lines[0]?.length ?? 0);
  if (!cols.ok) return cols;
  const tiles = checkTiles({ rows: rows.value, cols: cols.value }, lines.flat());
  return tiles.ok ? ok(boardOfTiles(tiles.value, cols.value)) : tiles;
}

/** Rotating a line of odd length is an even permutation, so such boards can never change their parity. */
export function hasOnlyEvenMoves({ rows, cols }: Size): boolean {
  return rows % 2 === 1 && cols % 2 === 1;
}

export function isOddPermutation(tiles: readonly number[]): boolean {
  const inversions = tiles.flatMap((tile, cell) => tiles.slice(cell + 1).filter((later) => later < tile));
  return inversions.length % 2 === 1;
}

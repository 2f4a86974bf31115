import { BOARD_WIDTH } from '../../engine/tetris/board.js';
import { type Columns, countBits, fullRows, removeRows } from './columns.js';

export const NO_SLOT = -1;

/**
 * Looks for a slot that a T can spin into, and returns the lines that it would clear.
 * If that is two or more, the spin is played out in `columns`, so that the slot's roof is not judged as a hole.
 */
export function spinIntoSlot(columns: Columns, heights: Int32Array): number {
  let best = NO_SLOT;
  for (let x = 0; x < BOARD_WIDTH - 2 && best < 2; x++) {
    best = Math.max(best, tryDouble(columns, heights, x, 1));
    if (best < 2) best = Math.max(best, tryDouble(columns, heights, x + 2, -1));
    if (best < 2) best = Math.max(best, tryTriple(columns, heights, x + 1, 1));
    if (best < 2) best = Math.max(best, tryTriple(columns, heights, x + 1, -1));
  }
  return best;
}

/**
 * The T points down, with `open` the column that it comes in over and the roof two columns along in direction `dx`:
 *
 *     . . #
 *     T T T
 *     # T #
 */
function tryDouble(columns: Columns, heights: Int32Array, open: number, dx: number): number {
  const middle = open + dx;
  const roofed = middle + dx;
  const base = heights[open]! - 1;
  if (heights[middle]! > base || ((columns[roofed]! >>> base) & 0b111) !== 0b101) return NO_SLOT;
  return spin(columns, middle, dx, 0b10 << base, 0b11 << base, 0b10 << base);
}

/**
 * The T slides in over column `middle` and kicks down under the roof, which is one column along in direction `dx`:
 *
 *     . . #
 *     . . .
 *     ? # T
 *     ? T T
 *     ? # T
 */
function tryTriple(columns: Columns, heights: Int32Array, middle: number, dx: number): number {
  const base = heights[middle]! - 3;
  if (base < 0 || ((columns[middle]! >>> base) & 0b111) !== 0b101) return NO_SLOT;
  if (((columns[middle + dx]! >>> base) & 0b11111) !== 0b10000 || heights[middle - dx]! > base + 3)
    return NO_SLOT;
  const lines = spin(columns, middle, dx, 0, 0b010 << base, 0b111 << base);
  return lines >= 2 ? lines : NO_SLOT;
}

/** Adds the T's cells to the three columns round `middle`, and takes them out again unless two lines go. */
function spin(
  columns: Columns,
  middle: number,
  dx: number,
  near: number,
  centre: number,
  far: number,
): number {
  columns[middle - dx]! ^= near;
  columns[middle]! ^= centre;
  columns[middle + dx]! ^= far;
  const full = fullRows(columns);
  const lines = countBits(full);
  if (lines >= 2) {
    removeRows(columns, full);
  } else {
    columns[middle - dx]! ^= near;
    columns[middle]! ^= centre;
    columns[middle + dx]! ^= far;
  }
  return lines;
}

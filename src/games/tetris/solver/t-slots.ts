import { BOARD_WIDTH } from '../engine/board.js';
import { type Columns, countBits, fullRows, heightOf, removeRows } from './columns.js';

export const NO_SLOT = -1;

/**
 * Looks for a slot that a T can spin into, and returns the lines that it would clear.
 * If that is two or more, the spin is played out in `columns`, so that the slot's roof is not judged as a hole.
 * `holed` has a bit for each column with an empty cell under a filled one: only those can be a roof.
 */
export function spinIntoSlot(columns: Columns, heights: Int32Array, holed: number): number {
  let best = NO_SLOT;
  for (let left = holed; left !== 0; left &= left - 1) {
    const roof = heightOf(left & -left) - 1;
    for (let dx = -1; dx <= 1; dx += 2) {
      const open = roof - 2 * dx;
      if (open < 0 || open >= BOARD_WIDTH) continue;
      const isMiddleHoled = (holed >>> (roof - dx)) & 1;
      const lines = isMiddleHoled ? tryTriple(columns, heights, roof - dx, dx) : NO_SLOT;
      best = Math.max(best, lines >= 2 ? lines : tryDouble(columns, heights, open, dx));
      if (best >= 2) return best;
    }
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

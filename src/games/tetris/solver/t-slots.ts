import { BOARD_WIDTH } from '../engine/board.js';
import {
  type Columns,
  countBits,
  fullRows,
  hasBit,
  lowestOf,
  removeRows,
  rowsAt,
  withoutLowest,
} from './columns.js';

export const NO_SLOT = -1;

/** A spin that clears this many lines or more is played out. */
export const PLAYED_LINES = 2;

// Stretches of a column, as in the pictures below. The top cell is the first digit.
const NOTCH = 0b101;
const NOTCH_ROWS = 3;
const ROOFED_SHAFT = 0b10000;
const ROOFED_SHAFT_ROWS = 5;

/**
 * Looks for a slot that a T can spin into, and returns the lines that it would clear.
 * From `PLAYED_LINES` up, the spin is played out in `columns`, so that the slot's roof is not judged as a hole.
 * `holed` has a bit for each column with an empty cell under a filled one: only those can be a roof.
 */
export function spinIntoSlot(columns: Columns, heights: Int32Array, holed: number): number {
  let best = NO_SLOT;
  for (let roofs = holed; roofs !== 0; roofs = withoutLowest(roofs)) {
    const roof = lowestOf(roofs);
    // A slot is three columns wide: open, middle and roof, in the direction `dx`.
    for (let dx = -1; dx <= 1; dx += 2) {
      const middle = roof - dx;
      const open = middle - dx;
      if (open < 0 || open >= BOARD_WIDTH) continue;
      const upright = hasBit(holed, middle) ? tryTriple(columns, heights, middle, dx) : NO_SLOT;
      if (upright >= PLAYED_LINES) return upright;
      best = Math.max(best, tryDouble(columns, heights, middle, dx));
      if (best >= PLAYED_LINES) return best;
    }
  }
  return best;
}

/**
 * The T comes in over the open column, and turns to point down in the middle one:
 *
 *     . . #
 *     T T T
 *     # T #
 */
function tryDouble(columns: Columns, heights: Int32Array, middle: number, dx: number): number {
  const base = heights[middle - dx]! - 1;
  if (heights[middle]! > base) return NO_SLOT;
  if (rowsAt(columns[middle + dx]!, base, NOTCH_ROWS) !== NOTCH) return NO_SLOT;
  const arm = 0b10 << base;
  const stem = 0b11 << base;
  return spin(columns, middle, dx, arm, stem, arm);
}

/**
 * The T slides in over the middle column, and kicks down under the roof:
 *
 *     . . #
 *     . . .
 *     ? # T
 *     ? T T
 *     ? # T
 */
function tryTriple(columns: Columns, heights: Int32Array, middle: number, dx: number): number {
  const base = heights[middle]! - NOTCH_ROWS;
  if (base < 0 || rowsAt(columns[middle]!, base, NOTCH_ROWS) !== NOTCH) return NO_SLOT;
  if (rowsAt(columns[middle + dx]!, base, ROOFED_SHAFT_ROWS) !== ROOFED_SHAFT) return NO_SLOT;
  const isWayInBlocked = heights[middle - dx]! > heights[middle]!;
  if (isWayInBlocked) return NO_SLOT;
  const nose = 0b010 << base;
  const back = 0b111 << base;
  return spin(columns, middle, dx, 0, nose, back);
}

/** Adds the T's cells to the slot's three columns, and takes them out again if too few lines go. */
function spin(
  columns: Columns,
  middle: number,
  dx: number,
  openCells: number,
  middleCells: number,
  roofCells: number,
): number {
  columns[middle - dx]! ^= openCells;
  columns[middle]! ^= middleCells;
  columns[middle + dx]! ^= roofCells;
  const full = fullRows(columns);
  const lines = countBits(full);
  if (lines >= PLAYED_LINES) {
    removeRows(columns, full);
  } else {
    columns[middle - dx]! ^= openCells;
    columns[middle]! ^= middleCells;
    columns[middle + dx]! ^= roofCells;
  }
  return lines;
}

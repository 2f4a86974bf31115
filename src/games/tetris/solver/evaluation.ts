import { BOARD_WIDTH, VISIBLE_HEIGHT } from '../engine/board.js';
import type { Shape } from '../engine/piece.js';
import type { Award } from '../engine/scoring.js';
import {
  type Columns,
  countBits,
  createColumns,
  hasBit,
  heightOf,
  lowestOf,
  rowsUnder,
  tallestOf,
  withoutLowest,
} from './columns.js';
import { NO_SLOT, PLAYED_LINES, spinIntoSlot } from './t-slots.js';
import type { Weights } from './weights.js';

/** What a placement that ends the game is worth. */
export const TOP_OUT = -1e6;
export const NO_COMBO = -1;

const SAFE_HEIGHT = VISIBLE_HEIGHT / 2;
const MAX_COVER = 5;
const MAX_WELL_DEPTH = 4;
const LAST_COLUMN = BOARD_WIDTH - 1;
/** Higher than any column. */
const WALL_HEIGHT = 31;

// Scratch space: a search judges tens of thousands of stacks for one piece.
const stack = createColumns();
const heights = new Int32Array(BOARD_WIDTH);

/** What a clear is worth, apart from the stack that it leaves. */
export function clearValue({ lines, spin, attack }: Award, weights: Weights): number {
  const value = attack * weights.attack;
  if (spin !== 'none') return lines === 1 ? value + weights.spinSingle : value;
  return value + (lines === 4 ? weights.tetris : weights.burn + lines * weights.burntLine);
}

export function spareValue(spare: Shape | undefined, weights: Weights): number {
  if (spare === 'T') return weights.spareT;
  return spare === 'I' ? weights.spareI : 0;
}

/**
 * What a stack promises. `lift` is the rows of garbage that lie under it or are on their way.
 * It may stop early, with some value below `floor`, once the stack cannot be worth more than that.
 */
export function stackValue(columns: Columns, lift: number, weights: Weights, floor: number): number {
  let holed = load(columns);
  let tallest = tallestOf(stack);
  const excess = Math.max(0, tallest + lift - SAFE_HEIGHT);
  let value = excess * excess * weights.danger;
  const wantsSlots = weights.slot2 !== 0;
  if (holed !== 0 && wantsSlots) {
    const lines = spinIntoSlot(stack, heights, holed);
    if (lines !== NO_SLOT) value += slotValue(lines, weights);
    if (lines >= PLAYED_LINES) {
      holed = load(stack);
      tallest = tallestOf(stack);
    }
  }
  value += (tallest + lift) * weights.height + holesValue(holed, weights);
  // The surface costs most to judge, so it is skipped if even a perfect one would not be enough.
  const bestSurface =
    Math.min(MAX_WELL_DEPTH, tallest) * weights.wellDepth +
    Math.max(0, weights.wellAtWall, weights.wellByWall);
  return value + (value + bestSurface < floor ? bestSurface : surfaceValue(tallest, weights));
}

/** Fills the scratch space, and returns a bit for each column that has a hole. */
function load(columns: Columns): number {
  let holed = 0;
  for (let x = 0; x < BOARD_WIDTH; x++) {
    const column = columns[x]!;
    stack[x] = column;
    heights[x] = heightOf(column);
    // A column with no hole is one less than a power of two.
    const hasHole = (column & (column + 1)) !== 0;
    holed |= Number(hasHole) << x;
  }
  return holed;
}

function slotValue(lines: number, weights: Weights): number {
  if (lines < 2) return lines === 0 ? weights.slot0 : weights.slot1;
  // The attack that the spin would send, and then a weight for not having it yet.
  return lines * weights.attack + (lines === 2 ? weights.slot2 : weights.slot3);
}

function holesValue(holed: number, weights: Weights): number {
  let value = 0;
  let holedRows = 0;
  for (let remaining = holed; remaining !== 0; remaining = withoutLowest(remaining)) {
    const x = lowestOf(remaining);
    const holes = ~stack[x]! & rowsUnder(heights[x]!);
    const overhangs = holes >>> lowestTuck(x);
    const cover = heights[x]! - heightOf(holes);
    holedRows |= holes;
    value += countBits(holes) * weights.hole;
    value += countBits(holes & ~(holes << 1)) * weights.cavity;
    value += countBits(overhangs) * weights.overhang;
    value += Math.min(MAX_COVER, cover) * weights.cover;
  }
  if (weights.lid !== 0 && holed !== 0) value += lidOver(heightOf(holedRows) - 1, holed) * weights.lid;
  return value + countBits(holedRows) * weights.holedRow;
}

/** How many rows must go before every hole in `row` is open. */
function lidOver(row: number, holed: number): number {
  let lid = 0;
  for (let remaining = holed; remaining !== 0; remaining = withoutLowest(remaining)) {
    const above = stack[lowestOf(remaining)]! >>> row;
    if (!hasBit(above, 0)) lid |= above;
  }
  return countBits(lid);
}

/** The lowest row at which a piece can slide into a column. It needs two columns of room on one side. */
function lowestTuck(x: number): number {
  const fromLeft = x >= 2 ? Math.max(heights[x - 1]!, heights[x - 2]!) : WALL_HEIGHT;
  const fromRight = x <= LAST_COLUMN - 2 ? Math.max(heights[x + 1]!, heights[x + 2]!) : WALL_HEIGHT;
  return Math.min(fromLeft, fromRight);
}

/** Measures roughness and the well in one pass over the columns. */
function surfaceValue(tallest: number, weights: Weights): number {
  const well = lowestColumn();
  // The walls count as filled. Every row has two changes at least, which say nothing about the stack.
  const wall = rowsUnder(tallest);
  let transitions = countBits(wall ^ stack[LAST_COLUMN]!) - 2 * tallest;
  let bumps = 0;
  let bumpSquares = 0;
  let fullBesideWell = -1;
  let leftColumn = wall;
  // Bumps are measured as if the well were not there.
  let leftHeight = heights[well === 0 ? 1 : 0]!;
  for (let x = 0; x < BOARD_WIDTH; x++) {
    const column = stack[x]!;
    transitions += countBits(column ^ leftColumn);
    leftColumn = column;
    if (x === well) continue;
    const bump = Math.abs(heights[x]! - leftHeight);
    bumps += bump;
    bumpSquares += bump * bump;
    leftHeight = heights[x]!;
    fullBesideWell &= column;
  }
  const roughness =
    transitions * weights.rowTransition + bumps * weights.bump + bumpSquares * weights.bumpSquared;
  const readyRows = countBits(fullBesideWell >>> heights[well]!);
  return roughness + wellPlaceValue(well, weights) + Math.min(MAX_WELL_DEPTH, readyRows) * weights.wellDepth;
}

/** The rightmost, if several are as low. */
function lowestColumn(): number {
  let lowest = 0;
  for (let x = 1; x < BOARD_WIDTH; x++) if (heights[x]! <= heights[lowest]!) lowest = x;
  return lowest;
}

function wellPlaceValue(well: number, weights: Weights): number {
  const fromWall = Math.min(well, LAST_COLUMN - well);
  if (fromWall === 0) return weights.wellAtWall;
  return fromWall === 1 ? weights.wellByWall : 0;
}

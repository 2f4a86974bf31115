import { BOARD_WIDTH, VISIBLE_HEIGHT } from '../engine/board.js';
import type { Shape } from '../engine/piece.js';
import type { Award } from '../engine/scoring.js';
import { type Columns, countBits, createColumns, heightOf, tallestOf } from './columns.js';
import { NO_SLOT, spinIntoSlot } from './t-slots.js';
import type { Weights } from './weights.js';

const SAFE_HEIGHT = VISIBLE_HEIGHT / 2;
const MAX_COVER = 5;
const MAX_WELL_DEPTH = 4;
const LAST = BOARD_WIDTH - 1;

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
  if (holed !== 0 && weights.slot2 !== 0) {
    const lines = spinIntoSlot(stack, heights, holed);
    if (lines !== NO_SLOT) value += slotValue(lines, weights);
    if (lines >= 2) {
      holed = load(stack);
      tallest = tallestOf(stack);
    }
  }
  value += (tallest + lift) * weights.height + holesValue(holed, weights);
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
    holed |= Number((column & (column + 1)) !== 0) << x;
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
  for (let left = holed; left !== 0; left &= left - 1) {
    const x = heightOf(left & -left) - 1;
    const holes = ~stack[x]! & ((1 << heights[x]!) - 1);
    holedRows |= holes;
    // A tuck needs two columns of room beside the hole.
    const leftTop = x >= 2 ? Math.max(heights[x - 1]!, heights[x - 2]!) : 31;
    const rightTop = x <= LAST - 2 ? Math.max(heights[x + 1]!, heights[x + 2]!) : 31;
    value += countBits(holes) * weights.hole;
    value += countBits(holes >>> Math.min(leftTop, rightTop)) * weights.overhang;
    value += Math.min(MAX_COVER, heights[x]! - heightOf(holes)) * weights.cover;
  }
  return value + countBits(holedRows) * weights.holedRow;
}

function surfaceValue(tallest: number, weights: Weights): number {
  let well = 0;
  for (let x = 1; x < BOARD_WIDTH; x++) if (heights[x]! <= heights[well]!) well = x;

  // The walls count as filled. Every row has two changes at least, which say nothing about the stack.
  const wall = (1 << tallest) - 1;
  let transitions = countBits(wall ^ stack[LAST]!) - 2 * tallest;
  let bumps = 0;
  let bumpSquares = 0;
  let fullBesideWell = -1;
  let lastHeight = heights[well === 0 ? 1 : 0]!;
  for (let x = 0; x < BOARD_WIDTH; x++) {
    transitions += countBits(stack[x]! ^ (x === 0 ? wall : stack[x - 1]!));
    if (x === well) continue;
    const bump = Math.abs(heights[x]! - lastHeight);
    bumps += bump;
    bumpSquares += bump * bump;
    lastHeight = heights[x]!;
    fullBesideWell &= stack[x]!;
  }

  const depth = Math.min(MAX_WELL_DEPTH, countBits(fullBesideWell >>> heights[well]!));
  const fromWall = Math.min(well, LAST - well);
  let value = transitions * weights.rowTransition + bumps * weights.bump + bumpSquares * weights.bumpSquared;
  if (fromWall < 2) value += fromWall === 0 ? weights.wellAtWall : weights.wellByWall;
  return value + depth * weights.wellDepth;
}

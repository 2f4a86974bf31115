import { axisBound } from './bound.js';
import { isOdd } from './leftover.js';
import {
  type AxisLayout,
  COLUMNS,
  type Effort,
  ROWS,
  type Step,
  type Tiles,
  type Torus,
  tableByCellAndTile,
} from './torus.js';

/** Polls once in 4,096 nodes. A mask, since a division at every node would show in the time. */
const POLL_MASK = 4095;

/** About how many times more nodes a pass takes for each step that it is longer. */
const PASS_GROWTH = 8;

/** A pass may meet a solution early, so it starts unless it looks this many times larger than the budget. */
const WORTHWHILE_OVERRUN = 16;

const FORWARD = 0;
const BACK = 1;

/** In the order of a line's two steps. */
type Direction = typeof FORWARD | typeof BACK;

/** All that the search needs in order to move along one axis. A key sums up the board for that axis's bound. */
interface AxisTables extends AxisLayout {
  /** By key: the fewest steps along this axis that the board can need. */
  readonly bounds: Uint8Array;
  /** By cell and tile: what that tile adds to the key when its line steps forward, and when it steps back. */
  readonly forwardChanges: Int32Array;
  readonly backChanges: Int32Array;
  readonly startKey: number;
}

/** Korf's IDA*: depth-first searches of rising length, cut short by a lower bound for each axis. */
export class ExactSearch {
  /** No solution is shorter than this. */
  lowerBound: number;
  readonly #tiles: Tiles;
  readonly #effort: Effort;
  readonly #rows: AxisTables;
  readonly #columns: AxisTables;
  /** With both sides even every step flips the parity, so every other length can be skipped. */
  readonly #lengthStride: number;
  /** Filled from the last step to the first. */
  readonly #found: Step[] = [];
  #nodesLeft = 0;
  #lastPassNodes = 0;

  constructor(torus: Torus, tiles: Tiles, effort: Effort) {
    this.#tiles = tiles.slice();
    this.#effort = effort;
    this.#rows = tableAxis(torus, tiles, ROWS);
    this.#columns = tableAxis(torus, tiles, COLUMNS);
    this.#lengthStride = torus.rows % 2 === 0 && torus.cols % 2 === 0 ? 2 : 1;
    const bound = this.#rows.bounds[this.#rows.startKey]! + this.#columns.bounds[this.#columns.startKey]!;
    const hasWrongParity = this.#lengthStride === 2 && isOdd(tiles) !== (bound % 2 === 1);
    this.lowerBound = hasWrongParity ? bound + 1 : bound;
  }

  /** A shortest solution, if one of under `limit` steps is found within `nodes` nodes. */
  search(limit: number, nodes: number): Step[] | undefined {
    this.#nodesLeft = nodes | 0;
    while (this.lowerBound < limit && this.#isPassWorthwhile()) {
      const nodesBefore = this.#nodesLeft;
      if (this.#pass(this.lowerBound)) return this.#found.toReversed();
      // A pass that was cut short has ruled nothing out.
      if (this.#nodesLeft <= 0) break;
      this.#lastPassNodes = nodesBefore - this.#nodesLeft;
      this.lowerBound += this.#lengthStride;
    }
    return undefined;
  }

  #isPassWorthwhile(): boolean {
    const expectedNodes = this.#lastPassNodes * PASS_GROWTH ** this.#lengthStride;
    return expectedNodes <= WORTHWHILE_OVERRUN * this.#nodesLeft;
  }

  /** Whether it finds a solution of `steps` steps. */
  #pass(steps: number): boolean {
    const rows = this.#rows;
    const columns = this.#columns;
    return (
      steps === 0 ||
      this.#slideLines(rows, rows.startKey, columns, columns.startKey, 0, steps) ||
      this.#slideLines(columns, columns.startKey, rows, rows.startKey, 0, steps)
    );
  }

  /**
   * Tries every way to go on, in `stepsLeft` steps, that starts by sliding a line of `axis`.
   * Parallel lines commute, so they are taken in rising order only, from `firstLine`.
   */
  #slideLines(
    axis: AxisTables,
    key: number,
    other: AxisTables,
    otherKey: number,
    firstLine: number,
    stepsLeft: number,
  ): boolean {
    const tiles = this.#tiles;
    const cells = tiles.length;
    const { lines, length, lineStride, cellStride, bounds, forwardChanges, backChanges } = axis;
    const stepsAfter = stepsLeft - 1;
    // A step along this axis leaves the other's bound as it is.
    const allowed = stepsAfter - other.bounds[otherKey]!;
    for (let line = firstLine; line < lines; line++) {
      // Most steps fail the bound, so both keys are worked out in one reading of the line, with no tile moved.
      let forwardKey = key;
      let backKey = key;
      for (let place = 0, cell = line * lineStride; place < length; place++, cell += cellStride) {
        const entry = cell * cells + tiles[cell]!;
        forwardKey += forwardChanges[entry]!;
        backKey += backChanges[entry]!;
      }
      if (bounds[forwardKey]! <= allowed) {
        if (this.#slide(axis, forwardKey, other, otherKey, line, FORWARD, 1, stepsAfter)) return true;
      }
      if (bounds[backKey]! <= allowed && hasBackStep(axis)) {
        if (this.#slide(axis, backKey, other, otherKey, line, BACK, 1, stepsAfter)) return true;
      }
    }
    return false;
  }

  /**
   * Plays the step that takes a line `distance` from where its slide began, searches on, and takes the step back.
   * `key` and `stepsLeft` already allow for the step.
   */
  #slide(
    axis: AxisTables,
    key: number,
    other: AxisTables,
    otherKey: number,
    line: number,
    direction: Direction,
    distance: number,
    stepsLeft: number,
  ): boolean {
    if (!this.#spendNode()) return false;
    this.#rotate(axis, line, direction);
    // Next comes a crossing line, or a later parallel line, or this line again.
    let isSolved =
      stepsLeft === 0 ||
      this.#slideLines(other, otherKey, axis, key, 0, stepsLeft) ||
      this.#slideLines(axis, key, other, otherKey, line + 1, stepsLeft);
    if (!isSolved && isShortWay(axis, direction, distance + 1)) {
      const nextKey = key + this.#keyChange(axis, line, direction);
      isSolved =
        axis.bounds[nextKey]! + other.bounds[otherKey]! < stepsLeft &&
        this.#slide(axis, nextKey, other, otherKey, line, direction, distance + 1, stepsLeft - 1);
    }
    this.#rotate(axis, line, direction === FORWARD ? BACK : FORWARD);
    if (isSolved) this.#found.push(stepOf(axis, line, direction));
    return isSolved;
  }

  /** False if there is none left. Cancelling empties the budget, so the search has one way to stop. */
  #spendNode(): boolean {
    if (this.#nodesLeft <= 0) return false;
    this.#nodesLeft--;
    if ((this.#nodesLeft & POLL_MASK) === 0 && this.#effort.isCancelled()) this.#nodesLeft = 0;
    return true;
  }

  #keyChange(axis: AxisTables, line: number, direction: Direction): number {
    const { length, lineStride, cellStride } = axis;
    const changes = direction === FORWARD ? axis.forwardChanges : axis.backChanges;
    const tiles = this.#tiles;
    let change = 0;
    for (let place = 0, cell = line * lineStride; place < length; place++, cell += cellStride) {
      change += changes[cell * tiles.length + tiles[cell]!]!;
    }
    return change;
  }

  /** Starts at the end where a tile drops off, and pulls each of the others along after it. */
  #rotate({ length, lineStride, cellStride }: AxisTables, line: number, direction: Direction): void {
    const tiles = this.#tiles;
    const isBack = direction === BACK;
    const stride = isBack ? cellStride : -cellStride;
    let cell = line * lineStride + (isBack ? 0 : (length - 1) * cellStride);
    const pushedOff = tiles[cell]!;
    for (let place = 1; place < length; place++, cell += stride) tiles[cell] = tiles[cell + stride]!;
    tiles[cell] = pushedOff;
  }
}

/** In a line of two tiles, back is the same step as forward. */
function hasBackStep({ length }: AxisLayout): boolean {
  return length > 2;
}

/** No slide need pass half a turn. That is the same either way round, so only a forward slide may reach it. */
function isShortWay({ length }: AxisLayout, direction: Direction, distance: number): boolean {
  return direction === FORWARD ? 2 * distance <= length : 2 * distance < length;
}

function stepOf(axis: AxisLayout, line: number, direction: Direction): Step {
  return axis.firstStep + (hasBackStep(axis) ? 2 * line + direction : line);
}

function tableAxis(torus: Torus, tiles: Tiles, axis: number): AxisTables {
  const { lines, length, lineStride, cellStride, firstStep } = torus.layoutOf(axis);
  const { weights, bounds } = axisBound(length, lines);
  const placeOf = (cell: number): number => (axis === ROWS ? torus.colOf(cell) : torus.rowOf(cell));
  const weightOf = (cell: number, tile: number, offset: number): number =>
    weights[((placeOf(cell) + length + offset) % length) * length + placeOf(tile)]!;
  const changesBy = (offset: number): Int32Array =>
    tableByCellAndTile(torus, (cell, tile) => weightOf(cell, tile, offset) - weightOf(cell, tile, 0));
  const forwardChanges = changesBy(1);
  const backChanges = changesBy(-1);
  const startKey = tiles.reduce((key, tile, cell) => key + weightOf(cell, tile, 0), 0);
  return { lines, length, lineStride, cellStride, firstStep, bounds, forwardChanges, backChanges, startKey };
}

import { axisBound } from './bound.js';
import type { Effort } from './effort.js';
import { isOdd } from './leftover.js';
import { COLUMNS, ROWS, type Step, type Tiles, type Torus } from './torus.js';

const NODES_BETWEEN_POLLS = 4096;

/** About how many times more nodes a pass takes for each step that it is longer. */
const PASS_GROWTH = 8;

/** A pass may meet a solution early, so it starts unless it looks this many times larger than the budget. */
const WORTHWHILE_OVERRUN = 16;

/** All that the search needs in order to move along one axis. */
interface AxisTables {
  readonly lines: number;
  readonly length: number;
  /** How far apart, in cells, two lines are, and two tiles of one line. */
  readonly lineStride: number;
  readonly cellStride: number;
  readonly firstStep: Step;
  readonly bounds: Uint8Array;
  /** By cell and tile, two entries: how a step forward, and a step back, change the key. */
  readonly keyChanges: Int32Array;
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
    this.lowerBound = bound + ((bound + Number(isOdd(tiles))) % this.#lengthStride);
  }

  /** A shortest solution, if one of under `limit` steps is found within `nodes` nodes. */
  search(limit: number, nodes: number): Step[] | undefined {
    const rows = this.#rows;
    const columns = this.#columns;
    this.#nodesLeft = nodes | 0;
    for (; this.lowerBound < limit; this.lowerBound += this.#lengthStride) {
      const nodesBefore = this.#nodesLeft;
      if (this.#lastPassNodes * PASS_GROWTH ** this.#lengthStride > WORTHWHILE_OVERRUN * nodesBefore) break;
      const isSolved =
        this.lowerBound === 0 ||
        this.#slideLines(rows, rows.startKey, columns, columns.startKey, 0, this.lowerBound) ||
        this.#slideLines(columns, columns.startKey, rows, rows.startKey, 0, this.lowerBound);
      if (isSolved) return this.#found.toReversed();
      if (this.#nodesLeft <= 0) break;
      this.#lastPassNodes = nodesBefore - this.#nodesLeft;
    }
    return undefined;
  }

  /**
   * Tries every way to go on, in `left` steps, that starts by sliding a line of `axis`.
   * Parallel lines commute, so they are taken in rising order only, from `firstLine`.
   */
  #slideLines(
    axis: AxisTables,
    key: number,
    other: AxisTables,
    otherKey: number,
    firstLine: number,
    left: number,
  ): boolean {
    const tiles = this.#tiles;
    const cells = tiles.length;
    const { lines, length, lineStride, cellStride, bounds, keyChanges } = axis;
    const allowed = left - 1 - other.bounds[otherKey]!;
    for (let line = firstLine; line < lines; line++) {
      let forwardKey = key;
      let backKey = key;
      for (let place = 0, cell = line * lineStride; place < length; place++, cell += cellStride) {
        const entry = 2 * (cell * cells + tiles[cell]!);
        forwardKey += keyChanges[entry]!;
        backKey += keyChanges[entry + 1]!;
      }
      if (
        bounds[forwardKey]! <= allowed &&
        this.#slide(axis, forwardKey, other, otherKey, line, 0, 1, left - 1)
      )
        return true;
      if (
        length > 2 &&
        bounds[backKey]! <= allowed &&
        this.#slide(axis, backKey, other, otherKey, line, 1, 1, left - 1)
      )
        return true;
    }
    return false;
  }

  /** Plays the `count`th step of a slide, forward if `back` is 0, and searches on. `key` already includes it. */
  #slide(
    axis: AxisTables,
    key: number,
    other: AxisTables,
    otherKey: number,
    line: number,
    back: number,
    count: number,
    left: number,
  ): boolean {
    if (this.#nodesLeft <= 0) return false;
    if (--this.#nodesLeft % NODES_BETWEEN_POLLS === 0 && this.#effort.isCancelled()) this.#nodesLeft = 0;
    this.#rotate(axis, line, back);
    let isSolved =
      left === 0 ||
      this.#slideLines(other, otherKey, axis, key, 0, left) ||
      this.#slideLines(axis, key, other, otherKey, line + 1, left);
    // Half a turn is the same either way round, so only a forward slide may make one.
    if (!isSolved && 2 * (count + 1) + back <= axis.length) {
      const nextKey = key + this.#keyChange(axis, line, back);
      isSolved =
        axis.bounds[nextKey]! + other.bounds[otherKey]! < left &&
        this.#slide(axis, nextKey, other, otherKey, line, back, count + 1, left - 1);
    }
    this.#rotate(axis, line, 1 - back);
    if (isSolved) this.#found.push(axis.firstStep + (axis.length > 2 ? 2 * line + back : line));
    return isSolved;
  }

  #keyChange({ length, lineStride, cellStride, keyChanges }: AxisTables, line: number, back: number): number {
    const tiles = this.#tiles;
    let change = 0;
    for (let place = 0, cell = line * lineStride; place < length; place++, cell += cellStride) {
      change += keyChanges[2 * (cell * tiles.length + tiles[cell]!) + back]!;
    }
    return change;
  }

  #rotate({ length, lineStride, cellStride }: AxisTables, line: number, back: number): void {
    const tiles = this.#tiles;
    const stride = back ? cellStride : -cellStride;
    let cell = line * lineStride + (back ? 0 : (length - 1) * cellStride);
    const pushedOff = tiles[cell]!;
    for (let place = 1; place < length; place++, cell += stride) tiles[cell] = tiles[cell + stride]!;
    tiles[cell] = pushedOff;
  }
}

function tableAxis(torus: Torus, tiles: Tiles, axis: number): AxisTables {
  const { rows, cols, cells } = torus;
  const [lines, length, lineStride, cellStride] =
    axis === ROWS ? [rows, cols, cols, 1] : [cols, rows, 1, cols];
  const { weights, bounds } = axisBound(length, lines);
  const placeOf = (cell: number): number => (axis === ROWS ? torus.colOf(cell) : torus.rowOf(cell));
  const weightOf = (cell: number, tile: number, offset: number): number =>
    weights[((placeOf(cell) + length + offset) % length) * length + placeOf(tile)]!;
  const keyChanges = new Int32Array(2 * cells * cells);
  for (let cell = 0; cell < cells; cell++) {
    for (let tile = 0; tile < cells; tile++) {
      keyChanges[2 * (cell * cells + tile)] = weightOf(cell, tile, 1) - weightOf(cell, tile, 0);
      keyChanges[2 * (cell * cells + tile) + 1] = weightOf(cell, tile, -1) - weightOf(cell, tile, 0);
    }
  }
  const startKey = tiles.reduce((key, tile, cell) => key + weightOf(cell, tile, 0), 0);
  return {
    lines,
    length,
    lineStride,
    cellStride,
    firstStep: torus.axisStart[axis]!,
    bounds,
    keyChanges,
    startKey,
  };
}

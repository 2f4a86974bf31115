import { axisBound } from './bound.js';
import type { Effort } from './effort.js';
import { isOdd } from './leftover.js';
import { COLUMNS, ROWS, type Step, type Tiles, type Torus } from './torus.js';

const NODES_BETWEEN_POLLS = 4096;
const NO_STEP = -1;

/** Korf's IDA*: depth-first searches of rising length, cut short by a lower bound for each axis. */
export class ExactSearch {
  /** No solution is shorter than this. */
  lowerBound: number;
  readonly #torus: Torus;
  readonly #tiles: Tiles;
  readonly #effort: Effort;
  readonly #rowBounds: Uint8Array;
  readonly #columnBounds: Uint8Array;
  readonly #rowKey: number;
  readonly #columnKey: number;
  /** By step, then place on its path and tile: how the step changes the key of its axis. */
  readonly #keyChanges: Int32Array[];
  /** With both sides even every step flips the parity, so every other length can be skipped. */
  readonly #lengthStride: number;
  readonly #found: Step[] = [];
  #nodes = 0;
  #nodeLimit = 0;

  constructor(torus: Torus, tiles: Tiles, effort: Effort) {
    this.#torus = torus;
    this.#tiles = tiles.slice();
    this.#effort = effort;
    const across = axisBound(torus.cols, torus.rows);
    const down = axisBound(torus.rows, torus.cols);
    const weightOf = (axis: number, cell: number, tile: number): number =>
      axis === ROWS
        ? across.weights[torus.colOf(cell) * torus.cols + torus.colOf(tile)]!
        : down.weights[torus.rowOf(cell) * torus.rows + torus.rowOf(tile)]!;
    this.#rowBounds = across.bounds;
    this.#columnBounds = down.bounds;
    this.#rowKey = tiles.reduce((key, tile, cell) => key + weightOf(ROWS, cell, tile), 0);
    this.#columnKey = tiles.reduce((key, tile, cell) => key + weightOf(COLUMNS, cell, tile), 0);
    this.#keyChanges = torus.tableChanges(weightOf);
    this.#lengthStride = torus.rows % 2 === 0 && torus.cols % 2 === 0 ? 2 : 1;
    const bound = across.bounds[this.#rowKey]! + down.bounds[this.#columnKey]!;
    this.lowerBound = bound + ((bound + Number(isOdd(tiles))) % this.#lengthStride);
  }

  /** A shortest solution, if one of under `limit` steps is found within `nodes` more nodes. */
  search(limit: number, nodes: number): Step[] | undefined {
    this.#nodeLimit = this.#nodes + nodes;
    for (; this.lowerBound < limit; this.lowerBound += this.#lengthStride) {
      if (this.#descend(this.lowerBound, this.#rowKey, this.#columnKey, NO_STEP, 0))
        return this.#found.toReversed();
      if (this.#nodes >= this.#nodeLimit) break;
    }
    return undefined;
  }

  /** `repeats` counts how many times in a row `last` was played. */
  #descend(left: number, rowKey: number, columnKey: number, last: Step, repeats: number): boolean {
    if (left === 0) return true;
    if (++this.#nodes % NODES_BETWEEN_POLLS === 0 && this.#effort.isCancelled()) this.#nodeLimit = 0;
    if (this.#nodes >= this.#nodeLimit) return false;
    const torus = this.#torus;
    const { cells, paths, axisStart, inverseOf } = torus;
    const tiles = this.#tiles;
    for (let axis = ROWS; axis <= COLUMNS; axis++) {
      const isRow = axis === ROWS;
      const bounds = isRow ? this.#rowBounds : this.#columnBounds;
      const allowed = left - 1 - (isRow ? this.#columnBounds[columnKey]! : this.#rowBounds[rowKey]!);
      const end = axisStart[axis + 1]!;
      // Parallel steps commute, so they are tried in rising order only.
      const first = last >= axisStart[axis]! && last < end ? last : axisStart[axis]!;
      for (let step = first; step < end; step++) {
        const path = paths[step]!;
        const inverse = inverseOf[step]!;
        const count = step === last ? repeats + 1 : 1;
        // Half a turn is the same either way round, so only the forward steps may make one.
        if (inverse === last || 2 * count + Number(inverse < step) > path.length) continue;
        const changes = this.#keyChanges[step]!;
        let key = isRow ? rowKey : columnKey;
        for (let place = 0; place < path.length; place++)
          key += changes[place * cells + tiles[path[place]!]!]!;
        if (bounds[key]! > allowed) continue;
        torus.play(tiles, step);
        const isSolved = this.#descend(left - 1, isRow ? key : rowKey, isRow ? columnKey : key, step, count);
        torus.play(tiles, inverse);
        if (!isSolved) continue;
        this.#found.push(step);
        return true;
      }
    }
    return false;
  }
}

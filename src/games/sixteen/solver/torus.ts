import type { Size } from '../engine/board.js';
import { lineCount, lineLength, type SixteenMove, type Slide, stepsOf } from '../engine/move.js';

/** A board as the searches hold it: for each cell, row by row, the cell where its tile belongs. */
export type Tiles = Uint8Array;

/** A move as the searches hold it: an index into a torus's tables. */
export type Step = number;

/** A set of parallel steps, as the sum of their bits: see `Torus.bitOf`. */
export type StepSet = number;

/** How hard to search a torus, and whether to go on at all. */
export interface Effort {
  /** Multiplies every budget. Budgets count nodes, never time, so that a board always gets the same answer. */
  readonly scale: number;
  isCancelled(): boolean;
}

export const ROWS = 0;
export const COLUMNS = 1;

/** Where the lines of one axis lie among the cells, so that one loop serves for rows and for columns. */
export interface AxisLayout {
  readonly lines: number;
  /** The tiles in a line. */
  readonly length: number;
  /** How far apart, in cells, two lines are, and two tiles of one line. */
  readonly lineStride: number;
  readonly cellStride: number;
  readonly firstStep: Step;
}

/** The moves of one size of board, as tables. A line of two tiles has one step, which is its own inverse. */
export class Torus implements Size {
  readonly rows: number;
  readonly cols: number;
  readonly cells: number;
  /** Row steps come first, and the steps of one line are neighbours. */
  readonly slides: readonly Slide[];
  /** For each step, the cells of its line. A tile moves from each to the next. */
  readonly paths: readonly Uint8Array[];
  /** For each step, `ROWS` or `COLUMNS`. */
  readonly axisOf: Uint8Array;
  readonly inverseOf: Uint8Array;
  /** The steps of an axis run from `axisStart[axis]` up to `axisStart[axis + 1]`. */
  readonly axisStart: Uint8Array;
  /** For each step, its bit in a `StepSet`. Each axis starts from the lowest, since both would not fit. */
  readonly bitOf: Int32Array;

  constructor(size: Size) {
    this.rows = size.rows;
    this.cols = size.cols;
    this.cells = size.rows * size.cols;
    const rowSlides = slidesOf(size, 'row');
    this.slides = [...rowSlides, ...slidesOf(size, 'column')];
    this.paths = this.slides.map((slide) => pathOf(size, slide));
    this.axisOf = Uint8Array.from(this.slides, ({ axis }) => (axis === 'row' ? ROWS : COLUMNS));
    this.inverseOf = Uint8Array.from(this.slides, (slide) =>
      this.stepOf({ ...slide, offset: -slide.offset }),
    );
    this.axisStart = Uint8Array.of(0, rowSlides.length, this.slides.length);
    this.bitOf = Int32Array.from(this.axisOf, (axis, step) => 1 << (step - this.axisStart[axis]!));
  }

  get steps(): number {
    return this.slides.length;
  }

  layoutOf(axis: number): AxisLayout {
    const { rows, cols } = this;
    const firstStep = this.axisStart[axis]!;
    return axis === ROWS
      ? { lines: rows, length: cols, lineStride: cols, cellStride: 1, firstStep }
      : { lines: cols, length: rows, lineStride: 1, cellStride: cols, firstStep };
  }

  /** The step that moves a line in the direction of `offset`. */
  stepOf({ axis, line, offset }: Slide): Step {
    const forward = this.slides.findIndex((slide) => slide.axis === axis && slide.line === line);
    return offset < 0 && lineLength(this, axis) > 2 ? forward + 1 : forward;
  }

  movesOf(steps: readonly Step[]): SixteenMove[] {
    return steps.flatMap((step) => stepsOf(this.slides[step]!));
  }

  /** Plays a step in place, on the board that starts at `base` in `tiles`. */
  play(tiles: Tiles, step: Step, base = 0): void {
    const path = this.paths[step]!;
    let carried = tiles[base + path[path.length - 1]!]!;
    for (let index = 0; index < path.length; index++) {
      const cell = base + path[index]!;
      const displaced = tiles[cell]!;
      tiles[cell] = carried;
      carried = displaced;
    }
  }

  after(tiles: Tiles, steps: readonly Step[]): Tiles {
    const moved = tiles.slice();
    for (const step of steps) this.play(moved, step);
    return moved;
  }

  /** For each step, by place on its path and tile: how the step changes a sum of `value` over the board. */
  tableChanges(value: (axis: number, cell: number, tile: number) => number): Int32Array[] {
    return this.paths.map((path, step) => {
      const axis = this.axisOf[step]!;
      const changes = new Int32Array(path.length * this.cells);
      for (const [place, cell] of path.entries()) {
        const next = path[(place + 1) % path.length]!;
        for (let tile = 0; tile < this.cells; tile++) {
          changes[place * this.cells + tile] = value(axis, next, tile) - value(axis, cell, tile);
        }
      }
      return changes;
    });
  }

  sorted(): Tiles {
    return Uint8Array.from({ length: this.cells }, (_, cell) => cell);
  }

  rowOf(cell: number): number {
    return Math.floor(cell / this.cols);
  }

  colOf(cell: number): number {
    return cell % this.cols;
  }
}

export function crossingAxis(axis: number): number {
  return axis === ROWS ? COLUMNS : ROWS;
}

/** The distance between two places on a ring of `length`, by the shorter way. */
export function ringDistance(from: number, to: number, length: number): number {
  const distance = Math.abs(from - to);
  return Math.min(distance, length - distance);
}

/** A table to be read at `cell * cells + tile`. */
export function tableByCellAndTile(
  { cells }: Torus,
  entry: (cell: number, tile: number) => number,
): Int32Array {
  return Int32Array.from({ length: cells * cells }, (_, index) =>
    entry(Math.floor(index / cells), index % cells),
  );
}

function slidesOf(size: Size, axis: Slide['axis']): Slide[] {
  const offsets = lineLength(size, axis) > 2 ? [1, -1] : [1];
  const lines = Array.from({ length: lineCount(size, axis) }, (_, line) => line);
  return lines.flatMap((line) => offsets.map((offset) => ({ axis, line, offset })));
}

function pathOf(size: Size, { axis, line, offset }: Slide): Uint8Array {
  const cellAt = (index: number): number =>
    axis === 'row' ? line * size.cols + index : index * size.cols + line;
  const path = Uint8Array.from({ length: lineLength(size, axis) }, (_, index) => cellAt(index));
  return offset > 0 ? path : path.reverse();
}

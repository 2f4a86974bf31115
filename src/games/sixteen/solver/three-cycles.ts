import { ringDistance, type Step, type Torus } from './torus.js';

/** Three cells. The tile on each moves to the next, and the last to the first. */
export type Triple = readonly [number, number, number];

const UNKNOWN = 255;

/** A set-up step is played before the commutator and taken back after it. */
const SET_UP_COST = 2;

/** The cheapest known way to cycle any three cells: set-up steps, a commutator, and the set-up taken back. */
export class ThreeCycles {
  readonly #torus: Torus;
  /** For two cells, the cell where the second lands when the board is shifted to bring the first to 0. */
  readonly #relative: Uint8Array;
  /** For a step and a cell, where the step takes that cell's tile. */
  readonly #targets: Uint8Array[];
  /** By triple, up to a shift of the whole board. */
  readonly #costs: Uint8Array;

  constructor(torus: Torus) {
    const { rows, cols, cells } = torus;
    this.#torus = torus;
    this.#relative = new Uint8Array(cells * cells);
    for (let origin = 0; origin < cells; origin++) {
      for (let cell = 0; cell < cells; cell++) {
        const row = (torus.rowOf(cell) - torus.rowOf(origin) + rows) % rows;
        const col = (torus.colOf(cell) - torus.colOf(origin) + cols) % cols;
        this.#relative[origin * cells + cell] = row * cols + col;
      }
    }
    this.#targets = Array.from(torus.inverseOf, (inverse) => torus.after(torus.sorted(), [inverse]));
    this.#costs = new Uint8Array(cells * cells).fill(UNKNOWN);
    this.#fillCosts();
  }

  cost(first: number, second: number, third: number): number {
    return this.#costs[this.#indexOf(first, second, third)]!;
  }

  /** Follows the costs downhill, a set-up step at a time, to an L. */
  stepsFor(triple: Triple): Step[] {
    const cost = this.cost(...triple);
    for (const [step, targets] of this.#targets.entries()) {
      const setUp: Triple = [targets[triple[0]]!, targets[triple[1]]!, targets[triple[2]]!];
      if (this.cost(...setUp) === cost - SET_UP_COST)
        return [step, ...this.stepsFor(setUp), this.#torus.inverseOf[step]!];
    }
    return this.#commutator(triple);
  }

  /** Shifts the triple to start at cell 0, which leaves two cells to index by. */
  #indexOf(first: number, second: number, third: number): number {
    const { cells } = this.#torus;
    return this.#relative[first * cells + second]! * cells + this.#relative[first * cells + third]!;
  }

  /** Starts from the triples shaped like an L, which need no set-up, and works outwards by cost. */
  #fillCosts(): void {
    const { rows, cols, cells } = this.#torus;
    const indexesByCost: number[][] = [];
    const offer = (first: number, second: number, third: number, cost: number): void => {
      const index = this.#indexOf(first, second, third);
      if (cost >= this.#costs[index]!) return;
      // The same cycle, whichever of its cells is named first.
      this.#costs[index] = cost;
      this.#costs[this.#indexOf(second, third, first)] = cost;
      this.#costs[this.#indexOf(third, first, second)] = cost;
      indexesByCost[cost] ??= [];
      indexesByCost[cost].push(index);
    };
    for (let row = 1; row < rows; row++) {
      for (let col = 1; col < cols; col++) {
        // An L with its corner at cell 0. Each arm slides there and back, and it can turn either way.
        const cost = 2 * (ringDistance(0, row, rows) + ringDistance(0, col, cols));
        offer(0, col, row * cols, cost);
        offer(0, row * cols, col, cost);
      }
    }
    for (let cost = 0; cost < indexesByCost.length; cost++) {
      for (const index of indexesByCost[cost] ?? []) {
        const second = Math.floor(index / cells);
        const third = index % cells;
        for (const targets of this.#targets)
          offer(targets[0]!, targets[second]!, targets[third]!, cost + SET_UP_COST);
      }
    }
  }

  /** For an L: each arm in turn slides to the corner, then each slides back. */
  #commutator([first, second, third]: Triple): Step[] {
    const torus = this.#torus;
    const isInLine = (cell: number): boolean =>
      torus.rowOf(cell) === torus.rowOf(first) || torus.colOf(cell) === torus.colOf(first);
    // The corner must come first.
    if (!isInLine(second) || !isInLine(third)) return this.#commutator([second, third, first]);
    return [
      ...this.#slide(third, first),
      ...this.#slide(second, first),
      ...this.#slide(first, third),
      ...this.#slide(first, second),
    ];
  }

  /** The steps that carry a tile along a line, by the shorter way. */
  #slide(from: number, to: number): Step[] {
    const torus = this.#torus;
    const isRow = torus.rowOf(from) === torus.rowOf(to);
    const shift = this.#relative[from * torus.cells + to]!;
    const [ahead, length] = isRow ? [torus.colOf(shift), torus.cols] : [torus.rowOf(shift), torus.rows];
    const step = torus.stepOf({
      axis: isRow ? 'row' : 'column',
      line: isRow ? torus.rowOf(from) : torus.colOf(from),
      offset: 2 * ahead > length ? -1 : 1,
    });
    return new Array(ringDistance(0, ahead, length)).fill(step);
  }
}

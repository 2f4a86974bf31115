import { ringDistance, type Step, type Torus } from './torus.js';

/** Three cells. The tile on each moves to the next, and the last to the first. */
export type Triple = readonly [number, number, number];

const UNKNOWN = 255;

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

  cost(a: number, b: number, c: number): number {
    return this.#costs[this.#indexOf(a, b, c)]!;
  }

  stepsFor(triple: Triple): Step[] {
    const cost = this.cost(...triple);
    for (const [step, targets] of this.#targets.entries()) {
      const setUp: Triple = [targets[triple[0]]!, targets[triple[1]]!, targets[triple[2]]!];
      if (this.cost(...setUp) === cost - 2)
        return [step, ...this.stepsFor(setUp), this.#torus.inverseOf[step]!];
    }
    return this.#commutator(triple);
  }

  #indexOf(a: number, b: number, c: number): number {
    const { cells } = this.#torus;
    return this.#relative[a * cells + b]! * cells + this.#relative[a * cells + c]!;
  }

  /** Starts from the triples shaped like an L, which need no set-up, and works outwards by cost. */
  #fillCosts(): void {
    const { rows, cols, cells } = this.#torus;
    const queues: number[][] = [];
    const offer = (a: number, b: number, c: number, cost: number): void => {
      const index = this.#indexOf(a, b, c);
      if (cost >= this.#costs[index]!) return;
      this.#costs[index] = cost;
      this.#costs[this.#indexOf(b, c, a)] = cost;
      this.#costs[this.#indexOf(c, a, b)] = cost;
      queues[cost] ??= [];
      queues[cost].push(index);
    };
    for (let row = 1; row < rows; row++) {
      for (let col = 1; col < cols; col++) {
        const cost = 2 * (ringDistance(0, row, rows) + ringDistance(0, col, cols));
        offer(0, col, row * cols, cost);
        offer(0, row * cols, col, cost);
      }
    }
    for (let cost = 0; cost < queues.length; cost++) {
      for (const index of queues[cost] ?? []) {
        const b = Math.floor(index / cells);
        const c = index % cells;
        for (const targets of this.#targets) offer(targets[0]!, targets[b]!, targets[c]!, cost + 2);
      }
    }
  }

  /** For an L: each arm in turn slides to the corner, then each slides back. */
  #commutator([a, b, c]: Triple): Step[] {
    const torus = this.#torus;
    const isInLine = (cell: number): boolean =>
      torus.rowOf(cell) === torus.rowOf(a) || torus.colOf(cell) === torus.colOf(a);
    if (!isInLine(b) || !isInLine(c)) return this.#commutator([b, c, a]);
    return [...this.#slide(c, a), ...this.#slide(b, a), ...this.#slide(a, c), ...this.#slide(a, b)];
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

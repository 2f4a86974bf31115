import { Leftover, THREE_CYCLES } from './leftover.js';
import { StepList } from './step-list.js';
import { ThreeCycles, type Triple } from './three-cycles.js';
import type { Step, Tiles, Torus } from './torus.js';

/** Of the cheapest insertions, this many are tried, to see which cancels most with its neighbours. */
const TRIES = 12;

interface Insertion {
  readonly point: number;
  readonly cells: Triple;
}

/** Completes lists of steps that leave an even permutation, by inserting 3-cycles where they cost least. */
export class Inserter {
  readonly #torus: Torus;
  readonly #tiles: Tiles;
  readonly #cycles: ThreeCycles;
  readonly #leftover = new Leftover(THREE_CYCLES);

  constructor(torus: Torus, tiles: Tiles) {
    this.#torus = torus;
    this.#tiles = tiles;
    this.#cycles = new ThreeCycles(torus);
  }

  /** Always finishes, since each insertion leaves one 3-cycle fewer to go. */
  complete(draft: readonly Step[]): readonly Step[] {
    let steps = draft;
    while (true) {
      const leftover = this.#leftover.reset(this.#torus.after(this.#tiles, steps));
      if (leftover.price === 0) return steps;
      const exchanges = helpfulExchanges(leftover, this.#torus.cells);
      const tries = this.#cheapestInsertions(steps, exchanges).map((it) => this.#insert(steps, it));
      steps = tries.reduce((best, next) => (next.length < best.length ? next : best)).toArray();
    }
  }

  #insert(steps: readonly Step[], { point, cells }: Insertion): StepList {
    return new StepList(this.#torus)
      .pushAll(steps.slice(0, point))
      .pushAll(this.#cycles.stepsFor(cells))
      .pushAll(steps.slice(point));
  }

  #cheapestInsertions(steps: readonly Step[], exchanges: readonly Triple[]): Insertion[] {
    const torus = this.#torus;
    const tiles = this.#tiles.slice();
    const cellOf = new Uint8Array(torus.cells);
    for (let cell = 0; cell < torus.cells; cell++) cellOf[tiles[cell]!] = cell;
    const found: Insertion[] = [];
    let cheapest = Number.POSITIVE_INFINITY;
    for (let point = 0; point <= steps.length; point++) {
      for (const exchange of exchanges) {
        const a = cellOf[exchange[0]]!;
        const b = cellOf[exchange[1]]!;
        const c = cellOf[exchange[2]]!;
        const cost = this.#cycles.cost(a, b, c);
        if (cost < cheapest) found.length = 0;
        cheapest = Math.min(cheapest, cost);
        if (cost === cheapest && found.length < TRIES) found.push({ point, cells: [a, b, c] });
      }
      const step = steps[point];
      if (step === undefined) break;
      torus.play(tiles, step);
      for (const cell of torus.paths[step]!) cellOf[tiles[cell]!] = cell;
    }
    return found;
  }
}

/** Exchanges of three tiles that send at least one home and leave one 3-cycle fewer to go. */
function helpfulExchanges(leftover: Leftover, cells: number): Triple[] {
  const { endOf } = leftover;
  const strays = endOf.subarray(0, cells).filter((end, tile) => end !== tile);
  const exchanges: Triple[] = [];
  for (const usurper of strays) {
    const owner = endOf[usurper]!;
    for (const third of strays) {
      if (third === owner || third === usurper) continue;
      // An exchange that sends two tiles home is met from both, and one of the two is enough.
      if (endOf[owner] === third && (endOf[third] !== usurper || usurper > Math.min(owner, third))) continue;
      if (leftover.priceChange(owner, usurper, third) < 0) exchanges.push([owner, usurper, third]);
    }
  }
  return exchanges;
}

import { Leftover, THREE_CYCLES } from './leftover.js';
import { StepList } from './step-list.js';
import { ThreeCycles, type Triple } from './three-cycles.js';
import type { Step, Tiles, Torus } from './torus.js';

/** Of the cheapest insertions, this many are tried, to see which cancels most with its neighbours. */
const TRIES = 12;

interface Insertion {
  /** How many steps come before it. */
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
      const insertions = this.#cheapestInsertions(steps, exchanges);
      const tries = insertions.map((insertion) => this.#insert(steps, insertion));
      steps = tries.reduce((best, next) => (next.length < best.length ? next : best)).toArray();
    }
  }

  #insert(steps: readonly Step[], { point, cells }: Insertion): StepList {
    return new StepList(this.#torus)
      .pushAll(steps.slice(0, point))
      .pushAll(this.#cycles.stepsFor(cells))
      .pushAll(steps.slice(point));
  }

  /** Replays the steps, and at each point prices each exchange by the cells where its three tiles then lie. */
  #cheapestInsertions(steps: readonly Step[], exchanges: readonly Triple[]): Insertion[] {
    const torus = this.#torus;
    const tiles = this.#tiles.slice();
    const cellOf = new Uint8Array(torus.cells);
    for (let cell = 0; cell < torus.cells; cell++) cellOf[tiles[cell]!] = cell;
    const found: Insertion[] = [];
    let cheapest = Number.POSITIVE_INFINITY;
    for (let point = 0; point <= steps.length; point++) {
      for (const exchange of exchanges) {
        const first = cellOf[exchange[0]]!;
        const second = cellOf[exchange[1]]!;
        const third = cellOf[exchange[2]]!;
        const cost = this.#cycles.cost(first, second, third);
        if (cost > cheapest) continue;
        if (cost < cheapest) found.length = 0;
        cheapest = cost;
        if (found.length < TRIES) found.push({ point, cells: [first, second, third] });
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
    // The usurper ends in the owner's home, so the owner gets there by taking its place.
    const owner = endOf[usurper]!;
    for (const third of strays) {
      if (third === owner || third === usurper) continue;
      if (isMetElsewhere(endOf, owner, usurper, third)) continue;
      if (leftover.priceChange(owner, usurper, third) < 0) exchanges.push([owner, usurper, third]);
    }
  }
  return exchanges;
}

/** An exchange is met once for each tile that it sends home, and once is enough. */
function isMetElsewhere(endOf: Uint8Array, owner: number, usurper: number, third: number): boolean {
  const sendsThirdHome = endOf[owner] === third;
  if (!sendsThirdHome) return false;
  const sendsAllHome = endOf[third] === usurper;
  return !sendsAllHome || usurper > Math.min(owner, third);
}

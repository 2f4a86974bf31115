import { Leftover, pricesBy } from './leftover.js';
import { StepList } from './step-list.js';
import type { Step, Tiles, Torus } from './torus.js';

/** Prices are whole numbers, in hundredths of a step or of a 3-cycle. */
const UNIT = 100;

/** In steps. Much hotter, and lists grow without end. */
const TEMPERATURE = 0.33;

/** Mostly the stray tiles are priced, not the 3-cycles to go: many small cycles are a dead end. */
const STRAY_SHARE = 0.85;
const PRICES = pricesBy((length) =>
  length < 2 ? 0 : UNIT * ((STRAY_SHARE * length) / 3 + ((1 - STRAY_SHARE) * (length - 1)) / 2),
);

/** Bounds the work. No good solution is this long. */
const MAX_STEPS_PER_CELL = 4;

const NOISE_BITS = 12;
const NOISE = Int32Array.from(
  { length: 2 ** NOISE_BITS },
  (_, index) => -Math.log((index + 0.5) / 2 ** NOISE_BITS) * TEMPERATURE * UNIT * UNIT,
);

const NO_STEP = -1;

/**
 * Simulated annealing on a list of steps. Its one edit wraps a step in a crossing step and that step's inverse.
 * This exchanges three tiles, and after cancelling it adds two steps, adds none, or removes two.
 */
export class Annealer {
  readonly #torus: Torus;
  readonly #start: Tiles;
  /** By step and wrapping step: the three cells whose tiles are exchanged. */
  readonly #exchanges: Uint8Array;
  readonly #leftover = new Leftover(PRICES);
  /** The board at the point that a sweep has reached. */
  readonly #tiles: Tiles;
  #input: StepList;
  #output: StepList;
  #randomState = 1;

  constructor(torus: Torus, tiles: Tiles) {
    this.#torus = torus;
    this.#start = tiles;
    this.#exchanges = tableExchanges(torus);
    this.#tiles = tiles.slice();
    this.#input = new StepList(torus);
    this.#output = new StepList(torus);
  }

  /**
   * Edits a draft with one sweep for each of `weights`, which say how many steps a 3-cycle is worth.
   * Returns the new draft, and about how many 3-cycles it leaves to go.
   */
  anneal(draft: readonly Step[], weights: readonly number[]): { steps: Step[]; toGo: number } {
    this.#leftover.reset(this.#torus.after(this.#start, draft));
    this.#output.length = 0;
    this.#output.pushAll(draft);
    for (const weight of weights) {
      if (this.#output.length > MAX_STEPS_PER_CELL * this.#torus.cells) break;
      this.#sweep(Math.round(weight * UNIT));
    }
    return { steps: this.#output.toArray(), toGo: this.#leftover.price / UNIT };
  }

  /** Copies the list from start to end, with a chance of an edit at each step. */
  #sweep(weight: number): void {
    [this.#input, this.#output] = [this.#output, this.#input];
    const { axisOf, axisStart, inverseOf } = this.#torus;
    const { steps, length } = this.#input;
    this.#output.length = 0;
    this.#tiles.set(this.#start);
    for (let index = 0; index < length; index++) {
      const step = this.#takeAnyParallel(index);
      const crossing = 1 - axisOf[step]!;
      let following = 0;
      for (let next = index + 1; next < length && axisOf[steps[next]!] === crossing; next++) {
        following |= 1 << (steps[next]! - axisStart[crossing]!);
      }
      const wrap = this.#chooseWrap(step, this.#output.cancellable(crossing), following, weight);
      if (wrap === NO_STEP) {
        this.#emit(step);
        continue;
      }
      this.#exchange(step, wrap);
      this.#emit(wrap);
      this.#emit(step);
      if ((following >> (wrap - axisStart[crossing]!)) & 1) {
        // The inverse cancels with one of the following steps, so neither is copied.
        index++;
        steps[steps.indexOf(wrap, index)] = steps[index]!;
      } else {
        this.#emit(inverseOf[wrap]!);
      }
    }
  }

  /** Parallel steps commute, so a random one of those at `index` may go first. */
  #takeAnyParallel(index: number): Step {
    const { axisOf } = this.#torus;
    const { steps, length } = this.#input;
    let end = index + 1;
    while (end < length && axisOf[steps[end]!] === axisOf[steps[index]!]) end++;
    const taken = index + ((this.#randomBits() * (end - index)) >> NOISE_BITS);
    const step = steps[taken]!;
    steps[taken] = steps[index]!;
    return step;
  }

  /** The wrap that gains most, give or take noise. The two masks hold the wraps that cancel on either side. */
  #chooseWrap(step: Step, cancelsBefore: number, cancelsAfter: number, weight: number): Step {
    const { axisOf, axisStart, steps } = this.#torus;
    const tiles = this.#tiles;
    const exchanges = this.#exchanges;
    const leftover = this.#leftover;
    const { endOf } = leftover;
    const first = axisStart[1 - axisOf[step]!]!;
    const end = axisStart[2 - axisOf[step]!]!;
    let best = NO_STEP;
    let bestChange = 0;
    for (let wrap = first; wrap < end; wrap++) {
      const entry = 3 * (step * steps + wrap);
      const a = tiles[exchanges[entry]!]!;
      const b = tiles[exchanges[entry + 1]!]!;
      const c = tiles[exchanges[entry + 2]!]!;
      const cancelled = ((cancelsBefore >> (wrap - first)) & 1) + ((cancelsAfter >> (wrap - first)) & 1);
      // Two more steps are worth a look only if they send a tile home.
      if (cancelled === 0 && endOf[b] !== a && endOf[c] !== b && endOf[a] !== c) continue;
      const change =
        2 * (1 - cancelled) * UNIT * UNIT +
        weight * leftover.priceChange(a, b, c) -
        NOISE[this.#randomBits()]!;
      if (change >= bestChange) continue;
      best = wrap;
      bestChange = change;
    }
    return best;
  }

  #exchange(step: Step, wrap: Step): void {
    const tiles = this.#tiles;
    const cells = this.#exchanges;
    const entry = 3 * (step * this.#torus.steps + wrap);
    this.#leftover.exchange(tiles[cells[entry]!]!, tiles[cells[entry + 1]!]!, tiles[cells[entry + 2]!]!);
  }

  #emit(step: Step): void {
    this.#output.push(step);
    this.#torus.play(this.#tiles, step);
  }

  /** The top bits of a linear congruential generator: this loop needs speed far more than quality. */
  #randomBits(): number {
    this.#randomState = (Math.imul(this.#randomState, 1664525) + 1013904223) | 0;
    return this.#randomState >>> (32 - NOISE_BITS);
  }
}

function tableExchanges(torus: Torus): Uint8Array {
  const { steps, axisOf, inverseOf } = torus;
  const table = new Uint8Array(3 * steps * steps);
  const sorted = torus.sorted();
  for (let step = 0; step < steps; step++) {
    for (let wrap = 0; wrap < steps; wrap++) {
      if (axisOf[wrap] === axisOf[step]) continue;
      const cameFrom = torus.after(sorted, [wrap, step, inverseOf[wrap]!, inverseOf[step]!]);
      const c = cameFrom.findIndex((from, cell) => from !== cell);
      const b = cameFrom[c]!;
      table.set([cameFrom[b]!, b, c], 3 * (step * steps + wrap));
    }
  }
  return table;
}

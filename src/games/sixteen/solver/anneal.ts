import { Leftover, pricesBy } from './leftover.js';
import { StepList } from './step-list.js';
import { crossingAxis, type Step, type StepSet, type Tiles, type Torus } from './torus.js';

/** Prices are whole numbers, in hundredths of a step or of a 3-cycle. */
const UNIT = 100;
/** An edit's cost is a weight times a price, so it is in hundredths of hundredths of a step. */
const STEP_COST = UNIT * UNIT;

/** In steps. Much hotter, and lists grow without end. */
const TEMPERATURE = 0.33;

/** Mostly the stray tiles are priced, not the 3-cycles to go: many small cycles are a dead end. */
const STRAY_SHARE = 0.85;
const PRICES = pricesBy((length) =>
  length < 2 ? 0 : UNIT * ((STRAY_SHARE * length) / 3 + ((1 - STRAY_SHARE) * (length - 1)) / 2),
);

/** Bounds the work. No good solution is this long. */
const MAX_STEPS_PER_CELL = 4;

const RANDOM_BITS = 12;
const RANDOM_VALUES = 2 ** RANDOM_BITS;

/** By random value: how much worse an edit may be and still be made. Tabled, to spare a logarithm. */
const NOISE = Int32Array.from(
  { length: RANDOM_VALUES },
  (_, index) => -Math.log((index + 0.5) / RANDOM_VALUES) * TEMPERATURE * STEP_COST,
);

const NO_STEP = -1;

/**
 * Simulated annealing on a list of steps. Its one edit wraps a step in a crossing step and that step's inverse.
 * This exchanges three tiles, and after cancelling it adds two steps, adds none, or removes two.
 */
export class Annealer {
  readonly #torus: Torus;
  readonly #start: Tiles;
  /** From `exchangeEntry` on: the three cells whose tiles are exchanged. */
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
    const { axisOf, bitOf, inverseOf } = this.#torus;
    const input = this.#input;
    this.#output.length = 0;
    this.#tiles.set(this.#start);
    for (let index = 0; index < input.length; index++) {
      const step = this.#takeAnyParallel(index);
      const wrapAxis = crossingAxis(axisOf[step]!);
      const cancelsBefore = this.#output.cancellable(wrapAxis);
      const cancelsAfter = input.runFrom(index + 1, wrapAxis);
      const wrap = this.#chooseWrap(step, cancelsBefore, cancelsAfter, weight);
      if (wrap === NO_STEP) {
        this.#emit(step);
        continue;
      }
      this.#exchange(step, wrap);
      this.#emit(wrap);
      this.#emit(step);
      if (cancelsAfter & bitOf[wrap]!) {
        // The inverse cancels with one of the following steps, so neither is copied.
        index++;
        input.takeEarly(input.steps.indexOf(wrap, index), index);
      } else {
        this.#emit(inverseOf[wrap]!);
      }
    }
  }

  /** Parallel steps commute, so a random one of those at `index` may go first. */
  #takeAnyParallel(index: number): Step {
    const { axisOf } = this.#torus;
    const { steps, length } = this.#input;
    let runEnd = index + 1;
    while (runEnd < length && axisOf[steps[runEnd]!] === axisOf[steps[index]!]) runEnd++;
    return this.#input.takeEarly(index + this.#randomBelow(runEnd - index), index);
  }

  /**
   * The wrap that gains most, give or take noise, or `NO_STEP` if none gains.
   * The two sets hold the wraps that cancel with a step before, and those whose inverse cancels with one after.
   */
  #chooseWrap(step: Step, cancelsBefore: StepSet, cancelsAfter: StepSet, weight: number): Step {
    const { axisOf, axisStart, bitOf, steps } = this.#torus;
    const tiles = this.#tiles;
    const exchanges = this.#exchanges;
    const leftover = this.#leftover;
    const wrapAxis = crossingAxis(axisOf[step]!);
    const endOfWraps = axisStart[wrapAxis + 1]!;
    const cancelsEither = cancelsBefore | cancelsAfter;
    const cancelsBoth = cancelsBefore & cancelsAfter;
    let best = NO_STEP;
    let bestCost = 0;
    for (let wrap = axisStart[wrapAxis]!; wrap < endOfWraps; wrap++) {
      const entry = exchangeEntry(steps, step, wrap);
      const first = tiles[exchanges[entry]!]!;
      const second = tiles[exchanges[entry + 1]!]!;
      const third = tiles[exchanges[entry + 2]!]!;
      let addedSteps = 2;
      if (cancelsEither & bitOf[wrap]!) addedSteps = cancelsBoth & bitOf[wrap]! ? -2 : 0;
      // Two more steps are worth a look only if they send a tile home.
      if (addedSteps > 0 && !leftover.sendsAnyHome(first, second, third)) continue;
      const priceChange = leftover.priceChange(first, second, third);
      const cost = addedSteps * STEP_COST + weight * priceChange - NOISE[this.#randomValue()]!;
      if (cost >= bestCost) continue;
      best = wrap;
      bestCost = cost;
    }
    return best;
  }

  #exchange(step: Step, wrap: Step): void {
    const tiles = this.#tiles;
    const cells = this.#exchanges;
    const entry = exchangeEntry(this.#torus.steps, step, wrap);
    this.#leftover.exchange(tiles[cells[entry]!]!, tiles[cells[entry + 1]!]!, tiles[cells[entry + 2]!]!);
  }

  #emit(step: Step): void {
    this.#output.push(step);
    this.#torus.play(this.#tiles, step);
  }

  #randomBelow(limit: number): number {
    return (this.#randomValue() * limit) >> RANDOM_BITS;
  }

  /** The top bits of a linear congruential generator: this loop needs speed far more than quality. */
  #randomValue(): number {
    this.#randomState = (Math.imul(this.#randomState, 1664525) + 1013904223) | 0;
    return this.#randomState >>> (32 - RANDOM_BITS);
  }
}

/** Three entries for each pair of a step and a wrap, out of `steps` steps. */
function exchangeEntry(steps: number, step: Step, wrap: Step): number {
  return 3 * (step * steps + wrap);
}

/** Plays each wrapped step and takes the bare step back: whatever has moved is what the wrap exchanges. */
function tableExchanges(torus: Torus): Uint8Array {
  const { steps, axisOf, inverseOf } = torus;
  const table = new Uint8Array(3 * steps * steps);
  const sorted = torus.sorted();
  for (let step = 0; step < steps; step++) {
    for (let wrap = 0; wrap < steps; wrap++) {
      if (axisOf[wrap] === axisOf[step]) continue;
      const cameFrom = torus.after(sorted, [wrap, step, inverseOf[wrap]!, inverseOf[step]!]);
      const third = cameFrom.findIndex((from, cell) => from !== cell);
      const second = cameFrom[third]!;
      const first = cameFrom[second]!;
      table.set([first, second, third], exchangeEntry(steps, step, wrap));
    }
  }
  return table;
}

import type { Step, StepSet, Torus } from './torus.js';

/**
 * A growing list of steps, in which parallel steps cancel and no line goes the long way round.
 * A run is a stretch of parallel steps. They move different tiles, so their order does not matter.
 */
export class StepList {
  /** Only the first `length` count. */
  steps = new Uint8Array(64);
  length = 0;
  readonly #torus: Torus;

  constructor(torus: Torus) {
    this.#torus = torus;
  }

  push(step: Step): void {
    const { axisOf, inverseOf, paths } = this.#torus;
    const axis = axisOf[step]!;
    const inverse = inverseOf[step]!;
    const steps = this.steps;
    let repeats = 1;
    let runStart = this.length;
    while (runStart > 0 && axisOf[steps[runStart - 1]!] === axis) {
      runStart--;
      if (steps[runStart] === inverse) {
        this.#remove(runStart);
        return;
      }
      if (steps[runStart] === step) repeats++;
    }
    const lineLength = paths[step]!.length;
    const isPastHalfTurn = 2 * repeats > lineLength;
    if (isPastHalfTurn) this.#turnRound(runStart, step, lineLength - repeats);
    else this.#append(step);
  }

  /** The steps of `axis` that would cancel if they were pushed. */
  cancellable(axis: number): StepSet {
    const { axisOf, bitOf, inverseOf } = this.#torus;
    const steps = this.steps;
    let inverses = 0;
    for (let index = this.length - 1; index >= 0 && axisOf[steps[index]!] === axis; index--) {
      inverses |= bitOf[inverseOf[steps[index]!]!]!;
    }
    return inverses;
  }

  /** The steps from `start` on, for as long as they lie on `axis`. */
  runFrom(start: number, axis: number): StepSet {
    const { axisOf, bitOf } = this.#torus;
    const { steps, length } = this;
    let run = 0;
    for (let index = start; index < length && axisOf[steps[index]!] === axis; index++) {
      run |= bitOf[steps[index]!]!;
    }
    return run;
  }

  /** Takes a later step of a run in place of the one at `next`, which fills the gap. */
  takeEarly(index: number, next: number): Step {
    const step = this.steps[index]!;
    this.steps[index] = this.steps[next]!;
    return step;
  }

  pushAll(steps: readonly Step[]): this {
    for (const step of steps) this.push(step);
    return this;
  }

  toArray(): Step[] {
    return Array.from(this.steps.subarray(0, this.length));
  }

  /** Replaces every `step` from `start` on with `count` steps the other way. */
  #turnRound(start: number, step: Step, count: number): void {
    for (let index = this.length - 1; index >= start; index--) {
      if (this.steps[index] === step) this.#remove(index);
    }
    for (let added = 0; added < count; added++) this.#append(this.#torus.inverseOf[step]!);
  }

  /** `index` is in the last run, so the very last step can fill the gap. */
  #remove(index: number): void {
    this.length--;
    this.steps[index] = this.steps[this.length]!;
  }

  #append(step: Step): void {
    if (this.length === this.steps.length) {
      const larger = new Uint8Array(2 * this.length);
      larger.set(this.steps);
      this.steps = larger;
    }
    this.steps[this.length++] = step;
  }
}

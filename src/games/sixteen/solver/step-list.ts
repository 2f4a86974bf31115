import type { Step, Torus } from './torus.js';

/** A growing list of steps, in which parallel steps cancel and no line goes the long way round. */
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
    let start = this.length;
    while (start > 0 && axisOf[steps[start - 1]!] === axis) {
      start--;
      if (steps[start] === step) repeats++;
      if (steps[start] !== inverse) continue;
      this.#remove(start);
      return;
    }
    const lineLength = paths[step]!.length;
    if (2 * repeats > lineLength) this.#turnRound(start, step, lineLength - repeats);
    else this.#append(step);
  }

  /** The inverses of the last steps, as far back as they lie on `axis`, as one bit each from the axis's first step. */
  cancellable(axis: number): number {
    const { axisOf, axisStart, inverseOf } = this.#torus;
    let bits = 0;
    for (let index = this.length - 1; index >= 0 && axisOf[this.steps[index]!] === axis; index--) {
      bits |= 1 << (inverseOf[this.steps[index]!]! - axisStart[axis]!);
    }
    return bits;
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

  /** The order of the last parallel steps does not matter, so the very last can fill the gap. */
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

import { TICKS_PER_SECOND } from '../engine/rules.js';
import { ticksIn } from './tick-timer.js';

const COUNT_FROM = 3;
const RESUME_TICKS = TICKS_PER_SECOND;

/** The 3, 2, 1 before a real-time game opens or resumes. Its ticks are no part of the game's own. */
export class Countdown {
  #ticks = 0;
  #ticksLeft = 0;
  #isOpening = false;

  /** From `open` until go, even for a count of no length. */
  get isOpening(): boolean {
    return this.#isOpening;
  }

  /** The number on show, or 0. */
  get number(): number {
    return this.#ticksLeft && Math.ceil((COUNT_FROM * this.#ticksLeft) / this.#ticks);
  }

  open(milliseconds: number): void {
    this.#start(ticksIn(milliseconds), true);
  }

  resume(): void {
    this.#start(RESUME_TICKS, false);
  }

  skip(): void {
    this.#start(0, false);
  }

  /** Returns whether the number has changed. */
  tick(): boolean {
    const { number } = this;
    if (--this.#ticksLeft <= 0) this.skip();
    return this.number !== number;
  }

  #start(ticks: number, isOpening: boolean): void {
    this.#ticks = ticks;
    this.#ticksLeft = ticks;
    this.#isOpening = isOpening;
  }
}

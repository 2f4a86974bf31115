import { AUTO_REPEAT_MS } from '../keys/auto-repeat.js';

const GRACE_MS = 700;
const PAUSE_MS = 400;
/** After this long, only a key that is held down is still ignored. */
const PATIENCE_MS = 4000;

/** Keeps keys that were meant for a game from dismissing its result: it waits for the hands to stop. */
export class DismissGuard {
  readonly #endedAt: number;
  #lastKeyAt: number;
  #isLifted = false;

  constructor(now: number) {
    this.#endedAt = now;
    this.#lastKeyAt = now;
  }

  allows(now: number): boolean {
    const age = now - this.#endedAt;
    this.#isLifted ||=
      age >= GRACE_MS && now - this.#lastKeyAt >= (age < PATIENCE_MS ? PAUSE_MS : AUTO_REPEAT_MS);
    this.#lastKeyAt = now;
    return this.#isLifted;
  }
}

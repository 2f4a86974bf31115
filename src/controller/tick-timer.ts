import { TICKS_PER_SECOND } from '../engine/rules.js';

export const TICK_MS = 1000 / TICKS_PER_SECOND;

export function ticksIn(milliseconds: number): number {
  return Math.round((milliseconds * TICKS_PER_SECOND) / 1000);
}

/** A wake-up later than this means that the process or its terminal was stalled. */
const MAX_LATE_TICKS = 45;

export interface Clock {
  /** Monotonic milliseconds. */
  now(): number;
  /** Calls back once, unless the returned function is called first. */
  after(milliseconds: number, callback: () => void): () => void;
}

export const SYSTEM_CLOCK: Clock = {
  now: () => performance.now(),
  after(milliseconds, callback) {
    const timeout = setTimeout(callback, milliseconds);
    return () => clearTimeout(timeout);
  },
};

/** Turns monotonic time into due ticks. Ticks are counted from one origin, so late timers add no drift. */
export class TickTimer {
  readonly #clock: Clock;
  readonly #onWake: () => void;
  readonly #origin: number;
  #taken = 0;
  #wakeTick = Number.POSITIVE_INFINITY;
  #cancel: (() => void) | undefined;

  constructor(clock: Clock, onWake: () => void) {
    this.#clock = clock;
    this.#onWake = onWake;
    this.#origin = clock.now();
  }

  /** The ticks since the last call, or `stalled` in place of more than a player could have seen pass. */
  take(): number | 'stalled' {
    const now = Math.floor((this.#clock.now() - this.#origin) / TICK_MS);
    const due = now - this.#taken;
    this.#taken = now;
    return now > this.#wakeTick + MAX_LATE_TICKS ? 'stalled' : due;
  }

  /** Asks for one wake-up, so many ticks after the last `take`. Infinity stops the timer. */
  wakeIn(ticks: number): void {
    const wakeTick = this.#taken + Math.max(1, ticks);
    if (this.#cancel && wakeTick === this.#wakeTick) return;
    this.#cancel?.();
    this.#cancel = undefined;
    this.#wakeTick = wakeTick;
    if (!Number.isFinite(wakeTick)) return;
    const delay = Math.ceil(this.#origin + wakeTick * TICK_MS - this.#clock.now());
    this.#cancel = this.#clock.after(Math.max(1, delay), () => {
      this.#cancel = undefined;
      this.#onWake();
    });
  }
}

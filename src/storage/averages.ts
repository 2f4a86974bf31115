import type { Assist } from '../engine/match.js';
import type { Measure } from '../engine/rule-book.js';
import { figureOf, type RecordEntry } from './record-entry.js';

const SIZES = [5, 12, 50, 100];
const LARGEST = Math.max(...SIZES);

/** With these, a game is no fresh try at a deal left to chance, so an average leaves it out. */
const NO_ATTEMPT: readonly Assist[] = ['setup', 'chosen', 'repeat', 'late', 'counted', 'plain'];

/** A result, or null for an attempt that did not finish. That is worse than any result. */
export type Attempt = number | null;

/** The mean of so many attempts in a row, without the best and the worst twentieth. Null if a failure is left in. */
export interface Average {
  readonly figure: string;
  readonly of: number;
  readonly current: number | null;
  readonly best: number | null;
}

/** All that it takes to go on. */
export interface KeptAverages {
  readonly latest: Attempt[];
  /** One for each size. */
  readonly bests: Attempt[];
}

/** A game that was given up, lost or helped is a failure, so that neither way out of a bad one improves an average. */
export function attemptOf(entry: RecordEntry, { figure }: Measure): Attempt | undefined {
  if (entry.assists.some((assist) => NO_ATTEMPT.includes(assist))) return undefined;
  if (entry.ending !== 'won' || entry.assists.length > 0) return null;
  return figureOf(entry, figure);
}

/** Averages of the latest attempts. Each window is kept sorted, so that a long history is soon gone through. */
export class RollingAverages {
  readonly #latest: number[] = [];
  readonly #windows = SIZES.map((size) => ({ size, sorted: [] as number[], best: Number.POSITIVE_INFINITY }));

  constructor({ latest, bests }: KeptAverages = { latest: [], bests: [] }) {
    for (const attempt of latest) this.add(attempt);
    for (const [index, window] of this.#windows.entries()) window.best = bests[index] ?? window.best;
  }

  add(attempt: Attempt): void {
    const value = attempt ?? Number.POSITIVE_INFINITY;
    for (const window of this.#windows) {
      const { size, sorted } = window;
      // The newcomer takes the place of the one that leaves, and is then moved to its own.
      let at = sorted.length < size ? sorted.length : sorted.indexOf(this.#latest.at(-size) as number);
      for (; at > 0 && (sorted[at - 1] as number) > value; at--) sorted[at] = sorted[at - 1] as number;
      for (; at + 1 < sorted.length && (sorted[at + 1] as number) < value; at++)
        sorted[at] = sorted[at + 1] as number;
      sorted[at] = value;
      if (sorted.length === size) window.best = Math.min(window.best, trimmedMean(sorted));
    }
    if (this.#latest.push(value) > LARGEST) this.#latest.shift();
  }

  /** Those that there have been enough attempts for. */
  list(figure: string): Average[] {
    return this.#windows
      .filter(({ size, sorted }) => sorted.length === size)
      .map(({ size, sorted, best }) => ({
        figure,
        of: size,
        current: orFailure(trimmedMean(sorted)),
        best: orFailure(best),
      }));
  }

  get kept(): KeptAverages {
    return { latest: this.#latest.map(orFailure), bests: this.#windows.map(({ best }) => orFailure(best)) };
  }
}

function trimmedMean(sorted: readonly number[]): number {
  const dropped = Math.ceil(sorted.length / 20);
  let sum = 0;
  for (let index = dropped; index < sorted.length - dropped; index++) sum += sorted[index] as number;
  return sum / (sorted.length - 2 * dropped);
}

function orFailure(value: number): Attempt {
  return Number.isFinite(value) ? value : null;
}

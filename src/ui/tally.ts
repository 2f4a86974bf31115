import * as v from 'valibot';
import type { Ending } from '../engine/match.js';
import type { Outcome } from '../engine/rules.js';
import type { Store } from '../storage/store.js';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const STORED = v.object({ series: v.string(), won: count, lost: count, draw: count });

/** Wins and draws over a run of games of one kind, which is a series. */
export class Tally {
  readonly #memory: Store['memory'];
  readonly #game: string;
  #counts: v.InferOutput<typeof STORED> = { series: '', won: 0, lost: 0, draw: 0 };

  constructor(memory: Store['memory'], game: string) {
    this.#memory = memory;
    this.#game = game;
  }

  of(outcome: Outcome): number {
    return this.#counts[outcome];
  }

  /** Starts from nothing unless the game carries on a series: the one on screen, or the one that it was saved in. */
  join(series: string, isResumed: boolean): void {
    if (series === this.#counts.series) return;
    const stored = v.safeParse(STORED, this.#memory.get(this.#game, 'tally'));
    const isCarriedOn = isResumed && stored.success && stored.output.series === series;
    this.#counts = isCarriedOn ? stored.output : { series, won: 0, lost: 0, draw: 0 };
    if (stored.success && !isCarriedOn) this.#memory.set(this.#game, 'tally', this.#counts);
  }

  /** Only a game that was played out counts. */
  add(outcome: Ending | undefined, games: 1 | -1): void {
    if (!outcome || outcome === 'ended') return;
    this.#counts = { ...this.#counts, [outcome]: Math.max(0, this.#counts[outcome] + games) };
    this.#memory.set(this.#game, 'tally', this.#counts);
  }
}

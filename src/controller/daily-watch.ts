import { isDeepStrictEqual } from 'node:util';
import { type Match, type ReadonlyMatch, startMatch } from '../engine/match.js';
import { range } from '../engine/numbers.js';
import { unwrap } from '../engine/result.js';
import { dealDaily, utcDate } from './daily.js';
import type { ControllerServices, PlayableGame } from './playable-game.js';
import { noteWatched } from './try-marks.js';

/** Counts it as help with today's daily game if a line that is being analysed passes through its position. */
export class DailyWatch {
  readonly #game: PlayableGame;
  readonly #services: ControllerServices;
  #today: { readonly date: string; readonly dealt: Promise<Match | undefined> } | undefined;
  #seen: unknown;
  #noted: Match | undefined;

  constructor(game: PlayableGame, services: ControllerServices) {
    this.#game = game;
    this.#services = services;
  }

  /** Call it before asking about the position: the solver works in order, so no verdict comes before the note. */
  see({ state, options, seed, log }: ReadonlyMatch): void {
    const game = this.#game;
    if (!game.daily || state === this.#seen) return;
    this.#seen = state;
    const moves = log.map(({ move }) => move);
    const deals = range(0, moves.length).map((count) => game.dealOf?.(options, seed, moves.slice(0, count)));
    void this.#daily().then((daily) => {
      if (!daily || daily === this.#noted) return;
      const deal = game.dealOf?.(daily.options, daily.seed, []) ?? daily.seed;
      if (!deals.some((each) => isDeepStrictEqual(each ?? seed, deal))) return;
      this.#noted = daily;
      noteWatched(this.#services.store, game, daily, ['analysis']);
    });
  }

  #daily(): Promise<Match | undefined> {
    const date = utcDate(new Date());
    if (this.#today?.date === date) return this.#today.dealt;
    const dealt = dealDaily(this.#game, date, this.#services.solver.client).then(
      ({ options, seed }) => unwrap(startMatch(this.#game.rules, options, seed)),
      () => {
        // The worker died, so the next look asks again, even at this position.
        this.#today = undefined;
        this.#seen = undefined;
        return undefined;
      },
    );
    this.#today = { date, dealt };
    return dealt;
  }
}

import type { ReadonlyMatch } from '../engine/match.js';
import { type Occasion, type Recording, toRecording } from '../engine/recording.js';
import { unwrap } from '../engine/result.js';
import type { Measure, RuleBook } from '../engine/rule-book.js';
import { findGame, rulesFor } from '../engine/rule-book.js';
import type { Average } from './averages.js';
import type { Bests } from './bests.js';
import { datedName } from './file-names.js';
import { categoryKey, type RecordEntry } from './record-entry.js';
import type { LoadedRecording } from './recording-file.js';
import type { AddedReplay, Replays } from './replays.js';
import type { DailyStreak } from './summary.js';
import { type CategorySummary, dailyStreak, streakDayOf, summarise } from './summary.js';

/** What a finished game did to the records. */
export interface Ranking {
  /** The figures in which it set one. */
  readonly newBests: readonly string[];
  /** For a daily game that counts towards it. */
  readonly streak: number | undefined;
}

/** What the finished games add up to. */
export class Records {
  readonly #replays: Replays;
  readonly #bests: Bests;
  readonly #games: readonly RuleBook[];
  readonly #keepUnwritten: (recording: Recording) => void;

  constructor(
    replays: Replays,
    bests: Bests,
    games: readonly RuleBook[],
    keepUnwritten: (recording: Recording) => void,
  ) {
    this.#replays = replays;
    this.#bests = bests;
    this.#games = games;
    this.#keepUnwritten = keepUnwritten;
  }

  /** Keeps a finished game. If many replays must be counted first, its ranking is empty and goes to `onLateRanking`. */
  add(
    match: ReadonlyMatch,
    occasion: Occasion,
    onLateRanking?: (ranking: Ranking) => void,
  ): AddedReplay & Ranking {
    const recording = toRecording(match, occasion);
    if (!recording.result) throw new Error('Only a finished game can join the records.');
    let ranking: Ranking = { newBests: [], streak: undefined };
    let isLate = false;
    const added = this.#bests.add(
      () => this.#replays.add(recording, datedName(recording.game, new Date())),
      (entry, newBests, datesWon) => {
        const day = streakDayOf(entry);
        ranking = { newBests, streak: day ? dailyStreak(datesWon, day).streak : undefined };
        if (isLate) onLateRanking?.(ranking);
      },
    );
    isLate = true;
    if (!added.isWritten) this.#keepUnwritten(recording);
    return { ...added, ...ranking };
  }

  /** Oldest first. */
  list(game: string): RecordEntry[] {
    return this.#replays.entries().filter((entry) => entry.game === game);
  }

  /** The most recently played first. */
  summary(game: string): CategorySummary[] {
    return [...summarise(this.list(game), this.#games).values()];
  }

  /** The headline best for these options. It takes the same short time however many games are stored. */
  best(game: string, options: unknown, revision?: number): { measure: Measure; value: number } | undefined {
    const { key, measures: [measure] = [] } = this.#categoryOf(game, options, revision) ?? {};
    const value = key === undefined ? undefined : this.#bests.headline(key);
    return measure && value !== undefined ? { measure, value } : undefined;
  }

  /** The path of the replay of `best`, as quickly. */
  fileOfBest(game: string, options: unknown, revision?: number): string | undefined {
    const category = this.#categoryOf(game, options, revision);
    const name = category && this.#bests.holder(category.key);
    return name && this.#replays.pathOf(name);
  }

  /** The rolling averages for these options, as quickly as `best`. */
  averages(game: string, options: unknown): Average[] {
    const category = this.#categoryOf(game, options);
    const measure = category?.measures.find(({ isAveraged }) => isAveraged);
    return category && measure ? this.#bests.averagesOf(category.key).list(measure.figure) : [];
  }

  /** It never waits: while the replays are being counted, this is the streak as it was last known. */
  daily(game: string, today: string): DailyStreak {
    return dailyStreak(this.#bests.dailiesOf(game), today);
  }

  /** As `daily`, but exact, however long the count takes. */
  countedDaily(game: string, today: string): DailyStreak {
    return dailyStreak(this.#bests.countedDailiesOf(game), today);
  }

  /** The last games that were finished from `since` on. It reads no more than these. */
  latest(game: string, since: Date): Recording[] {
    return this.#replays.latest(game, since).map(({ recording }) => recording);
  }

  /** Plays a replay through the rules. One that is gone or damaged gives a notice instead. */
  open(entry: Pick<RecordEntry, 'file'>): LoadedRecording | undefined {
    return this.#replays.open(entry);
  }

  #categoryOf(
    game: string,
    options: unknown,
    revision?: number,
  ): { key: string; measures: readonly Measure[] } | undefined {
    const latest = findGame(this.#games, game)?.rules.revision ?? 1;
    const { rules, standings } = unwrap(rulesFor(this.#games, game, revision ?? latest));
    const parsed = rules.parseOptions(options);
    if (!parsed.ok) return undefined;
    return {
      key: categoryKey(game, standings.category(parsed.value)),
      measures: standings.measures(parsed.value),
    };
  }
}

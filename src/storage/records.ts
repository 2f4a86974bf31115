import * as v from 'valibot';
import type { ReadonlyMatch } from '../engine/match.js';
import { type Occasion, type Recording, toRecording } from '../engine/recording.js';
import { unwrap } from '../engine/result.js';
import type { Measure, RuleBook } from '../engine/rule-book.js';
import { findGame, rulesFor } from '../engine/rule-book.js';
import type { Disk } from './disk.js';
import { datedName } from './file-names.js';
import { JsonFile } from './json-file.js';
import { categoryKey, type RecordEntry } from './record-entry.js';
import type { LoadedRecording } from './recording-file.js';
import type { Replays } from './replays.js';
import type { DailyStreak } from './summary.js';
import { type CategorySummary, dailyStreak, summarise } from './summary.js';

/** The headline best of each category, true for as long as the replays' folder keeps its stamp. */
const BESTS = v.object({ stamp: v.string(), bests: v.record(v.string(), v.number()) });

type Bests = Readonly<Record<string, number>>;

/** What the finished games add up to. */
export class Records {
  readonly #replays: Replays;
  readonly #games: readonly RuleBook[];
  readonly #bestsFile: JsonFile<v.InferOutput<typeof BESTS>>;
  readonly #keepUnwritten: (recording: Recording) => void;
  #cached: { stamp: string | undefined; bests: Bests } | undefined;

  constructor(
    disk: Disk,
    bestsPath: string,
    replays: Replays,
    games: readonly RuleBook[],
    keepUnwritten: (recording: Recording) => void,
  ) {
    this.#replays = replays;
    this.#games = games;
    this.#bestsFile = new JsonFile(disk, bestsPath, BESTS);
    this.#keepUnwritten = keepUnwritten;
  }

  /** Keeps a finished game. `newBests` names the figures in which it set a record. Unless `isWritten`, its replay is not on disk. */
  add(
    match: ReadonlyMatch,
    occasion: Occasion,
  ): { entry: RecordEntry; isWritten: boolean; newBests: string[] } {
    const recording = toRecording(match, occasion);
    if (!recording.result) throw new Error('Only a finished game can join the records.');
    const { entry, isWritten } = this.#replays.add(recording, datedName(recording.game, new Date()));
    if (!isWritten) this.#keepUnwritten(recording);
    const bests = this.#recount().get(categoryKey(entry.game, entry.category))?.bests ?? [];
    return {
      entry,
      isWritten,
      newBests: bests.filter((best) => best.entry === entry).map((best) => best.measure.figure),
    };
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
    const latest = findGame(this.#games, game)?.rules.revision ?? 1;
    const { rules, standings } = unwrap(rulesFor(this.#games, game, revision ?? latest));
    const parsed = rules.parseOptions(options);
    if (!parsed.ok) return undefined;
    const [measure] = standings.measures(parsed.value);
    const value = this.#bests()[categoryKey(game, standings.category(parsed.value))];
    return measure && value !== undefined ? { measure, value } : undefined;
  }

  daily(game: string, today: string): DailyStreak {
    return dailyStreak(this.list(game), today);
  }

  /** Plays a replay through the rules. One that is gone or damaged gives a notice instead. */
  open(entry: RecordEntry): LoadedRecording | undefined {
    return this.#replays.open(entry);
  }

  #bests(): Bests {
    const { stamp } = this.#replays;
    this.#cached ??= this.#bestsFile.read();
    if (!this.#cached || this.#cached.stamp !== stamp) this.#recount();
    return this.#cached?.bests ?? {};
  }

  #recount(): Map<string, CategorySummary> {
    // Taken first, so that a game which another copy adds meanwhile makes the cache stale, not wrong.
    const { stamp } = this.#replays;
    const summaries = summarise(this.#replays.entries(), this.#games);
    const bests: Record<string, number> = {};
    for (const [key, summary] of summaries) {
      const [best] = summary.bests;
      if (best && best.measure === summary.measures[0]) bests[key] = best.value;
    }
    this.#cached = { stamp, bests };
    if (stamp && summaries.size > 0) this.#bestsFile.update(() => ({ stamp, bests }));
    return summaries;
  }
}

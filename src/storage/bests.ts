import { basename } from 'node:path';
import * as v from 'valibot';
import type { Measure, RuleBook } from '../engine/rule-book.js';
import { findGame } from '../engine/rule-book.js';
import { attemptOf, RollingAverages } from './averages.js';
import type { Disk } from './disk.js';
import { FILES_AT_ONCE, removeQuietly } from './file-names.js';
import { JsonFile } from './json-file.js';
import { categoryKey, firstEndings, oldestFirst, type RecordEntry } from './record-entry.js';
import type { AddedReplay, Replays } from './replays.js';
import { countedValue, isBetter, measuresOf, streakDayOf } from './summary.js';

const NUMBERS = v.record(v.string(), v.number());

const ATTEMPTS = v.array(v.nullable(v.number()));

const STORED = v.object({
  stamp: v.string(),
  /** The headline best of each category. A file of format 1 need have nothing more. */
  bests: NUMBERS,
  /** Each category's best in every figure. */
  figures: v.optional(v.record(v.string(), NUMBERS)),
  /** The name of the replay that holds each headline best. */
  holders: v.optional(v.record(v.string(), v.string())),
  /** The dates that count for each game's streak. */
  dailies: v.optional(v.record(v.string(), v.array(v.string()))),
  /** For each category that has rolling averages. */
  averages: v.optional(v.record(v.string(), v.object({ latest: ATTEMPTS, bests: ATTEMPTS }))),
  /** How many replays there are. */
  replays: v.optional(v.number()),
});

/** True for as long as the replays' folder keeps its stamp. */
type Tally = Required<Omit<v.InferOutput<typeof STORED>, 'stamp'>> & { stamp: string | undefined };

type Known = Pick<Tally, 'bests' | 'holders' | 'dailies'>;

const SLICE_MS = 6;

/** The best results and the dailies won, kept up game by game so that no screen waits for the replays. */
export class Bests {
  readonly #path: string;
  readonly #file: JsonFile<v.InferOutput<typeof STORED>>;
  readonly #replays: Replays;
  readonly #games: readonly RuleBook[];
  readonly #measures = new Map<string, readonly Measure[]>();
  #tally = emptyTally(undefined);
  /** The rest of a count that is under way. */
  #counting: Iterator<undefined> | undefined;
  /** The games that ended during it, each with the name of its replay if that is new. */
  readonly #waiting: { readonly name: string | undefined; rank(): void }[] = [];
  #lastKnown: Known = this.#tally;

  constructor(disk: Disk, path: string, replays: Replays, games: readonly RuleBook[]) {
    this.#path = path;
    this.#file = new JsonFile(disk, path, STORED);
    this.#replays = replays;
    this.#games = games;
  }

  /** While a count is under way, this is the best as it was last known. */
  headline(category: string): number | undefined {
    return this.#known().bests[category];
  }

  /** The name of the replay that `headline` comes from. */
  holder(category: string): string | undefined {
    return this.#known().holders[category];
  }

  /** There are none while a count is under way. */
  averagesOf(category: string): RollingAverages {
    this.#refresh();
    return new RollingAverages(this.#counting ? undefined : this.#tally.averages[category]);
  }

  /** While a count is under way, these are the dates as they were last known. */
  dailiesOf(game: string): readonly string[] {
    return this.#known().dailies[game] ?? [];
  }

  /** As `dailiesOf`, but it waits for any count. */
  countedDailiesOf(game: string): readonly string[] {
    // One that began earlier may be out of date by now.
    this.#countOn();
    this.#refresh();
    this.#countOn();
    return this.#tally.dailies[game] ?? [];
  }

  /** Takes in the replay that `write` adds. `onRanked` is called at once, or else when the count ends. */
  add(
    write: () => AddedReplay,
    onRanked: (entry: RecordEntry, newBests: string[], datesWon: readonly string[]) => void,
  ): AddedReplay {
    this.#refresh();
    const tally = this.#tally;
    const wasTrue = tally.stamp === this.#replays.stamp;
    const added = write();
    tally.stamp = wasTrue ? this.#replays.stamp : undefined;
    if (added.isNew) tally.replays++;
    const rank = (): void => {
      const newBests = added.isNew ? this.#take(added.entry) : [];
      if (added.isNew) Array.from(this.#average([added.entry]));
      this.#save();
      void this.#check();
      onRanked(added.entry, newBests, tally.dailies[added.entry.game] ?? []);
    };
    if (this.#counting)
      this.#waiting.push({ name: added.isNew ? basename(added.entry.file) : undefined, rank });
    else rank();
    return added;
  }

  #known(): Known {
    this.#refresh();
    return this.#counting ? this.#lastKnown : this.#tally;
  }

  #refresh(): void {
    // Taken first, so that a game which another copy adds meanwhile makes the tally stale, not wrong.
    const { stamp } = this.#replays;
    if (this.#counting || (stamp !== undefined && stamp === this.#tally.stamp)) return;
    const stored = this.#file.read();
    const { bests, figures, holders, dailies, averages, replays } = stored ?? this.#tally;
    if (
      stored &&
      stored.stamp === stamp &&
      figures &&
      holders &&
      dailies &&
      averages &&
      replays !== undefined
    ) {
      this.#tally = { stamp, bests, figures, holders, dailies, averages, replays };
      return;
    }
    this.#lastKnown = { bests, holders: holders ?? {}, dailies: dailies ?? this.#tally.dailies };
    this.#tally = emptyTally(stamp);
    this.#counting = this.#count();
    this.#countBetweenFrames(0);
  }

  /** It pauses only in a large folder. */
  *#count(): Generator<undefined, void> {
    const listed: string[] = [];
    for (const name of this.#replays.names()) if (listed.push(name) > FILES_AT_ONCE) yield;
    const names = listed.filter((name) => !this.#waiting.some((game) => game.name === name));
    this.#tally.replays += names.length;
    // Averages need the games in order, and an hour's games are sorted in no time.
    const hours = new Map<string, RecordEntry[]>();
    for (const entry of firstEndings(this.#replays.entriesOf(names))) {
      if (entry) {
        this.#take(entry);
        const hour = entry.finishedAt.slice(0, '2026-01-31T18'.length);
        if (!hours.get(hour)?.push(entry)) hours.set(hour, [entry]);
      }
      if (listed.length > FILES_AT_ONCE) yield;
    }
    for (const _ of this.#average(inOrder(hours))) if (listed.length > FILES_AT_ONCE) yield;
  }

  /** Takes entries oldest first, and pauses at each. */
  *#average(entries: Iterable<RecordEntry>): Generator<undefined, void> {
    const { averages } = this.#tally;
    const changed = new Map<string, RollingAverages>();
    for (const entry of entries) {
      const key = categoryKey(entry.game, entry.category);
      const measure = this.#measures.get(key)?.find(({ isAveraged }) => isAveraged);
      const attempt = measure && attemptOf(entry, measure);
      if (attempt !== undefined) {
        const rolling = changed.get(key) ?? new RollingAverages(averages[key]);
        rolling.add(attempt);
        changed.set(key, rolling);
      }
      yield;
    }
    for (const [key, { kept }] of changed) averages[key] = kept;
  }

  #countBetweenFrames(milliseconds: number): void {
    this.#countOn(performance.now() + milliseconds);
    if (this.#counting) setTimeout(() => this.#countBetweenFrames(SLICE_MS)).unref();
  }

  #countOn(deadline = Number.POSITIVE_INFINITY): void {
    if (!this.#counting) return;
    while (!this.#counting.next().done) if (performance.now() >= deadline) return;
    this.#counting = undefined;
    if (this.#waiting.length === 0) this.#save();
    for (const { rank } of this.#waiting.splice(0)) rank();
  }

  /** Returns the figures in which the game is the best so far. */
  #take(entry: RecordEntry): string[] {
    const { bests, figures, holders, dailies } = this.#tally;
    const { game, category } = entry;
    const day = streakDayOf(entry);
    if (day && !dailies[game]?.includes(day)) dailies[game] = [...(dailies[game] ?? []), day];
    const key = categoryKey(game, category);
    const measures = this.#measures.get(key) ?? measuresOf(findGame(this.#games, game) as RuleBook, category);
    this.#measures.set(key, measures);
    return measures.flatMap((measure, place) => {
      const value = countedValue(entry, measure);
      if (value === undefined || !isBetter(value, figures[key]?.[measure.figure], measure)) return [];
      figures[key] = { ...figures[key], [measure.figure]: value };
      if (place === 0) [bests[key], holders[key]] = [value, basename(entry.file)];
      return measure.figure;
    });
  }

  #save(): void {
    const { stamp, ...tally } = this.#tally;
    if (stamp && tally.replays > 0) this.#file.update(() => ({ stamp, ...tally }));
  }

  /** A replay that another copy added during the write of ours hides behind the same stamp. */
  async #check(): Promise<void> {
    const tally = this.#tally;
    const { stamp } = tally;
    const count = await this.#replays.countInBackground();
    if (stamp === undefined || stamp !== this.#replays.stamp || count === tally.replays) return;
    tally.stamp = undefined;
    removeQuietly(this.#path);
  }
}

function* inOrder(hours: ReadonlyMap<string, RecordEntry[]>): Generator<RecordEntry> {
  for (const hour of [...hours.keys()].sort()) yield* hours.get(hour)?.sort(oldestFirst) ?? [];
}

function emptyTally(stamp: string | undefined): Tally {
  return { stamp, bests: {}, figures: {}, holders: {}, dailies: {}, averages: {}, replays: 0 };
}

import type { Assist, Ending } from '../engine/match.js';
import type { Recording } from '../engine/recording.js';
import { ok, type Result } from '../engine/result.js';
import type { Category, RuleBook } from '../engine/rule-book.js';
import { rulesFor } from '../engine/rule-book.js';
import type { Figures } from '../engine/rules.js';
import { digestOf } from './history.js';

/** A finished game's result, without its moves. */
export interface RecordEntry {
  /** The full path of its replay. */
  readonly file: string;
  readonly game: string;
  /** Of its game's rules, unless that is the first. */
  readonly revision?: number;
  /** An ISO 8601 time, in UTC. */
  readonly finishedAt: string;
  readonly category: Category;
  readonly ending: Ending;
  readonly ticks: number;
  readonly figures: Figures;
  /** Includes `setup` for a position that the player chose. */
  readonly assists: readonly Assist[];
  readonly daily?: string;
  /** A digest of its `id` and its deal, which copies of the replay share. */
  readonly identity?: string;
}

/** Undefined for a game that is not finished. */
export function toEntry(
  recording: Recording,
  file: string,
  time: Date,
  games: readonly RuleBook[],
): Result<RecordEntry | undefined> {
  const { id, game, seed, result, ticks, daily } = recording;
  const revision = rulesFor(games, game, recording.revision);
  if (!revision.ok) return revision;
  const { rules, standings } = revision.value;
  const options = rules.parseOptions(recording.options);
  if (!options.ok) return options;
  if (!result) return ok(undefined);
  const assists = new Set(recording.assists);
  if (standings.isSetUp(options.value)) assists.add('setup');
  return ok({
    file,
    game,
    ...(recording.revision > 1 && { revision: recording.revision }),
    finishedAt: time.toISOString(),
    category: standings.category(options.value),
    ending: result.ending,
    ticks,
    figures: result.figures,
    assists: [...assists],
    ...(daily && { daily }),
    ...(id && { identity: digestOf([id, game, seed, options.value]) }),
  });
}

export function figureOf(entry: RecordEntry, figure: string): number | undefined {
  return figure === 'ticks' ? entry.ticks : entry.figures[figure];
}

/** The first ending of each game, in no order. It gives nothing at each step until it has seen them all. */
export function* firstEndings(
  entries: Iterable<RecordEntry | undefined>,
): Generator<RecordEntry | undefined, void> {
  const firsts = new Map<string, RecordEntry>();
  for (const entry of entries) {
    if (entry && !entry.assists.includes('counted')) {
      const key = entry.identity ?? entry.file;
      const other = firsts.get(key);
      if (!other || oldestFirst(entry, other) < 0) firsts.set(key, entry);
    }
    yield;
  }
  yield* firsts.values();
}

export function oldestFirst(a: RecordEntry, b: RecordEntry): number {
  return compareText(a.finishedAt, b.finishedAt) || compareText(a.file, b.file);
}

/** The same text for the same category, whatever the order of its options. */
export function formatCategory(category: Category): string {
  const options = Object.keys(category).map((name) => `${name}=${category[name]}`);
  return options.sort().join(' ');
}

export function categoryKey(game: string, category: Category): string {
  return `${game} ${formatCategory(category)}`.trimEnd();
}

function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

import type { Assist, Ending } from '../engine/match.js';
import type { Recording } from '../engine/recording.js';
import { ok, type Result } from '../engine/result.js';
import type { Category, RuleBook } from '../engine/rule-book.js';
import { rulesFor } from '../engine/rule-book.js';
import type { Figures } from '../engine/rules.js';

/** A finished game's result, without its moves. */
export interface RecordEntry {
  /** The full path of its replay. */
  readonly file: string;
  readonly game: string;
  /** An ISO 8601 time, in UTC. */
  readonly finishedAt: string;
  readonly category: Category;
  readonly ending: Ending;
  readonly ticks: number;
  readonly figures: Figures;
  /** Includes `setup` for a position that the player chose. */
  readonly assists: readonly Assist[];
  readonly daily?: string;
}

/** Undefined for a game that is not finished. */
export function toEntry(
  recording: Recording,
  file: string,
  time: Date,
  games: readonly RuleBook[],
): Result<RecordEntry | undefined> {
  const { game, result, ticks, daily } = recording;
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
    finishedAt: time.toISOString(),
    category: standings.category(options.value),
    ending: result.ending,
    ticks,
    figures: result.figures,
    assists: [...assists],
    ...(daily && { daily }),
  });
}

/** The same text for the same category, whatever the order of its options. */
export function formatCategory(category: Category): string {
  const options = Object.keys(category).map((name) => `${name}=${category[name]}`);
  return options.sort().join(' ');
}

export function categoryKey(game: string, category: Category): string {
  return `${game} ${formatCategory(category)}`.trimEnd();
}

import { GAMES, type GameName } from '../engine/games.js';
import type { Assist, Ending } from '../engine/match.js';
import type { Recording } from '../engine/recording.js';
import { recordedGame } from '../engine/restore.js';
import { ok, type Result } from '../engine/result.js';
import type { Figures } from '../engine/rules.js';

/** The options that two games must share to be compared. */
export type Category = Readonly<Record<string, string | number>>;

/** A finished game's result, without its moves. */
export interface RecordEntry {
  /** The full path of its replay. */
  readonly file: string;
  readonly game: GameName;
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
export function toEntry(recording: Recording, file: string, time: Date): Result<RecordEntry | undefined> {
  const { result, ticks, daily } = recording;
  const game = recordedGame(recording);
  if (!game.ok) return game;
  const { rules, standings } = GAMES[game.value];
  const options = rules.parseOptions(recording.options);
  if (!options.ok) return options;
  if (!result) return ok(undefined);
  const assists = new Set(recording.assists);
  if (standings.isSetUp(options.value)) assists.add('setup');
  return ok({
    file,
    game: game.value,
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
export function categoryKey(game: GameName, category: Category): string {
  const options = Object.keys(category).map((name) => `${name}=${category[name]}`);
  return [game, ...options.sort()].join(' ');
}

import * as v from 'valibot';
import type { Assist } from '../engine/match.js';
import { ASSISTS } from '../engine/match.js';
import { dailySeed } from '../engine/recording.js';
import type { Store } from '../storage/store.js';
import type { SolverClient } from '../worker/client.js';
import type { PlayableGame } from './playable-game.js';

const STORED = v.object({ date: v.string(), assists: v.array(v.picklist(ASSISTS)) });

/** `2026-01-31` */
export function utcDate(time: Date): string {
  return time.toISOString().slice(0, 10);
}

/** The game that everyone gets on a UTC date. Rejects if the solver's worker dies. */
export async function dealDaily(
  game: PlayableGame,
  date: string,
  solver: SolverClient,
): Promise<{ options: unknown; seed: string }> {
  return { options: await game.daily?.(date, solver), seed: dailySeed(date) };
}

/**
 * Adds to the help that a day's challenge has been played with, and returns all of it.
 * This is what keeps dealing it again from washing the marks off.
 */
export function noteDailyHelp(
  memory: Store['memory'],
  game: string,
  date: string,
  help: readonly Assist[],
): readonly Assist[] {
  const stored = v.safeParse(STORED, memory.get(game, 'dailyHelp'));
  // A game from an earlier day must not take today's place.
  if (stored.success && stored.output.date > date) return help;
  const known = stored.success && stored.output.date === date ? stored.output.assists : [];
  const assists = [...new Set([...known, ...help])];
  if (assists.length > known.length) memory.set(game, 'dailyHelp', { date, assists });
  return assists;
}

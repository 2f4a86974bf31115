import { dailySeed } from '../engine/recording.js';
import type { SolverClient } from '../worker/client.js';
import type { PlayableGame } from './playable-game.js';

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

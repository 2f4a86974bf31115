import { dailySeed } from '../engine/recording.js';
import { type DateProblem, fail, ok, type Result } from '../engine/result.js';
import type { SolverClient } from '../worker/client.js';
import type { PlayableGame } from './playable-game.js';

/** `2026-01-31` */
export function utcDate(time: Date): string {
  return time.toISOString().slice(0, 10);
}

/** A UTC date up to today's, typed year first. */
export function readPastDate(typed: string): Result<string, DateProblem> {
  const [, year, month = '', day = ''] =
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(typed.normalize('NFKC').trim()) ?? [];
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const today = utcDate(new Date());
  // A day past the end of its month is read as one of the next.
  if (!year || new Date(date).toJSON()?.startsWith(date) !== true)
    return fail({ code: 'notADate', value: typed, today });
  return date > today ? fail({ code: 'futureDate', value: date, today }) : ok(date);
}

/** The game that everyone gets on a UTC date. Rejects if the solver's worker dies. */
export async function dealDaily(
  game: PlayableGame,
  date: string,
  solver: SolverClient,
): Promise<{ options: unknown; seed: string }> {
  return { options: await game.daily?.(date, solver), seed: dailySeed(date) };
}

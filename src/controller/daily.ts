import type { GameName } from '../engine/games.js';
import { dailySeed } from '../engine/recording.js';
import type { SolverClient } from '../worker/client.js';

type DailyOptions = (date: string, solver: SolverClient) => Promise<unknown>;

const DAILY_OPTIONS: Readonly<Record<GameName, DailyOptions>> = {
  tetris: async () => ({ mode: 'sprint' }),
  connect4: (date, solver) =>
    new Promise((onAnswer, onFailure) =>
      solver.run('connect4', 'dailyPuzzle', { date }, { onAnswer, onFailure }),
    ),
  sixteen: async () => ({ rows: 4, cols: 4 }),
};

/** `2026-01-31` */
export function utcDate(time: Date): string {
  return time.toISOString().slice(0, 10);
}

/** The game that everyone gets on a UTC date. Rejects if the solver's worker dies. */
export async function dealDaily(
  game: GameName,
  date: string,
  solver: SolverClient,
): Promise<{ options: unknown; seed: string }> {
  return { options: await DAILY_OPTIONS[game](date, solver), seed: dailySeed(date) };
}

import type { RecordEntry } from './record-entry.js';

export interface DailyStreak {
  readonly streak: number;
  readonly longest: number;
  readonly doneToday: boolean;
}

const DAY_MS = 24 * 3600 * 1000;

/** Counts the dailies won without help. A streak lives until a whole UTC day is missed. */
export function dailyStreak(entries: readonly RecordEntry[], today: string): DailyStreak {
  const won = entries.filter(({ ending, assists }) => ending === 'won' && assists.length === 0);
  const days = new Set(won.map(({ daily }) => dayNumber(daily ?? '')).filter(Number.isInteger));
  const runEndingOn = new Map<number, number>();
  for (const day of [...days].sort((a, b) => a - b))
    runEndingOn.set(day, (runEndingOn.get(day - 1) ?? 0) + 1);
  const now = dayNumber(today);
  return {
    streak: runEndingOn.get(now) ?? runEndingOn.get(now - 1) ?? 0,
    longest: [...runEndingOn.values()].reduce((longest, run) => Math.max(longest, run), 0),
    doneToday: days.has(now),
  };
}

function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

import { isDeepStrictEqual } from 'node:util';
import type { Category, Measure, RuleBook } from '../engine/rule-book.js';
import { findGame, revisionsOf } from '../engine/rule-book.js';
import { type Average, attemptOf, RollingAverages } from './averages.js';
import { categoryKey, figureOf, type RecordEntry } from './record-entry.js';

export interface Best {
  readonly measure: Measure;
  readonly value: number;
  readonly entry: RecordEntry;
}

export interface CategorySummary {
  readonly category: Category;
  /** The headline measure comes first. */
  readonly measures: readonly Measure[];
  readonly played: number;
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
  /** The playing time of all its games. */
  readonly ticks: number;
  /** In the order of `measures`, without those that no game counts for. */
  readonly bests: readonly Best[];
  /** The headline measure of each game that counts, oldest first. */
  readonly progress: readonly number[];
  /** Of the measure that is averaged, if there is one. */
  readonly averages: readonly Average[];
  /** Every game, newest first. */
  readonly recent: readonly RecordEntry[];
}

/** Takes entries oldest first, and gives their categories by key, the most recently played first. */
export function summarise(
  entries: readonly RecordEntry[],
  games: readonly RuleBook[],
): Map<string, CategorySummary> {
  const groups = new Map<string, RecordEntry[]>();
  for (const entry of entries.toReversed()) {
    const key = categoryKey(entry.game, entry.category);
    const group = groups.get(key);
    if (group) group.push(entry);
    else groups.set(key, [entry]);
  }
  return new Map([...groups].map(([key, recent]) => [key, summariseCategory(recent, games)]));
}

function summariseCategory(recent: readonly RecordEntry[], games: readonly RuleBook[]): CategorySummary {
  const { game, category } = recent[0] as RecordEntry;
  const measures = measuresOf(findGame(games, game) as RuleBook, category);
  const [headline] = measures;
  const entries = recent.toReversed();
  const count = (ending: string): number => entries.filter((entry) => entry.ending === ending).length;
  return {
    category,
    measures,
    played: entries.length,
    won: count('won'),
    lost: count('lost'),
    drawn: count('draw'),
    ticks: entries.reduce((sum, entry) => sum + entry.ticks, 0),
    bests: measures.flatMap((measure) => findBest(entries, measure) ?? []),
    progress: headline ? entries.flatMap((entry) => countedValue(entry, headline) ?? []) : [],
    averages: averagesOf(entries, measures),
    recent,
  };
}

function averagesOf(entries: readonly RecordEntry[], measures: readonly Measure[]): Average[] {
  const measure = measures.find(({ isAveraged }) => isAveraged);
  if (!measure) return [];
  const rolling = new RollingAverages();
  for (const entry of entries) {
    const attempt = attemptOf(entry, measure);
    if (attempt !== undefined) rolling.add(attempt);
  }
  return rolling.list(measure.figure);
}

/** By the latest revision that has this very category. */
export function measuresOf(game: RuleBook, category: Category): readonly Measure[] {
  for (const { rules, standings } of revisionsOf(game).reverse()) {
    const options = rules.parseOptions(category);
    if (options.ok && isDeepStrictEqual(standings.category(options.value), category))
      return standings.measures(options.value);
  }
  return [];
}

/** Of two equal results, the earlier keeps the record. */
function findBest(entries: readonly RecordEntry[], measure: Measure): Best | undefined {
  let best: Best | undefined;
  for (const entry of entries) {
    const value = countedValue(entry, measure);
    if (value !== undefined && isBetter(value, best?.value, measure)) best = { measure, value, entry };
  }
  return best;
}

export function isBetter(value: number, other: number | undefined, { best }: Measure): boolean {
  return other === undefined || (best === 'highest' ? value > other : value < other);
}

/** Undefined if the game does not count for this measure. */
export function countedValue(entry: RecordEntry, { figure, best, needsWin }: Measure): number | undefined {
  if (entry.assists.length > 0 || (needsWin && entry.ending !== 'won')) return undefined;
  const value = figureOf(entry, figure);
  // Scoring nothing is no record, even the first time.
  return best === 'highest' && value === 0 ? undefined : value;
}

export interface DailyStreak {
  readonly streak: number;
  readonly longest: number;
  readonly doneToday: boolean;
}

const DAY_MS = 24 * 3600 * 1000;

/** The date of a daily that was won on its day and without help, at whichever try. */
export function streakDayOf({ daily, ending, assists }: RecordEntry): string | undefined {
  return ending === 'won' && assists.every((assist) => assist === 'repeat') ? daily : undefined;
}

/** A streak lives until a whole UTC day is missed. */
export function dailyStreak(datesWon: readonly string[], today: string): DailyStreak {
  const days = new Set(datesWon.map(dayNumber).filter(Number.isInteger));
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

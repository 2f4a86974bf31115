import type { Match } from '../../../engine/match.js';
import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import { formatNumber, formatTicks } from '../../../i18n/numbers.js';
import type { Summary } from '../../../ui/game-ui.js';
import type { Preferences } from '../../../ui/preferences.js';
import type { Goal, ModeName } from '../engine/modes.js';
import { RACES } from '../engine/modes.js';
import { progressOf, type TetrisState, type Well } from '../engine/state.js';
import { TEXT } from '../text/index.js';

export type StatName =
  | 'score'
  | 'level'
  | 'lines'
  | 'garbage'
  | 'ticks'
  | 'timeLeft'
  | 'pieces'
  | 'pace'
  | 'attack'
  | 'attackRate'
  | 'finesse';

export type Stat = Summary['lines'][number];

/** What a player watches in each mode, the most telling first. */
export const LIVE_STATS: Readonly<Record<ModeName, readonly StatName[]>> = {
  marathon: ['score', 'level', 'lines', 'ticks', 'pace'],
  classic: ['score', 'level', 'lines', 'ticks', 'pace'],
  sprint: ['ticks', 'lines', 'pace', 'finesse'],
  ultra: ['timeLeft', 'score', 'lines', 'pace', 'finesse'],
  dig: ['ticks', 'garbage', 'pieces', 'pace', 'finesse'],
  zen: ['score', 'lines', 'ticks', 'pace', 'finesse'],
  versus: ['ticks', 'attack', 'level', 'pace'],
};

/** The bot taps its way across the well, and that is no fault of the player's. */
export function statsThatApply(names: readonly StatName[], { assists }: Pick<Match, 'assists'>): StatName[] {
  return names.filter((name) => name !== 'finesse' || !assists.includes('takeover'));
}

/** A stopped clock shows hundredths. */
export function statOf(
  { language }: Preferences,
  name: StatName,
  state: TetrisState,
  well: Well,
  isFinal: boolean,
): Stat {
  const progress = progressOf(state);
  // Only a race shows tenths of a second as it runs, which spares a slow line most of its frames.
  const runningDecimals = RACES.includes(state.mode) ? 1 : 0;
  const lastFaults = well.lastLock?.finesseFaults ?? 0;
  const seconds = state.ticks / TICKS_PER_SECOND;
  const count = (value: number): string => formatNumber(value, language);
  const rate = (value: number, decimals: number): string =>
    formatNumber(seconds > 0 ? value / seconds : 0, language, decimals);
  const towards = (unit: Goal['unit'], value: number): string =>
    progress?.unit === unit ? `${progress.done}/${progress.target}` : count(value);
  const values: Record<StatName, () => string> = {
    score: () => count(well.score),
    level: () => count(well.level),
    lines: () => towards('lines', well.lines),
    garbage: () => towards('garbage', 0),
    ticks: () => formatTicks(state.ticks, isFinal ? 2 : runningDecimals),
    timeLeft: () => formatTicks((progress?.target ?? 0) - state.ticks, 1),
    pieces: () => count(well.pieces),
    pace: () => rate(well.pieces, isFinal ? 2 : 1),
    attack: () => count(well.attack),
    attackRate: () => rate(60 * well.attack, 1),
    // Saying what the last piece cost is how a player learns which placements to practise.
    finesse: () =>
      lastFaults > 0 && !isFinal
        ? `(+${lastFaults}) ${count(well.finesseFaults)}`
        : count(well.finesseFaults),
  };
  return {
    label: isFinal && name === 'finesse' ? TEXT[language].finesseFaults : TEXT[language].stats[name],
    value: values[name](),
    figure: name,
  };
}

import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import type { Language } from '../../../i18n/language.js';
import { formatNumber, formatTicks } from '../../../i18n/numbers.js';
import { rememberLast } from '../../../ui/draw/retained.js';
import type { Tone } from '../../../ui/draw/theme.js';
import type { Summary } from '../../../ui/game-ui.js';
import type { Preferences } from '../../../ui/preferences.js';
import type { Goal, ModeName } from '../engine/modes.js';
import { MODES, RACES } from '../engine/modes.js';
import { ticksInPlay } from '../engine/rounds.js';
import type { TetrisMatch } from '../engine/rules.js';
import { progressOf, type TetrisState, tetrisRate, type Well } from '../engine/state.js';
import { TEXT } from '../text/index.js';
import type { Run } from './run.js';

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
  | 'keys'
  | 'backToBack'
  | 'combo'
  | 'longestBackToBack'
  | 'longestCombo'
  | 'finesse'
  | 'tally'
  | 'tetrisRate'
  | 'drought'
  | 'longestDrought';

export type Stat = Summary['lines'][number] & { readonly tone?: Tone };

/** What a player watches in each mode, the most telling first. */
const LIVE_STATS: Readonly<Record<ModeName, readonly StatName[]>> = {
  marathon: ['score', 'level', 'lines', 'ticks', 'pace'],
  classic: ['score', 'level', 'lines', 'ticks', 'pace'],
  sprint: ['ticks', 'lines', 'pace', 'keys', 'finesse'],
  ultra: ['timeLeft', 'score', 'lines', 'pace', 'finesse'],
  dig: ['ticks', 'garbage', 'pieces', 'pace', 'finesse'],
  zen: ['score', 'lines', 'ticks', 'pace', 'finesse'],
  versus: ['tally', 'ticks', 'attack', 'level', 'pace', 'attackRate'],
  survival: ['ticks', 'garbage', 'lines', 'pace', 'finesse'],
  nes: ['score', 'level', 'lines', 'tetrisRate', 'drought', 'pace'],
};

/** For every mode, after its own, where there is room. */
const SPARE_STATS: readonly StatName[] = ['keys', 'attackRate', 'backToBack', 'combo'];

const NEED_BONUSES: readonly StatName[] = ['backToBack', 'combo', 'longestBackToBack', 'longestCombo'];

/** What stands beside a game in play. `spare` is for where there is room. */
export function liveStats({ assists, state }: TetrisMatch): Record<'main' | 'spare', readonly StatName[]> {
  return liveStatsOf(state.mode, assists.includes('takeover'), state.round !== undefined);
}

const liveStatsOf = rememberLast((mode: ModeName, isTakenOver: boolean, hasRounds: boolean) => {
  const absent = absentFrom(mode, isTakenOver, hasRounds);
  const main = LIVE_STATS[mode].filter((name) => !absent.includes(name));
  return { main, spare: SPARE_STATS.filter((name) => !absent.includes(name) && !main.includes(name)) };
});

/** Each once. */
export function statsThatApply(names: readonly StatName[], { assists, state }: TetrisMatch): StatName[] {
  const absent = absentFrom(state.mode, assists.includes('takeover'), state.round !== undefined);
  return [...new Set(names)].filter((name) => !absent.includes(name));
}

/** One round has no tally. The bot taps its way across the well, and that is no fault of the player's. */
function absentFrom(mode: ModeName, isTakenOver: boolean, hasRounds: boolean): string[] {
  const { bonuses, isNes } = MODES[mode].ruleSet;
  return [
    ...(isTakenOver ? ['finesse', 'keys'] : []),
    ...(hasRounds ? [] : ['tally']),
    ...(bonuses ? [] : NEED_BONUSES),
    ...(isNes ? ['attackRate'] : []),
  ];
}

interface Reading {
  readonly language: Language;
  readonly state: TetrisState;
  readonly well: Well;
  readonly isFinal: boolean;
  readonly run: Run | undefined;
}

/** The time goes by in steps of `step` ticks. */
function rate({ language, state }: Reading, count: number, decimals: number, step = 1): string {
  const ticks = step * Math.ceil(ticksInPlay(state) / step);
  return formatNumber(ticks > 0 ? count / (ticks / TICKS_PER_SECOND) : 0, language, decimals);
}

function towards({ language, state }: Reading, unit: Goal['unit'], count: number): string {
  const progress = progressOf(state);
  return progress?.unit === unit ? `${progress.done}/${progress.target}` : formatNumber(count, language);
}

const VALUES: Readonly<Record<StatName, (reading: Reading) => string>> = {
  score: ({ well, language }) => formatNumber(well.score, language),
  level: ({ well }) => String(well.level),
  lines: (reading) => towards(reading, 'lines', reading.well.lines),
  garbage: (reading) => towards(reading, 'garbage', reading.well.garbage.dug),
  // Only a race shows tenths of a second as it runs, which spares a slow line most of its frames.
  ticks: ({ state, isFinal }) => formatTicks(state.ticks, isFinal ? 2 : RACES.includes(state.mode) ? 1 : 0),
  timeLeft: ({ state }) => formatTicks((progressOf(state)?.target ?? 0) - state.ticks, 1),
  pieces: ({ well, language }) => formatNumber(well.pieces, language),
  pace: (reading) => rate(reading, reading.well.pieces, reading.isFinal ? 2 : 1),
  attack: ({ well, language }) => formatNumber(well.attack, language),
  // As it runs it changes once a second, and not with every key.
  attackRate: (reading) => rate(reading, 60 * reading.well.attack, 1, reading.isFinal ? 1 : TICKS_PER_SECOND),
  keys: ({ run, language }) => formatNumber(run?.keysAPiece ?? 0, language, 2),
  backToBack: ({ well }) => String(Math.max(0, well.backToBack)),
  combo: ({ well }) => String(Math.max(0, well.combo)),
  longestBackToBack: ({ run }) => String(run?.longestBackToBack ?? 0),
  longestCombo: ({ run }) => String(run?.longestCombo ?? 0),
  tally: ({ state }) => state.round?.wins.join('-') ?? '',
  tetrisRate: ({ well, language }) => TEXT[language].percent(tetrisRate(well)),
  drought: ({ well }) => String(well.drought?.length),
  longestDrought: ({ well }) => String(well.drought?.longest),
  // Saying what the last piece cost is how a player learns which placements to practise.
  finesse({ well, language, isFinal }) {
    const [last, total] = [well.lastLock?.finesseFaults ?? 0, formatNumber(well.finesseFaults, language)];
    return last > 0 && !isFinal ? `(+${last}) ${total}` : total;
  },
};

function labelOf(language: Language, name: StatName, state: TetrisState, isFinal: boolean): string {
  const text = TEXT[language];
  if (name === 'finesse' && isFinal) return text.finesseFaults;
  // With no goal beside it, "Garbage 0" would seem to count what is in the well.
  return name === 'garbage' && !progressOf(state) ? text.dug : text.stats[name];
}

/** A stopped clock shows hundredths. */
export function statOf(
  { language }: Preferences,
  name: StatName,
  state: TetrisState,
  well: Well,
  isFinal: boolean,
  run?: Run,
): Stat {
  return {
    label: labelOf(language, name, state, isFinal),
    value: VALUES[name]({ language, state, well, isFinal, run }),
    figure: name,
  };
}

import { range } from '../../../engine/numbers.js';
import type { Measure } from '../../../engine/rule-book.js';
import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import type { Moment } from '../../../engine/timeline.js';
import type { Translated } from '../../../i18n/language.js';
import { formatFigure, formatNumber } from '../../../i18n/numbers.js';
import { friendOutcome } from '../../../ui/friend-outcome.js';
import type { Summary } from '../../../ui/game-ui.js';
import type { Status } from '../../../ui/message-line.js';
import type { Preferences } from '../../../ui/preferences.js';
import { MODES, type ModeName } from '../engine/modes.js';
import type { TetrisMatch } from '../engine/rules.js';
import { CLEAR_KINDS } from '../engine/scoring.js';
import { textOf } from '../text/index.js';
import { RUN_TEXT } from '../text/run.js';
import { SEATS_TEXT, seatNames, winnerOf } from '../text/seats.js';
import { formatGap, racedOn, raceRemark, type SplitLine, totalOf } from './gaps.js';
import type { Run } from './run.js';
import { type StatName, statOf, statsThatApply } from './stats.js';

/** The record that stood when a game began. */
export interface Best {
  readonly measure: Measure;
  readonly value: number;
}

/** What a result says beyond its match's own state. */
export interface Comparison {
  readonly best?: Best | undefined;
  readonly rival?: TetrisMatch | undefined;
  readonly run?: Run;
  readonly splits?: readonly SplitLine[];
  /** Why an outside bot could not go on. */
  readonly forfeit?: Translated<string> | undefined;
}

/** The figure that a mode is judged by, and then the others, the most telling first. */
const FINAL_STATS: Readonly<Record<ModeName, readonly ['ticks' | 'score', ...StatName[]]>> = {
  marathon: ['score', 'lines', 'level', 'ticks', 'pace', 'pieces', 'finesse'],
  classic: ['score', 'lines', 'level', 'ticks', 'pace', 'pieces', 'finesse'],
  sprint: ['ticks', 'pace', 'keys', 'finesse', 'pieces', 'lines'],
  ultra: ['score', 'pace', 'attackRate', 'longestBackToBack', 'longestCombo', 'lines', 'pieces', 'finesse'],
  dig: ['ticks', 'pieces', 'pace', 'keys', 'finesse', 'garbage'],
  zen: ['score', 'lines', 'pieces', 'ticks', 'pace', 'finesse'],
  versus: ['ticks', 'pace', 'attackRate', 'attack', 'longestBackToBack', 'longestCombo', 'lines', 'finesse'],
  survival: ['ticks', 'garbage', 'lines', 'pieces', 'pace', 'finesse'],
  nes: ['score', 'lines', 'tetrisRate', 'longestDrought', 'level', 'ticks', 'pieces', 'pace'],
};

/** After a mode's own. */
const LAST_STATS: readonly StatName[] = [
  'attackRate',
  'longestBackToBack',
  'longestCombo',
  'keys',
  'pieces',
  'score',
  'ticks',
];

/** A point of the pace chart stands for at least so many pieces, or it would show only chance. */
const PIECES_A_POINT = 4;
const MAX_POINTS = 16;
const MIN_POINTS = 3;

export function tetrisSummary(
  preferences: Preferences,
  match: TetrisMatch,
  { best, rival, run, splits = [], forfeit }: Comparison = {},
): Summary {
  const { language } = preferences;
  const { state } = match;
  const [well] = state.wells;
  const text = textOf(preferences);
  const [figure, ...others] = FINAL_STATS[state.mode];
  const total = totalOf(match);
  const pace = paceOf(match);
  const shout = shoutOf(preferences, match);
  const leading: StatName[] = [...(isFailed(match) ? [racedOn(state)] : []), ...(shout ? [figure] : [])];
  const names = statsThatApply(['tally', ...leading, ...others, ...LAST_STATS], match);
  const forfeited: Status | undefined =
    match.isResigned && match.options.opponent === 'outside'
      ? { text: forfeit?.[language] ?? text.forfeited, tone: 'warn' }
      : undefined;
  // No-break spaces keep each count with its name.
  const clears = CLEAR_KINDS.filter((kind) => well.clears[kind] > 0).map((kind) =>
    `${text.shortClears[kind]} ${well.clears[kind]}`.replaceAll(' ', '\u00a0'),
  );
  return {
    headline: friendOutcome(preferences, match)?.headline ?? headlineOf(preferences, match),
    shout,
    feature: shout
      ? undefined
      : {
          label: text.stats[figure],
          figure,
          value: (share) => formatFigure(figure, Math.round(total * share), language),
        },
    remark:
      forfeited ??
      (rival ? raceRemark(language, match, rival) : best && remarkOf(preferences, match, best, total)),
    splits: splits.map(({ lines, value, gap, tone }) => ({
      label: RUN_TEXT[language].splitAt(lines),
      value: gap ? `${value} ${gap}` : value,
      tone,
    })),
    advice:
      names.includes('finesse') && well.finesseFaults > 0
        ? { text: RUN_TEXT[language].faults(well.finesseFaults), tone: 'warn' }
        : undefined,
    chart: pace && {
      values: pace.shares,
      label: text.chart.pace(formatNumber(pace.peak, language, 1)),
      end: text.chart.lines(well.lines),
    },
    lines: names.map((name) => statOf(preferences, name, state, well, true, run)),
    details: clears.join('  '),
  };
}

const PAIR_STATS: readonly StatName[] = ['attack', 'pace', 'lines', 'attackRate', 'pieces'];

/** For two people at one keyboard. `matches` are those that each has won, in a series. */
export function pairSummary(
  preferences: Preferences,
  { state, options, ending }: TetrisMatch,
  matches: readonly number[] | undefined,
): Summary {
  const { language, theme } = preferences;
  const [text, seats] = [textOf(preferences), SEATS_TEXT[language]];
  const names = seatNames(language, options);
  const columns = [
    ['', ...names],
    ...(matches ? [[seats.matches, ...matches.map(String)]] : []),
    ...(state.round ? [[text.stats.tally, ...state.round.wins.map(String)]] : []),
    ...PAIR_STATS.map((name) => [
      text.stats[name],
      ...state.wells.map((well) => statOf(preferences, name, state, well, true).value),
    ]),
  ];
  const winner = ending === 'won' || ending === 'lost' ? winnerOf(ending) : undefined;
  const time = statOf(preferences, 'ticks', state, state.wells[0], true);
  return {
    headline:
      winner === undefined
        ? { text: text.headlines.draw, tone: 'strong' }
        : { text: seats.wins(names[winner]), tone: 'good' },
    shout: {
      words: winner === undefined ? text.shouts.draw : seats.shout(seats.initials(winner + 1)),
      colour: theme.colourOf(winner === undefined ? 'accent' : 'good'),
    },
    remark: { text: `${time.label} ${time.value}`, tone: 'dim' },
    table: range(0, names.length).map((row) => columns.map((column) => column[row] ?? '')),
    lines: [],
  };
}

/** A race to a goal that was not reached has no time worth showing. */
function isFailed({ state, ending }: TetrisMatch): boolean {
  return ending === 'lost' && MODES[state.mode].goal !== undefined && FINAL_STATS[state.mode][0] === 'ticks';
}

/** Who won against the bot, or that a race was failed, matters more than any figure. */
function shoutOf(preferences: Preferences, match: TetrisMatch): Summary['shout'] {
  const { state, ending } = match;
  const { shouts } = textOf(preferences);
  if (isFailed(match)) return { words: shouts.failed, colour: preferences.theme.colourOf('bad') };
  if (state.wells.length === 1 || !ending || ending === 'ended') return undefined;
  const tone = ({ won: 'good', lost: 'bad', draw: 'accent' } as const)[ending];
  return { words: shouts[ending], colour: preferences.theme.colourOf(tone) };
}

/** Only a game that could have set the record is held against it. */
function remarkOf(
  preferences: Preferences,
  match: TetrisMatch,
  { measure, value }: Best,
  total: number,
): Status | undefined {
  if (match.assists.length > 0 || (measure.needsWin && match.ending !== 'won')) return undefined;
  const { remarks } = textOf(preferences);
  if (total === value) return { text: remarks.equal, tone: 'accent' };
  const gap = formatGap(measure.figure, total, value, preferences.language);
  const isBetter = total > value === (measure.best === 'highest');
  const better = measure.best === 'highest' ? 'longer' : 'faster';
  const [won, missed] =
    measure.figure === 'ticks' ? ([better, 'slower'] as const) : (['more', 'fewer'] as const);
  const text = `${remarks[isBetter ? won : missed](gap)} (${formatFigure(measure.figure, value, preferences.language)})`;
  return { text, tone: isBetter ? 'good' : 'dim' };
}

/** Pieces a second in the quickest run of pieces, and each run's as a share of that. */
function paceOf({ turnStarts }: TetrisMatch): { peak: number; shares: number[] } | undefined {
  const pieces = turnStarts.length - 1;
  const points = Math.min(MAX_POINTS, Math.floor(pieces / PIECES_A_POINT));
  if (points < MIN_POINTS) return undefined;
  const rates = range(0, points - 1).map((point) => {
    const [from, to] = [point, point + 1].map((edge) => Math.round((edge * pieces) / points)) as [
      number,
      number,
    ];
    return (to - from) / Math.max(1, (turnStarts[to] as Moment).tick - (turnStarts[from] as Moment).tick);
  });
  const quickest = Math.max(...rates);
  return { peak: quickest * TICKS_PER_SECOND, shares: rates.map((rate) => rate / quickest) };
}

function headlineOf(preferences: Preferences, match: TetrisMatch): Status {
  const { state, ending } = match;
  const { headlines } = textOf(preferences);
  const { goal, wells } = MODES[state.mode];
  if (isFailed(match)) return { text: headlines.failed, tone: 'bad' };
  if (ending === 'draw') return { text: headlines.draw, tone: 'strong' };
  if (ending === 'lost') return { text: wells === 2 ? headlines.botWins : headlines.gameOver, tone: 'bad' };
  if (wells === 2) return { text: headlines.youWin, tone: 'good' };
  return { text: goal?.unit === 'ticks' ? headlines.timeUp : headlines.complete, tone: 'good' };
}

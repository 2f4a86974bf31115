import type { RaceInView } from '../../../controller/game-controller.js';
import type { Measure } from '../../../engine/rule-book.js';
import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import type { Language } from '../../../i18n/language.js';
import { formatFigure, formatNumber } from '../../../i18n/numbers.js';
import type { Tone } from '../../../ui/draw/theme.js';
import type { Status } from '../../../ui/message-line.js';
import type { ModeName } from '../engine/modes.js';
import type { TetrisMove } from '../engine/move.js';
import type { TetrisOptions } from '../engine/options.js';
import type { TetrisMatch } from '../engine/rules.js';
import { progressOf, type TetrisState } from '../engine/state.js';
import { tetrisStandings } from '../rule-book.js';
import { RUN_TEXT } from '../text/run.js';
import type { Split } from './run.js';
import type { Stat } from './stats.js';

export type TetrisRace = RaceInView<TetrisOptions, TetrisState, TetrisMove>;

/** A split in words. Its gap has a sign: a time is ahead when it is less, and a score when it is more. */
export interface SplitLine {
  readonly lines: number;
  readonly value: string;
  readonly gap: string | undefined;
  readonly tone: Tone;
}

const RACED_ON: Partial<Record<ModeName, 'lines' | 'garbage' | 'attack'>> = {
  sprint: 'lines',
  dig: 'garbage',
  survival: 'garbage',
  versus: 'attack',
};

/** The figure that says who is ahead while a race goes on. */
export function racedOn({ mode }: TetrisState): 'lines' | 'garbage' | 'attack' | 'score' {
  return RACED_ON[mode] ?? 'score';
}

/** Between people it sets no record, but is measured as against a bot. */
export function measureOf({ options }: TetrisMatch): Measure {
  return tetrisStandings.measures({ ...options, opponent: undefined })[0] as Measure;
}

export function totalOf(match: TetrisMatch): number {
  return measureOf(match).figure === 'ticks' ? match.ticks : match.state.wells[0].score;
}

/** Without a sign or a unit. Times are cut to hundredths first, as a clock shows them, so that the sum comes out. */
export function formatGap(figure: string, own: number, other: number, language: Language): string {
  if (figure !== 'ticks') return formatNumber(Math.abs(own - other), language);
  const hundredths = (ticks: number): number => Math.floor((100 * ticks) / TICKS_PER_SECOND);
  return formatNumber(Math.abs(hundredths(own) - hundredths(other)) / 100, language, 2);
}

function toneOf(lead: number): Tone {
  return lead === 0 ? 'strong' : lead > 0 ? 'good' : 'bad';
}

/** Two wells trade garbage, so lines there say nothing of how the game goes. */
export function splitLines(
  language: Language,
  match: TetrisMatch,
  own: readonly Split[],
  others: readonly Split[],
): SplitLine[] {
  if (match.state.wells.length === 2) return [];
  const figure = measureOf(match).figure === 'ticks' ? 'ticks' : 'score';
  return own.map((split, index) => {
    // Times under a minute go without one, to keep a row of them apart.
    const value = formatFigure(figure, split[figure], language).replace(/^0:0?/, '');
    const line = { lines: split.lines, value };
    const other = others[index];
    if (!other) return { ...line, gap: undefined, tone: 'strong' };
    const gap = split[figure] - other[figure];
    const sign = gap === 0 ? '=' : gap > 0 ? '+' : '-';
    return {
      ...line,
      gap: sign + formatGap(figure, split[figure], other[figure], language),
      tone: toneOf(figure === 'ticks' ? -gap : gap),
    };
  });
}

export function leadOf(language: Language, own: TetrisState, rival: TetrisState): Stat {
  const countOf = (state: TetrisState): number => {
    const figure = racedOn(state);
    const [well] = state.wells;
    if (figure === 'score' || figure === 'attack') return well[figure];
    return progressOf(state)?.done ?? well.garbage.dug;
  };
  const lead = countOf(own) - countOf(rival);
  const { ahead, behind, level } = RUN_TEXT[language].lead;
  if (lead === 0) return { label: level, value: '=' };
  return {
    label: lead > 0 ? ahead : behind,
    value: formatNumber(Math.abs(lead), language),
    tone: toneOf(lead),
  };
}

/** Who won a race. A goal that the player did not reach leaves nothing to compare. */
export function raceRemark(language: Language, match: TetrisMatch, rival: TetrisMatch): Status | undefined {
  const { figure, best, needsWin } = measureOf(match);
  const text = RUN_TEXT[language];
  if (needsWin && match.ending !== 'won') return undefined;
  if (needsWin && rival.ending !== 'won') return { text: text.outlasted, tone: 'good' };
  const lead = (totalOf(match) - totalOf(rival)) * (best === 'highest' ? 1 : -1);
  if (lead === 0) return { text: text.tied, tone: 'accent' };
  const gap = `${formatGap(figure, totalOf(match), totalOf(rival), language)}${figure === 'ticks' ? ' s' : ''}`;
  const theirs = formatFigure(figure, totalOf(rival), language);
  return { text: `${(lead > 0 ? text.beat : text.lostTo)(gap)} (${theirs})`, tone: toneOf(lead) };
}

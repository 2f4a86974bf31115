import { formatTicks } from '../../../i18n/numbers.js';
import { arrowOf } from '../../../ui/figures/tile-grid.js';
import type { Summary } from '../../../ui/game-ui.js';
import { hint } from '../../../ui/keys/hints.js';
import type { Status } from '../../../ui/message-line.js';
import type { Preferences } from '../../../ui/preferences.js';
import { copyBoard, countInPlace } from '../engine/board.js';
import type { SixteenMove } from '../engine/move.js';
import { applyMove, formatMove } from '../engine/move.js';
import type { ReadonlySixteenMatch, SixteenState } from '../engine/rules.js';
import type { SixteenPlan } from '../solver/plan.js';
import type { SixteenText } from '../text/index.js';
import { textOf } from '../text/index.js';
import type { Side } from './side.js';
import { wayOf } from './tiles.js';

const CHART_POINTS = 40;

type Line = Summary['lines'][number];

function parLine(text: SixteenText, par: SixteenPlan | undefined): Line {
  if (!par) return { label: text.par, value: '...' };
  return { label: par.optimal ? text.optimalPar : text.unprovenPar, value: String(par.moves.length) };
}

function progressLines(
  preferences: Preferences,
  { state, options, ticks }: ReadonlySixteenMatch,
): Pick<Side, 'moves' | 'time' | 'inPlace'> {
  const text = textOf(preferences);
  const [inPlace, all] = [countInPlace(state.board), options.rows * options.cols];
  return {
    moves: { label: text.figures.moves, value: String(state.moves) },
    time: { label: preferences.text.names.time, value: formatTicks(ticks) },
    inPlace: { label: text.inPlace, value: `${inPlace}/${all}`, share: inPlace / all },
  };
}

export function sideOf(
  preferences: Preferences,
  match: ReadonlySixteenMatch,
  { par, best, daily }: { par: SixteenPlan | undefined; best: number | undefined; daily: string | undefined },
): Side {
  const text = textOf(preferences);
  return {
    ...progressLines(preferences, match),
    size: match.options,
    others: [
      parLine(text, par),
      ...(best === undefined ? [] : [{ label: preferences.text.app.best, value: String(best) }]),
      ...(daily ? [{ label: text.daily, value: daily }] : []),
    ],
    goal: text.goal,
    share: hint(preferences, text.hints.share, 'game.share'),
  };
}

export function sixteenSummary(
  preferences: Preferences,
  match: ReadonlySixteenMatch,
  par: SixteenPlan | undefined,
): Summary {
  const text = textOf(preferences);
  const { moves, time, inPlace } = progressLines(preferences, match);
  const count = match.state.moves;
  const lines = [{ ...time, figure: 'ticks' }, parLine(text, par)];
  const summary: Summary = {
    headline: { text: text.sorted, tone: 'good' },
    feature: { label: moves.label, figure: 'moves', value: (share) => String(Math.round(share * count)) },
    lines,
    chart: count > 1 ? { values: progressOf(match), label: inPlace.label, end: inPlace.value } : undefined,
  };
  if (match.ending !== 'won') return { ...summary, lines: [inPlace, ...lines] };
  return {
    ...summary,
    shout: { words: [text.shout], colour: preferences.theme.colourOf('good') },
    remark: par && parRemark(text, count - par.moves.length),
    details: par?.optimal && count === par.moves.length ? text.perfect : undefined,
  };
}

function parRemark(text: SixteenText, over: number): Status {
  return { text: text.againstPar(over), tone: over > 0 ? 'text' : 'good' };
}

const knownProgress = new WeakMap<SixteenState, number[]>();

/** The share of the tiles that were in place, at even steps from the deal to the last move. */
function progressOf({ rules, options, seed, log, state }: ReadonlySixteenMatch): number[] {
  const known = knownProgress.get(state);
  if (known) return known;
  const board = copyBoard(rules.start(options, seed).board);
  const share = (): number => countInPlace(board) / (options.rows * options.cols);
  const stride = Math.ceil(log.length / CHART_POINTS);
  const values = [share()];
  for (const [index, { move }] of log.entries()) {
    applyMove(board, move);
    if ((log.length - 1 - index) % stride === 0) values.push(share());
  }
  knownProgress.set(state, values);
  return values;
}

export function hintCaption(preferences: Preferences, { direction, line }: SixteenMove): string {
  return `${arrowOf(wayOf(direction))} ${textOf(preferences).rotations[direction](line + 1)}`;
}

export function hintStatus(preferences: Preferences, plan: SixteenPlan | undefined): Status {
  const [move] = plan?.moves ?? [];
  if (!plan) return { text: preferences.text.app.thinking, tone: 'dim' };
  if (!move) return { text: textOf(preferences).alreadySorted, tone: 'accent' };
  const { hint, rotations } = textOf(preferences);
  return {
    text: hint(
      `${rotations[move.direction](move.line + 1)} (${formatMove(move)})`,
      plan.moves.length,
      plan.optimal,
    ),
    tone: 'accent',
  };
}

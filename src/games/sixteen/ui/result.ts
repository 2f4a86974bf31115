import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import { formatAverage } from '../../../i18n/averages.js';
import { formatNumber, formatTicks } from '../../../i18n/numbers.js';
import type { Average } from '../../../storage/averages.js';
import { friendOutcome } from '../../../ui/friend-outcome.js';
import type { Summary } from '../../../ui/game-ui.js';
import type { Status } from '../../../ui/message-line.js';
import type { Preferences } from '../../../ui/preferences.js';
import { copyBoard, countInPlace, type Size } from '../engine/board.js';
import { applyMove, rotationsIn } from '../engine/move.js';
import type { ReadonlySixteenMatch, SixteenState } from '../engine/rules.js';
import { type Split, splitsOf } from '../method/stages.js';
import type { SixteenPlan } from '../solver/plan.js';
import { type SixteenText, textOf } from '../text/index.js';
import { tutorTextOf } from '../text/tutor.js';
import { raceLines, rivalOf } from './rival.js';
import type { Line } from './side.js';
import { parLine, progressLines } from './words.js';

const CHART_POINTS = 40;

export function sixteenSummary(
  preferences: Preferences,
  match: ReadonlySixteenMatch,
  par: SixteenPlan | undefined,
  averages: readonly Average[],
): Summary {
  const text = textOf(preferences);
  const { language } = preferences;
  const { moves, time, inPlace } = progressLines(preferences, match);
  const { ticks, state } = match;
  const count = state.moves;
  const pace = ticks > 0 ? formatNumber((count * TICKS_PER_SECOND) / ticks, language, 2) : undefined;
  const rival = rivalOf(preferences, match);
  const lines = [
    ...(rival ? raceLines(preferences, match, rival) : []),
    { ...time, value: formatTicks(ticks, 2), figure: 'ticks' },
    ...(rival ? [] : [parLine(text, par)]),
    ...(pace && count > 1 ? [{ label: text.pace, value: pace }] : []),
    ...(averages.length > 0 ? [{ label: '', value: text.averages }] : []),
    ...averages.map((average) => ({ label: `Ao${average.of}`, value: formatAverage(average, language) })),
    ...stageLines(preferences, match),
  ];
  const summary: Summary = {
    headline:
      match.ending === 'lost'
        ? { text: text.blind.missed, tone: 'bad' }
        : { text: text.sorted, tone: 'good' },
    feature: { label: moves.label, figure: 'moves', value: (share) => String(Math.round(share * count)) },
    lines,
    chart: count > 1 ? { values: progressOf(match), label: inPlace.label, end: inPlace.value } : undefined,
  };
  if (rival) return { ...summary, feature: undefined, ...friendOutcome(preferences, match) };
  if (match.ending !== 'won') return { ...summary, lines: [inPlace, ...lines] };
  return {
    ...summary,
    shout: { words: [text.shout], colour: preferences.theme.colourOf('good') },
    remark: par && parRemark(text, count - par.moves.length),
    details: par?.optimal && count === par.moves.length ? text.perfect : undefined,
  };
}

const knownSplits = new WeakMap<SixteenState, Split[]>();

/** A solve that has one stage was not made by stages. */
function stageLines(preferences: Preferences, match: ReadonlySixteenMatch): Line[] {
  const { rules, options, seed, log, state, ticks } = match;
  const splits = knownSplits.get(state) ?? splitsOf(rules.start(options, seed).board, log, ticks);
  knownSplits.set(state, splits);
  if (splits.length < 2) return [];
  return [textOf(preferences).byStage, ...splits.map((split) => splitLine(preferences, options, split))];
}

export function splitLine(preferences: Preferences, size: Size, split: Split): Line {
  return {
    label: tutorTextOf(preferences, size).stages[split.stage],
    value: `${split.moves} (${split.methodMoves}) ${formatTicks(split.ticks, 2)}`,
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
  const moves = rotationsIn(log);
  const stride = Math.ceil(moves.length / CHART_POINTS);
  const values = [share()];
  for (const [index, move] of moves.entries()) {
    applyMove(board, move);
    if ((moves.length - 1 - index) % stride === 0) values.push(share());
  }
  knownProgress.set(state, values);
  return values;
}

import { formatTicks } from '../../../i18n/numbers.js';
import { arrowOf } from '../../../ui/figures/tile-grid.js';
import { hint } from '../../../ui/keys/hints.js';
import type { Status } from '../../../ui/message-line.js';
import type { Preferences } from '../../../ui/preferences.js';
import { countInPlace } from '../engine/board.js';
import type { SixteenMove } from '../engine/move.js';
import { formatMove } from '../engine/move.js';
import type { ReadonlySixteenMatch } from '../engine/rules.js';
import type { SixteenPlan } from '../solver/plan.js';
import type { SixteenText } from '../text/index.js';
import { textOf } from '../text/index.js';
import type { Line, Side } from './side.js';
import { wayOf } from './tiles.js';

export function parLine(text: SixteenText, par: SixteenPlan | undefined): Line {
  if (!par) return { label: text.par, value: '...' };
  return { label: par.optimal ? text.optimalPar : text.unprovenPar, value: String(par.moves.length) };
}

export function progressLines(
  preferences: Preferences,
  { state, options, ticks }: Pick<ReadonlySixteenMatch, 'state' | 'options' | 'ticks'>,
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
  {
    par,
    best,
    daily,
    isHidden,
  }: { par: SixteenPlan | undefined; best: string | undefined; daily: string | undefined; isHidden: boolean },
): Side {
  const text = textOf(preferences);
  const lines = progressLines(preferences, match);
  return {
    ...lines,
    ...(isHidden && { inPlace: { ...lines.inPlace, value: '?', share: 0 } }),
    size: match.options,
    others: [
      ...(match.state.friend ? [] : [parLine(text, par)]),
      ...(best === undefined ? [] : [{ label: preferences.text.app.best, value: best }]),
      ...(daily ? [{ label: text.daily, value: daily }] : []),
    ],
    goal: text.goal,
    share: hint(preferences, text.hints.share, 'game.share'),
  };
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
      rotations[move.direction](move.line + 1),
      { letters: formatMove(move), arrow: arrowOf(wayOf(move.direction)) },
      plan.moves.length,
      plan.optimal,
    ),
    tone: 'accent',
  };
}

import { formatTicks } from '../../../i18n/numbers.js';
import type { Summary } from '../../../ui/game-ui.js';
import type { Status } from '../../../ui/message-line.js';
import type { Preferences } from '../../../ui/preferences.js';
import { countInPlace } from '../engine/board.js';
import { formatMove } from '../engine/move.js';
import type { ReadonlySixteenMatch } from '../engine/rules.js';
import type { SixteenPlan } from '../solver/plan.js';
import type { SixteenText } from '../text/index.js';
import { textOf } from '../text/index.js';

type Line = Summary['lines'][number];

function parLine(text: SixteenText, par: SixteenPlan | undefined): Line {
  if (!par) return { label: text.par, value: '...' };
  return { label: par.optimal ? text.optimalPar : text.unprovenPar, value: String(par.moves.length) };
}

export function progressLines(
  preferences: Preferences,
  { state, options, ticks }: ReadonlySixteenMatch,
  par: SixteenPlan | undefined,
): Line[] {
  const text = textOf(preferences);
  return [
    { label: text.figures.moves, value: String(state.moves), figure: 'moves' },
    parLine(text, par),
    {
      label: text.inPlace,
      value: `${countInPlace(state.board)}/${options.rows * options.cols}`,
      figure: 'inPlace',
    },
    { label: preferences.text.names.time, value: formatTicks(ticks), figure: 'ticks' },
  ];
}

export function sixteenSummary(
  preferences: Preferences,
  match: ReadonlySixteenMatch,
  par: SixteenPlan | undefined,
): Summary {
  const { sorted, againstPar, perfect } = textOf(preferences);
  const lines = progressLines(preferences, match, par);
  const headline = { text: sorted, tone: 'good' } as const;
  if (match.ending !== 'won') return { headline, lines };
  const over = par && match.state.moves - par.moves.length;
  return {
    headline,
    lines: lines.filter((line) => line.figure !== 'inPlace'),
    details: over === undefined ? undefined : over === 0 && par?.optimal ? perfect : againstPar(over),
  };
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

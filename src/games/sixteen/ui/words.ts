import type { Messages } from '../../../i18n/messages.js';
import { formatTicks } from '../../../i18n/numbers.js';
import type { Status, Summary } from '../../../ui/scenes/game-screen.js';
import { countInPlace } from '../engine/board.js';
import { formatMove } from '../engine/move.js';
import type { SixteenMatch } from '../engine/rules.js';
import type { SixteenPlan } from '../solver/plan.js';

type Line = Summary['lines'][number];

function parLine({ sixteen }: Messages, par: SixteenPlan | undefined): Line {
  if (!par) return { label: sixteen.par, value: '...' };
  return { label: par.optimal ? sixteen.optimalPar : sixteen.unprovenPar, value: String(par.moves.length) };
}

export function progressLines(
  text: Messages,
  { state, options, ticks }: SixteenMatch,
  par: SixteenPlan | undefined,
): Line[] {
  return [
    { label: text.names.figures.moves, value: String(state.moves), figure: 'moves' },
    parLine(text, par),
    {
      label: text.sixteen.inPlace,
      value: `${countInPlace(state.board)}/${options.rows * options.cols}`,
      figure: 'inPlace',
    },
    { label: text.names.figures.ticks, value: formatTicks(ticks), figure: 'ticks' },
  ];
}

export function sixteenSummary(text: Messages, match: SixteenMatch, par: SixteenPlan | undefined): Summary {
  const { sorted, againstPar, perfect } = text.sixteen;
  const lines = progressLines(text, match, par);
  if (match.ending !== 'won') return { headline: { text: text.app.result.ended, tone: 'strong' }, lines };
  const over = par && match.state.moves - par.moves.length;
  return {
    headline: { text: sorted, tone: 'good' },
    lines: lines.filter((line) => line.figure !== 'inPlace'),
    details: over === undefined ? undefined : over === 0 && par?.optimal ? perfect : againstPar(over),
  };
}

export function hintStatus(text: Messages, plan: SixteenPlan | undefined): Status {
  const [move] = plan?.moves ?? [];
  if (!plan) return { text: text.app.thinking, tone: 'dim' };
  if (!move) return { text: text.sixteen.alreadySorted, tone: 'accent' };
  const { hint, rotations } = text.sixteen;
  return {
    text: hint(
      `${rotations[move.direction](move.line + 1)} (${formatMove(move)})`,
      plan.moves.length,
      plan.optimal,
    ),
    tone: 'accent',
  };
}

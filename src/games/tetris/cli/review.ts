import type { Mistake } from '../../../cli/cli-game.js';
import type { CliContext } from '../../../cli/context.js';
import { formatNumber } from '../../../i18n/numbers.js';
import { formatTetrisMove } from '../engine/move.js';
import type { TetrisMatch } from '../engine/rules.js';
import { reviewPieces } from '../solver/review/review.js';
import { textOf } from '../text/index.js';

/** `review --json`. */
export function listMistakes(match: TetrisMatch, context: CliContext): Mistake[] {
  const { output, language } = context;
  const total = formatNumber(match.turnStarts.length - 1, language);
  const mistakes: Mistake[] = [];
  for (const { turn, mistake } of reviewPieces(match)) {
    output.showProgress(() => textOf(context).cli.piecesPlaced(formatNumber(turn, language), total));
    if (!mistake) continue;
    const { playedMoves, better, reason } = mistake;
    mistakes.push({
      turn,
      played: playedMoves.map(formatTetrisMove),
      better: better.moves.map(formatTetrisMove),
      reason,
    });
  }
  return mistakes;
}

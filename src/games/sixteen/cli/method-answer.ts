import type { Answer } from '../../../cli/cli-game.js';
import { formatTable } from '../../../cli/report-style.js';
import type { Match } from '../../../engine/match.js';
import { formatId } from '../engine/description.js';
import { formatMove, type SixteenMove } from '../engine/move.js';
import { formatSolution, type SixteenOptions } from '../engine/options.js';
import type { SixteenState } from '../engine/rules.js';
import { solveByMethod } from '../method/plan.js';
import type { Method } from '../method/step.js';
import { textOf } from '../text/index.js';
import { tutorTextOf } from '../text/tutor.js';

/** Plays the method's solution on `match`, and tells it step by step. */
export function answerByMethod(
  match: Match<SixteenOptions, SixteenState, SixteenMove>,
  method: Method,
): Answer {
  const id = formatId(match.state);
  const steps = solveByMethod(match.state.board, method);
  const moves = steps.flatMap((step) => step.moves);
  for (const move of moves) match.play(move);
  return {
    fields: {
      id,
      moves: moves.map(formatMove),
      optimal: moves.length === 0,
      steps: steps.map((step) => ({
        stage: step.stage,
        tile: step.tile ?? null,
        moves: step.moves.map(formatMove),
      })),
    },
    line: `${id}\t${formatSolution(moves)}`,
    report(style) {
      const text = textOf(style).cli.report;
      if (moves.length === 0) return [text.alreadySorted, `ID: ${id}`];
      const { stages } = tutorTextOf(style, match.options);
      const rows = steps.map((step, index) => [
        step.stage === steps[index - 1]?.stage ? '' : stages[step.stage],
        String(step.tile ?? ''),
        formatSolution(step.moves),
      ]);
      const table = formatTable([[text.stage, text.tile, text.moves], ...rows], [1]);
      return [...table, '', formatSolution(moves), '', text.byMethod(moves.length), `ID: ${id}`];
    },
  };
}

import type { Mistake } from '../../../cli/cli-game.js';
import type { CliContext } from '../../../cli/context.js';
import { mistakeAt, turnsOf } from '../engine/mistakes.js';
import { openingColumns } from '../engine/options.js';
import type { Connect4State } from '../engine/rules.js';
import { review } from '../solver/review.js';
import { sharedSearcher } from '../solver/searcher.js';
import { coachingOf } from '../text/coaching.js';

/** An early position on a large board is never solved. A limit in nodes gives the same answer on every machine. */
const MOST_NODES = 25_000_000;

export function listMistakes(end: Connect4State, context: CliContext): Mistake[] {
  const { cols, rows, moves, options } = end;
  const searcher = sharedSearcher();
  const lastNode = searcher.nodes + MOST_NODES;
  // Only a puzzle asks how soon a column wins.
  const game = { cols, rows, moves, from: openingColumns(options).length, isBrief: !options.winIn };
  const judged = review(game, () => searcher.nodes > lastNode);
  const unjudged = judged.filter(({ threwAway }) => threwAway === null).length;
  if (unjudged > 0) context.output.warn(coachingOf(context).unjudged(unjudged));
  return turnsOf(end).flatMap((turn, index) => {
    const mistake = mistakeAt(turn, judged[index]);
    return mistake
      ? [{ turn: turn.number, played: turn.played, better: mistake.better, reason: mistake.code }]
      : [];
  });
}

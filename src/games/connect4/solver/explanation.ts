import { type Reason, type ReasonCode, reasonFor } from '../engine/reasons.js';
import { analysisOf } from './analysis.js';
import { bestLine } from './best-line.js';
import type { Proof } from './proof.js';
import type { Solved } from './solve.js';

export interface Explanation {
  /** Always true, and the first that is true if the explanation is `exact`. */
  readonly reason: Reason;
  /** Best play to the end of the game, or null if time ran out first. */
  readonly variation: readonly number[] | null;
  readonly exact: boolean;
}

/** These come first, and hold whatever the other columns lead to. */
const OWN_MERITS: readonly ReasonCode[] = ['win', 'block', 'fork', 'force'];

/** Says why the best column of a solved position is best, and how the game goes on from it. */
export function explainBest({ solution, proof, shouldStop }: Solved, hasBook: boolean): Explanation {
  const { best, score } = solution;
  let variation: number[] | null = null;
  const exact =
    score !== null &&
    proof.searcher.attempt(() => {
      // The line is quick to find, and on a large board the other columns may not be.
      variation = bestLine(proof.position, best, score, hasBook);
      settleReason(proof, best, Math.sign(score));
    }, shouldStop);
  return { reason: reasonOf(proof, best), variation, exact };
}

export function reasonOf(proof: Proof, column: number): Reason {
  return reasonFor(proof.position, column, analysisOf(proof).columns);
}

/** Proves no more of the other columns than it takes to know which reason comes first. */
function settleReason(proof: Proof, best: number, sign: number): void {
  if (OWN_MERITS.includes(reasonOf(proof, best).code)) return;
  for (const column of proof.columns) {
    if (column === best) continue;
    if (sign < 0) proof.proveScore([column]);
    else if (proof.reaches(column, sign)) return;
    else proof.proveSign([column]);
  }
}

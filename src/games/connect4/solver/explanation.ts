import type { Connect4Position } from '../engine/position.js';
import { type Reason, reasonFor } from '../engine/reasons.js';
import { analysisOf } from './analysis.js';
import { bestLine } from './best-line.js';
import { openingBook } from './opening-book.js';
import { Proof } from './proof.js';
import { sharedSearcher } from './searcher.js';

export interface Explanation {
  readonly reason: Reason;
  /** Best play to the end of the game, or null if time ran out first. */
  readonly variation: readonly number[] | null;
}

interface Solved {
  readonly best: number;
  readonly score: number | null;
}

/** Says why the best column of a solved position is best, and how the game goes on from it. */
export function explainBest(
  position: Connect4Position,
  { best, score }: Solved,
  hasBook: boolean,
  shouldStop: () => boolean,
): Explanation {
  const searcher = sharedSearcher();
  const proof = new Proof(position, searcher, hasBook ? openingBook(position) : undefined);
  let variation: number[] | null = null;
  if (score !== null) {
    searcher.attempt(() => {
      settleReason(proof, best);
      variation = bestLine(position, best, score, hasBook);
    }, shouldStop);
  }
  return { reason: reasonOf(proof, best), variation };
}

export function reasonOf(proof: Proof, column: number): Reason {
  return reasonFor(proof.position, column, analysisOf(proof).columns);
}

/** Proves no more of the other columns than it takes to know which reason comes first. */
function settleReason(proof: Proof, best: number): void {
  proof.proveScore([best]);
  const { code } = reasonOf(proof, best);
  if (code === 'win' || code === 'block' || code === 'fork' || code === 'force') return;
  const sign = proof.sign([best]) as number;
  for (const column of proof.columns) {
    if (column === best) continue;
    if (sign < 0) proof.proveScore([column]);
    else if (proof.reaches(column, sign)) return;
    else proof.proveSign([column]);
  }
}

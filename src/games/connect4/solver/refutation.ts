import { type Connect4Position, isFinished } from '../engine/position.js';
import type { Reason } from '../engine/reasons.js';
import { type Finding, scoreOfWinIn } from '../engine/score.js';
import { after } from '../engine/threats.js';
import { analysisOf } from './analysis.js';
import { bestLine } from './best-line.js';
import { reasonOf } from './explanation.js';
import { Proof } from './proof.js';
import { sharedSearcher } from './searcher.js';

/** Why a try at a puzzle fails. */
export interface Refutation {
  /** What the try leads to instead, as far as that was proved. */
  readonly finding: Finding;
  /** An answer after which there is no win in time. Null if the try filled the board. */
  readonly reply: Reason | null;
  /** The reply and then best play to the end, or the reply alone if that took too long to find. */
  readonly line: readonly number[];
}

/** About a fifth of a second. */
const MOST_NODES = 2_000_000;

/** Null if the column still wins with `discsLeft` discs, this one included. */
export function refute(
  position: Connect4Position,
  column: number,
  discsLeft: number,
  shouldStop: () => boolean,
): Refutation | null {
  const searcher = sharedSearcher();
  const proof = new Proof(position, searcher);
  const inTime = Math.max(1, scoreOfWinIn(position, discsLeft));
  if (proof.reaches(column, inTime)) return null;
  const finding = (): Finding => analysisOf(proof).columns[column - 1] as Finding;
  const next = after(position, column);
  if (isFinished(next)) return { finding: finding(), reply: null, line: [] };

  const defence = new Proof(next, searcher);
  const holds = (reply: number): boolean => defence.reaches(reply, 1 - inTime);
  let line = [[defence.best, ...defence.columns].find(holds) as number];
  const lastNode = searcher.nodes + MOST_NODES;
  searcher.attempt(
    () => {
      proof.proveScore([column]);
      line = bestLine(position, column, proof.score([column]) as number).slice(1);
      for (const reply of defence.columns) defence.proveSign([reply]);
    },
    () => searcher.nodes > lastNode || shouldStop(),
  );
  return { finding: finding(), reply: reasonOf(defence, line[0] as number), line };
}

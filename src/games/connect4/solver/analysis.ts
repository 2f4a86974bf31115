import type { Connect4Position } from '../engine/position.js';
import { type Finding, verdictOf } from '../engine/score.js';
import { after } from '../engine/threats.js';
import { bestLine } from './best-line.js';
import { guessBest } from './levels.js';
import { openingBook } from './opening-book.js';
import { Proof } from './proof.js';
import { runInRounds, type Task, whenChanged } from './rounds.js';
import { sharedSearcher } from './searcher.js';

export interface Analysis {
  /** The position's own value, which is that of its best column. */
  readonly value: Finding;
  /** Left to right, with null for a full column. */
  readonly columns: readonly (Finding | null)[];
  /** Proved to give up nothing once `value.result` is known, and until then a guess. */
  readonly best: number;
  /** Whether every column has its score. */
  readonly complete: boolean;
  /** Best play to the end, if it was asked for and has been found. */
  readonly line?: readonly number[];
}

/** Scores every column, and calls `report` at once and then whenever more is known. */
export function analyse(
  position: Connect4Position,
  shouldStop: () => boolean,
  report: (analysis: Analysis) => void,
  wantsLine = false,
): Analysis {
  const proof = proofForColumns(position);
  const guess = guessBest(proof);
  let line: number[] | undefined;
  const current = (): Analysis => ({ ...analysisOf(proof, guess), ...(line && { line }) });
  const solve = (): void => {
    proof.proveScore();
    if (wantsLine) line = bestLine(position, proof.best, proof.score() as number);
  };
  const publish = whenChanged(report);
  publish(current());
  runInRounds([solve, ...columnTasks(proof)], shouldStop, () => publish(current()));
  return current();
}

/**
 * A proof that starts from all that the book says of each column. The board after a column can also come from other
 * positions, by another order of moves: it is worth no more than any of them, and as much if it is their best.
 */
export function proofForColumns(position: Connect4Position): Proof {
  const book = openingBook(position);
  const proof = new Proof(position, sharedSearcher(), book);
  if (!book || position.moves.length > book.depth) return proof;
  for (const column of proof.columns.filter((each) => proof.score([each]) === null)) {
    const { cols, rows, stacks } = after(position, column);
    for (const [index, stack] of stacks.entries()) {
      if (stack.at(-1) !== position.toMove) continue;
      const entry = book.find({ cols, rows, stacks: stacks.with(index, stack.slice(0, -1)) });
      if (entry) proof.narrow(column, { upper: entry.score });
      if (entry?.best === index + 1) proof.narrow(column, { lower: entry.score });
    }
  }
  return proof;
}

export function columnTasks(proof: Proof): Task[] {
  return proof.columns.map((column) => () => proof.proveScore([column]));
}

/** `guess` stands as the best column until something is proved against it. */
export function analysisOf(proof: Proof, guess: number = proof.best): Analysis {
  const columns = proof.position.stacks.map((_, index) =>
    proof.columns.includes(index + 1) ? findingOf(proof, [index + 1]) : null,
  );
  return {
    value: findingOf(proof, proof.columns),
    columns,
    best: bestSoFar(proof, guess),
    complete: columns.every((column) => column?.score !== null),
  };
}

function bestSoFar(proof: Proof, guess: number): number {
  if (proof.score() !== null || proof.bounds().lower >= 0) return proof.best;
  return [guess, ...proof.columns].find((column) => proof.bounds([column]).upper >= 0) ?? guess;
}

function findingOf(proof: Proof, columns: readonly number[]): Finding {
  const score = proof.score(columns);
  const sign = proof.sign(columns);
  if (sign === null) return { result: null, discs: null, score };
  const verdict = verdictOf(proof.position, score ?? sign);
  return {
    result: verdict.result,
    discs: score !== null && 'discs' in verdict ? verdict.discs : null,
    score,
  };
}

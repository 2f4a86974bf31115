import { otherPlayer, winningColumns } from '../engine/board.js';
import { type Connect4Position, isFinished } from '../engine/position.js';
import { scoreOfWinIn } from '../engine/score.js';
import { after } from '../engine/threats.js';
import { openingBook } from './opening-book.js';
import { Proof } from './proof.js';
import { sharedSearcher } from './searcher.js';

/** The columns from `first`, which has this `score`, to the end. The winner hurries, and the loser holds out. */
export function bestLine(start: Connect4Position, first: number, score: number, hasBook = true): number[] {
  const line = [first];
  let position = after(start, first);
  for (let target = -score; !isFinished(position); target = -target) {
    const proof = new Proof(position, sharedSearcher(), hasBook ? openingBook(position) : undefined);
    // Where every column loses at once, a person would still block.
    const blocks = winningColumns(position, otherPlayer(position.toMove));
    const column = [...blocks, proof.best, ...proof.columns].find((each) => proof.reaches(each, target));
    line.push(column as number);
    position = after(position, column as number);
  }
  return line;
}

/**
 * Best play in a position that is won, from `column` if one is given. It looks for the shortest win first, which is
 * quick even where the other columns could never be proved.
 */
export function quickestWin(position: Connect4Position, column?: number): number[] {
  const proof = new Proof(position, sharedSearcher());
  for (let score = scoreOfWinIn(position, 1); score > 0; score--) {
    const first = (column ? [column] : proof.columns).find((each) => proof.reaches(each, score));
    if (first) return bestLine(position, first, score);
  }
  throw new Error('The position is not won');
}

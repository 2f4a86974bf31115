import type { BoardSize, Player } from './board.js';
import { MIN_COLS, MIN_ROWS } from './options.js';

/** What a score means for the side to move. `discs` counts the winner's own, the winning one included. */
export type Verdict =
  { readonly result: 'draw' } | { readonly result: 'win' | 'loss'; readonly discs: number };

/** What is proved so far about a column or a position, for the side to move. The result comes before the rest. */
export interface Finding {
  readonly result: Verdict['result'] | null;
  /** How many discs the winner needs, counting only their own. Null for a draw too. */
  readonly discs: number | null;
  readonly score: number | null;
}

/** Enough of a position to read a score by. */
type Stage = BoardSize & { readonly moves: readonly number[] };

/** Tromp's results, rows from 4 down the list and columns from 4 across: who wins, or `=` for a draw. */
const PERFECT_PLAY = ['==2=2', '====1', '==212', '==1=1'];

/** The score of a win whose last disc drops when `discsBefore` are on the board. */
export function winScore({ cols, rows }: BoardSize, discsBefore: number): number {
  return Math.floor((cols * rows + 1 - discsBefore) / 2);
}

/** The score of a win by the side to move with so many of their own discs. */
export function scoreOfWinIn(position: Stage, discs: number): number {
  return winScore(position, position.moves.length + 2 * (discs - 1));
}

/** Reads the score of `position`, or of one of its columns: "wins in 1" is a column that wins at once. */
export function verdictOf(position: Stage, score: number): Verdict {
  if (score === 0) return { result: 'draw' };
  const winnersNextDisc = position.moves.length + (score > 0 ? 0 : 1);
  const discs = winScore(position, winnersNextDisc) - Math.abs(score) + 1;
  return { result: score > 0 ? 'win' : 'loss', discs };
}

/** Who wins from the empty board if neither errs, or null for a draw. */
export function perfectWinner({ cols, rows }: BoardSize): Player | null {
  const result = PERFECT_PLAY[rows - MIN_ROWS]?.[cols - MIN_COLS];
  if (result === '1') return 1;
  return result === '2' ? 2 : null;
}

import { ok, type Result } from '../../engine/result.js';
import { type ReadonlyBoard, sizeOf } from '../../engine/sixteen/board.js';
import { isSolution, type SixteenMove } from '../../engine/sixteen/move.js';
import { checkBoard } from '../../engine/sixteen/tiles.js';
import type { Effort } from './effort.js';
import { ExactSearch } from './exact.js';
import { type SixteenPlan, simplifyMoves } from './plan.js';
import { findShortSolution } from './short.js';
import { Torus } from './torus.js';

export interface SixteenSolveOptions {
  /** Known ways to sort the board. The answer is never longer than any of them. Wrong ones are ignored. */
  readonly candidates?: readonly (readonly SixteenMove[])[];
}

/** Moves that sort a board: the fewest possible where that can be proved, and few everywhere else. */
export function solveSixteen(board: ReadonlyBoard, options: SixteenSolveOptions = {}): Result<SixteenPlan> {
  const checked = checkBoard(board);
  if (!checked.ok) return checked;
  return ok(findPlan(checked.value, options.candidates ?? [], { scale: 1, isCancelled: () => false }));
}

/** `board` must be solvable. */
export function findPlan(
  board: ReadonlyBoard,
  candidates: readonly (readonly SixteenMove[])[],
  effort: Effort,
): SixteenPlan {
  const torus = new Torus(sizeOf(board));
  const tiles = Uint8Array.from(board.flat(), (tile) => tile - 1);
  const exact = new ExactSearch(torus, tiles, effort);
  const shortest = exact.search(Number.POSITIVE_INFINITY, effort.scale * (torus.cells <= 16 ? 1e7 : 2e5));
  if (shortest) return { moves: torus.movesOf(shortest), optimal: true };
  const moves = candidates
    .filter((candidate) => isSolution(board, candidate))
    .map((candidate) => simplifyMoves(torus, candidate))
    .reduce(
      (best, next) => (next.length <= best.length ? next : best),
      torus.movesOf(findShortSolution(torus, tiles, effort)),
    );
  return { moves, optimal: moves.length <= exact.lowerBound };
}

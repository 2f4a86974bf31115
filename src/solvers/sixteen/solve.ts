import { ok, type Result } from '../../engine/result.js';
import { type ReadonlyBoard, sizeOf } from '../../engine/sixteen/board.js';
import { isSolution, type SixteenMove } from '../../engine/sixteen/move.js';
import { checkBoard } from '../../engine/sixteen/tiles.js';
import type { Effort } from './effort.js';
import { ExactSearch } from './exact.js';
import { type SixteenPlan, simplifyMoves } from './plan.js';
import { findShortSolution } from './short.js';
import { Torus } from './torus.js';

/** Budgets of the exact search, in nodes times cells, since a node's work grows with the board. */
const QUICK_PROOF_BUDGET = 10_000_000;
const PROOF_BUDGET = 40_000_000;
const SMALL_BOARD_PROOF_BUDGET = 100_000_000;

/** Up to this side, walking distance bounds both axes, and nearly every board can be proved. */
const SMALL_SIDE = 4;

/** Each step that the lower bound rises costs many times the last, so a wider gap is not worth trying. */
const PROVABLE_GAP = 2;

type Candidates = readonly (readonly SixteenMove[])[];

export interface SixteenSolveOptions {
  /** Known ways to sort the board. The answer is never longer than any of them. Wrong ones are ignored. */
  readonly candidates?: Candidates;
}

/** Moves that sort a board: the fewest possible where that can be proved, and few everywhere else. */
export function solveSixteen(board: ReadonlyBoard, options: SixteenSolveOptions = {}): Result<SixteenPlan> {
  const checked = checkBoard(board);
  if (!checked.ok) return checked;
  return ok(findPlan(checked.value, options.candidates ?? [], { scale: 1, isCancelled: () => false }));
}

/** `board` must be solvable. Even when cancelled, this returns moves that sort it. */
export function findPlan(board: ReadonlyBoard, candidates: Candidates, effort: Effort): SixteenPlan {
  const torus = new Torus(sizeOf(board));
  const tiles = Uint8Array.from(board.flat(), (tile) => tile - 1);
  const exact = new ExactSearch(torus, tiles, effort);
  const known = candidates
    .filter((candidate) => isSolution(board, candidate))
    .map((candidate) => simplifyMoves(torus, candidate));

  const prove = (budget: number): SixteenPlan | undefined => {
    const best = known.toSorted((a, b) => a.length - b.length)[0];
    const shorter = exact.search(
      best?.length ?? Number.POSITIVE_INFINITY,
      (effort.scale * budget) / torus.cells,
    );
    const moves = shorter ? torus.movesOf(shorter) : best;
    return moves && { moves, optimal: moves.length <= exact.lowerBound };
  };

  const quick = prove(QUICK_PROOF_BUDGET);
  if (quick?.optimal) return quick;
  // A short solution also spares the exact search its last and longest pass, if it is the shortest.
  known.push(torus.movesOf(findShortSolution(torus, tiles, effort)));
  const gap = Math.min(...known.map((moves) => moves.length)) - exact.lowerBound;
  if (torus.rows <= SMALL_SIDE && torus.cols <= SMALL_SIDE) return prove(SMALL_BOARD_PROOF_BUDGET)!;
  return prove(gap <= PROVABLE_GAP ? PROOF_BUDGET : 0)!;
}

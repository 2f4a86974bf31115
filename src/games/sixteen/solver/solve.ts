import { ok } from '../../../engine/result.js';
import { type ReadonlyBoard, sizeOf } from '../engine/board.js';
import { isSolution, type SixteenMove } from '../engine/move.js';
import type { SixteenResult } from '../engine/problem.js';
import { checkBoard } from '../engine/tiles.js';
import { ExactSearch } from './exact.js';
import { type SixteenPlan, simplifyMoves } from './plan.js';
import { findShortSolution } from './short.js';
import { type Effort, Torus } from './torus.js';

/** Budgets of the exact search, in nodes times cells, since a node's work grows with the board. */
const SMALL_BOARD_BUDGETS = { first: 12_000_000, second: 160_000_000 };
const LARGE_BOARD_BUDGETS = { first: 2_000_000, second: 25_000_000 };

/** A fully mixed board can be proved up to this sum of its sides: 4 by 4, 3 by 5 and 2 by 6. */
const SMALL_SIDES = 8;

/** On a large board, a wider gap between a solution and the lower bound is too costly to close. */
const PROVABLE_GAP = 3;

type Candidates = readonly (readonly SixteenMove[])[];

export interface SixteenSolveOptions {
  /** Known ways to sort the board. The answer is never longer than any of them. Wrong ones are ignored. */
  readonly candidates?: Candidates;
}

/** Moves that sort a board: the fewest possible where that can be proved, and few everywhere else. */
export function solveSixteen(
  board: ReadonlyBoard,
  options: SixteenSolveOptions = {},
): SixteenResult<SixteenPlan> {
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

  const isSmall = torus.rows + torus.cols <= SMALL_SIDES;
  const budgets = isSmall ? SMALL_BOARD_BUDGETS : LARGE_BOARD_BUDGETS;
  const quick = prove(budgets.first);
  if (quick?.optimal) return quick;
  // If this solution is the shortest, it spares the exact search its last and longest pass.
  known.push(torus.movesOf(findShortSolution(torus, tiles, effort)));
  const gap = Math.min(...known.map((moves) => moves.length)) - exact.lowerBound;
  return prove(isSmall || gap <= PROVABLE_GAP ? budgets.second : 0)!;
}

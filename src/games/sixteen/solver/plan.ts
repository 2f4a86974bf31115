import type { Size } from '../engine/board.js';
import { inverseOf, type SixteenMove, type Slide, shorterWay, slideOf, stepsOf } from '../engine/move.js';

/** A way to sort a board. */
export interface SixteenPlan {
  readonly moves: readonly SixteenMove[];
  /** True only if it is proved that no shorter way exists. */
  readonly optimal: boolean;
}

/** The plan for the board after `move`. An undo counts as the inverse of the move that it takes back. */
export function planAfterMove(size: Size, plan: SixteenPlan, move: SixteenMove): SixteenPlan {
  const moves = simplifyMoves(size, [inverseOf(move), ...plan.moves]);
  // One move brings a board at most one step nearer, so an optimal plan that shrinks is still optimal.
  return { moves, optimal: moves.length === 0 || (plan.optimal && moves.length < plan.moves.length) };
}

/** The better of two plans for one board. A tie keeps the moves of `kept`, so that a hint stays put. */
export function betterPlan(kept: SixteenPlan, fresh: SixteenPlan): SixteenPlan {
  if (fresh.moves.length < kept.moves.length) return fresh;
  return fresh.optimal ? { moves: kept.moves, optimal: true } : kept;
}

/** Moves with the same effect, in which parallel steps cancel and no line goes the long way round. */
export function simplifyMoves(size: Size, moves: readonly SixteenMove[]): SixteenMove[] {
  const slides: Slide[] = [];
  for (const move of moves) {
    const step = slideOf(move);
    // Parallel lines do not touch, so a step joins any slide of its line since the last change of axis.
    const index = slides.findLastIndex(({ axis, line }) => axis !== step.axis || line === step.line);
    const earlier = slides[index];
    if (earlier?.axis !== step.axis) {
      slides.push(step);
      continue;
    }
    const offset = shorterWay(size, step.axis, earlier.offset + step.offset);
    slides.splice(index, 1, ...(offset === 0 ? [] : [{ ...step, offset }]));
  }
  return slides.flatMap(stepsOf);
}

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createBoard } from '../../../../src/games/sixteen/engine/board.js';
import { applyMove, isSolution } from '../../../../src/games/sixteen/engine/move.js';
import { formatSolution, parseSolution } from '../../../../src/games/sixteen/engine/options.js';
import { betterPlan, planAfterMove } from '../../../../src/games/sixteen/solver/plan.js';
import { sizeAndMoves } from '../engine/arbitraries.js';

const planOf = (text, optimal) => ({ moves: parseSolution(text), optimal });

describe('planAfterMove', () => {
  it.each([
    ['L1 L2 U3', 'L1', 'L2 U3', true],
    ['L1 L2 U3', 'L2', 'L1 U3', true],
    ['L1 L1 U3', 'R1', 'R1 U3', true],
    ['L1 U3', 'U3', 'D3 L1 U3', false],
    ['L1 U3', 'R1', 'L1 L1 U3', false],
    ['U1 U1 L1', 'D1', 'D1 D1 L1', false],
    ['L1', 'L1', '', true],
  ])('turns %s after %s into "%s"', (before, move, after, optimal) => {
    const plan = planAfterMove({ rows: 5, cols: 4 }, planOf(before, true), parseSolution(move)[0]);
    expect([formatSolution(plan.moves), plan.optimal]).toEqual([after, optimal]);
  });

  it('keeps a solution through any moves, and following it shortens it by one each time', () => {
    fc.assert(
      fc.property(sizeAndMoves, ([size, moves]) => {
        const board = createBoard(size.rows, size.cols);
        let plan = { moves: [], optimal: true };
        for (const move of moves) {
          applyMove(board, move);
          plan = planAfterMove(size, plan, move);
        }
        expect(isSolution(board, plan.moves)).toBe(true);
        while (plan.moves.length > 0) {
          const [hint, ...rest] = plan.moves;
          plan = planAfterMove(size, plan, hint);
          expect(plan.moves).toEqual(rest);
        }
      }),
    );
  });
});

describe('betterPlan', () => {
  it('changes the moves only for fewer, but takes up a proof', () => {
    const kept = planOf('L1 L2', false);
    expect(betterPlan(kept, planOf('U1', false))).toEqual(planOf('U1', false));
    expect(betterPlan(kept, planOf('U1 U2 U3', false))).toBe(kept);
    expect(betterPlan(kept, planOf('L2 L1', true))).toEqual(planOf('L1 L2', true));
  });
});

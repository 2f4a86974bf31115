import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { copyBoard, createBoard } from '../../../../src/games/sixteen/engine/board.js';
import { dealBoard, knownSolution } from '../../../../src/games/sixteen/engine/deal.js';
import { isSolution } from '../../../../src/games/sixteen/engine/move.js';
import { parseSolution } from '../../../../src/games/sixteen/engine/options.js';
import { jobs } from '../../../../src/games/sixteen/solver/jobs.js';
import { findPlan, solveSixteen } from '../../../../src/games/sixteen/solver/solve.js';
import { problemOf, successOf } from '../../../support/results.js';
import { boardsByDistance } from '../engine/distances.js';

const SIDES = [2, 3, 4, 5, 6, 7, 8, 9];
const effort = (scale) => ({ scale, isCancelled: () => false });
const spread = (boards, count) => boards.filter((_, index) => index % Math.ceil(boards.length / count) === 0);

describe('proofs', () => {
  it.each([
    [2, 2, 4],
    [2, 3, 7],
    [3, 2, 7],
    [4, 2, 6],
    [3, 3, 5],
    [2, 6, 5],
    [4, 4, 4],
    [5, 4, 3],
    [6, 7, 3],
  ])('agree with a breadth-first search on %i by %i, up to distance %i', (rows, cols, maxDistance) => {
    for (const [distance, boards] of boardsByDistance(rows, cols, maxDistance).entries()) {
      for (const board of spread(boards, 40)) {
        const { moves, optimal } = successOf(solveSixteen(board));
        expect([moves.length, optimal, isSolution(board, moves)]).toEqual([distance, true, true]);
      }
    }
  });

  it('are never claimed for a longer solution when the budget runs out', () => {
    const plans = boardsByDistance(2, 4).flatMap((boards, distance) =>
      spread(boards, 12).map((board) => ({ distance, ...findPlan(board, [], effort(1e-6)) })),
    );
    expect(plans.filter((plan) => plan.optimal && plan.moves.length !== plan.distance)).toEqual([]);
    expect(plans.some((plan) => plan.moves.length > plan.distance)).toBe(true);
  });

  it.each([
    [5, 6],
    [9, 3],
    [9, 10],
  ])('reach a board of side %i shuffled by %i', (side, shuffle) => {
    const plan = successOf(solveSixteen(dealBoard({ rows: side, cols: side, shuffle }, 'short')));
    expect(plan.optimal).toBe(true);
    expect(plan.moves.length).toBeLessThanOrEqual(shuffle);
  });

  it('are given up on the transposed 4 by 4, which is still solved', () => {
    const sorted = createBoard(4, 4);
    const board = sorted.map((_, col) => sorted.map((row) => row[col]));
    const { moves, optimal } = findPlan(board, [], effort(0.1));
    expect([isSolution(board, moves), optimal]).toEqual([true, false]);
  });
});

describe('solutions', () => {
  it.each(SIDES.flatMap((rows) => SIDES.map((cols) => [rows, cols])))(
    'sort random %i by %i boards',
    (rows, cols) => {
      fc.assert(
        fc.property(fc.string(), fc.constantFrom(1e-6, 0.01), (seed, scale) => {
          const board = dealBoard({ rows, cols }, seed);
          expect(isSolution(board, findPlan(board, [], effort(scale)).moves)).toBe(true);
        }),
        { numRuns: 3 },
      );
    },
  );

  it('are short, the same every time, and leave the board alone', () => {
    const board = dealBoard({ rows: 7, cols: 7 }, 'again');
    const before = copyBoard(board);
    const plan = findPlan(board, [], effort(0.2));
    expect(plan.moves.length).toBeLessThanOrEqual(85);
    expect(findPlan(board, [], effort(0.2))).toEqual(plan);
    expect(board).toEqual(before);
  });

  it('cycle three far tiles without stirring the rest', () => {
    const board = createBoard(9, 9);
    [board[0][0], board[0][4], board[4][0]] = [board[0][4], board[4][0], board[0][0]];
    const { moves } = findPlan(board, [], effort(0.05));
    expect(isSolution(board, moves)).toBe(true);
    expect(moves.length).toBeLessThanOrEqual(16);
  });

  it('are no longer than a right candidate, and ignore wrong ones', () => {
    const options = { rows: 9, cols: 9, shuffle: 60 };
    const board = dealBoard(options, 'known');
    const wrong = [[], parseSolution('L1'), parseSolution('U12'), [{ direction: 'sideways', line: 0 }]];
    expect(findPlan(board, wrong, effort(0.01)).moves.length).toBeGreaterThan(60);
    const { moves } = findPlan(board, [...wrong, knownSolution(options, 'known')], effort(0.01));
    expect(isSolution(board, moves)).toBe(true);
    expect(moves.length).toBeLessThanOrEqual(60);
  });

  it('are refused for an unsolvable board', () => {
    const board = createBoard(3, 3).map((row, index) => (index === 0 ? row.toReversed() : row));
    expect(problemOf(solveSixteen(board))).toEqual({ code: 'unsolvable' });
  });
});

describe('the solve job', () => {
  it('gives up each of its searches at the first poll after it is cancelled', () => {
    const board = dealBoard({ rows: 6, cols: 6 }, 'cancel');
    let polls = 0;
    const plan = jobs.solve({ board }, { isCancelled: () => ++polls > 0 });
    expect(isSolution(board, plan.moves)).toBe(true);
    expect(polls).toBeGreaterThan(0);
    expect(polls).toBeLessThanOrEqual(4);
  });
});

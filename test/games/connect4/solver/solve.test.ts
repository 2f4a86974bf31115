import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../../src/engine/random.js';
import { perfectWinner } from '../../../../src/games/connect4/engine/score.js';
import { sharedSearcher } from '../../../../src/games/connect4/solver/searcher.js';
import { solveConnect4 } from '../../../../src/games/connect4/solver/solve.js';
import { explain } from '../../../../src/index.js';
import { problemOf, successOf } from '../../../support/results.js';
import { minimaxColumns, positionOf, quietPosition, SIZES } from './reference.js';

describe('the search', () => {
  test.each(SIZES)('agrees with plain minimax on $cols x $rows', (size) => {
    const random = createRandom(JSON.stringify(size));
    for (const free of [1, 2, 3, 8, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14]) {
      const position = quietPosition(size, free, random);
      const columns = minimaxColumns(position);
      const { score, best } = successOf(solveConnect4(position));
      const name = position.moves.join('');
      expect(score, name).toBe(Math.max(...columns.filter((column) => column !== null)));
      expect(columns[best - 1], name).toBe(score);
      expect(successOf(solveConnect4(position, { all: true })), name).toMatchObject({ columns, exact: true });
    }
  });

  test.each([
    [4, 4],
    [5, 4],
    [6, 4],
    [7, 4],
    [4, 5],
    [5, 5],
    [6, 5],
    [4, 6],
    [5, 6],
    [4, 7],
  ])("gives Tromp's result for %ix%i", (cols, rows) => {
    const { score } = successOf(solveConnect4({ cols, rows, moves: [] }));
    expect([2, null, 1][Math.sign(score) + 1]).toBe(perfectWinner({ cols, rows }));
  });

  test('scores a win in one, and each column that misses a block', () => {
    expect(successOf(solveConnect4(positionOf('121212')))).toMatchObject({ score: 18, best: 1, nodes: 1 });
    const { columns } = successOf(solveConnect4(positionOf('12121', 4, 4), { all: true }));
    expect(columns).toEqual([0, -5, -5, -5]);
  });

  test('keeps its table between calls until it is cleared', () => {
    const nodes = () => successOf(solveConnect4(positionOf('', 5, 5))).nodes;
    sharedSearcher().clearTable();
    const first = nodes();
    expect(nodes()).toBeLessThan(first / 10);
    sharedSearcher().clearTable();
    expect(nodes()).toBe(first);
  });
});

describe('a time limit', () => {
  test('leaves an unproven position without a score, and the solver sound', () => {
    const reports = [];
    const onProgress = (progress) => reports.push(progress);
    const solution = successOf(solveConnect4(positionOf('', 8, 7), { seconds: 0.15, all: true, onProgress }));
    expect(solution).toMatchObject({ score: null, exact: false, columns: Array(8).fill(null) });
    expect([4, 5]).toContain(solution.best);
    expect(reports[0].lower).toBeLessThan(reports[0].upper);
    const late = quietPosition({ cols: 8, rows: 7 }, 12, createRandom('late'));
    expect(successOf(solveConnect4(late, { all: true })).columns).toEqual(minimaxColumns(late));
  });

  test('still blocks a loss in one', () => {
    expect(successOf(solveConnect4(positionOf('84848', 8, 7), { seconds: 0 }))).toMatchObject({
      best: 8,
      exact: false,
    });
  });
});

test.each([
  [6, 6, '1212121', 'move 7 won it for player 1'],
  [4, 4, '1212212134344343', 'move 16 filled the board'],
  [6, 6, '12121212', 'Move 8 ("2"): The game is already over.'],
  [6, 6, '17', 'Move 2 ("7"): There is no column 7: use 1 to 6.'],
  [9, 6, '', 'cols cannot be "9"'],
])('refuses %ix%i after %j', (cols, rows, moves, cause) => {
  expect(explain(problemOf(solveConnect4({ cols, rows, moves: [...moves].map(Number) })))).toContain(cause);
});

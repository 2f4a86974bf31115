import { expect, test } from 'vitest';
import { reportSolution } from '../../../../src/games/connect4/cli/report.js';
import { connect4Rules } from '../../../../src/games/connect4/engine/rules.js';

test('says as much of each column, and of the position, as its range proves', () => {
  const state = connect4Rules.start({ cols: 5, rows: 4, opponent: 'human', first: 'you' }, '');
  const ranges = [
    [8, 9],
    [0, 3],
    [-3, 0],
    [-9, -8],
    [-1, 1],
  ].map(([lower, upper]) => ({ lower, upper }));
  const solution = { score: null, best: 1, nodes: 1, exact: false, columns: ranges.map(() => null), ranges };
  const style = { language: 'en', unicode: false, paint: (_, text) => text };
  const report = reportSolution(state, solution, style).join('\n').replace(/ +/g, ' ');
  expect(report).toContain('Player 1 wins in 3 or fewer\nBest column so far 1');
  expect(report.match(/(?<=Column \d ).*/g)).toEqual([
    'wins in 3 or fewer',
    'draws or wins',
    'draws or loses',
    'loses in 3 or fewer',
    'not proven',
  ]);
});

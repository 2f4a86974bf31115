import { describe, expect, test } from 'vitest';
import { verdictOf } from '../../../../src/games/connect4/engine/score.js';
import { after } from '../../../../src/games/connect4/engine/threats.js';
import { dealPuzzle } from '../../../../src/games/connect4/solver/puzzle.js';
import { refute } from '../../../../src/games/connect4/solver/refutation.js';
import { sharedSearcher } from '../../../../src/games/connect4/solver/searcher.js';
import { solveConnect4 } from '../../../../src/games/connect4/solver/solve.js';
import { successOf } from '../../../support/results.js';
import { positionOf } from './reference.js';

const ORDERS = [
  ...[2, 3, 4, 5, 6, 7, 8, 9].map((winIn) => [7, 6, winIn]),
  [4, 4, 2],
  [5, 4, 9],
  [6, 6, 3],
  [8, 7, 7],
];

const verdictsOf = (position) =>
  successOf(solveConnect4(position, { all: true })).columns.map(
    (score) => score !== null && verdictOf(position, score),
  );

describe.each(ORDERS)('a puzzle on %i×%i to win in %i', (cols, rows, winIn) => {
  const deal = (seed) => successOf(dealPuzzle({ cols, rows, winIn }, seed));
  const start = () => positionOf(deal('a').opening, cols, rows);

  test('has one column that wins so soon, and four that do not lose at once', () => {
    const verdicts = verdictsOf(start()).filter(Boolean);
    const soon = verdicts.filter(({ result, discs }) => result === 'win' && discs <= winIn);
    expect(soon).toEqual([{ result: 'win', discs: winIn }]);
    expect(verdicts.filter(({ result, discs }) => result !== 'loss' || discs > 1).length).toBeGreaterThan(3);
  });

  test('depends on the seed, and not on what was searched before', () => {
    const first = deal('a');
    expect(deal('b')).not.toEqual(first);
    sharedSearcher().clearTable();
    expect(deal('a')).toEqual(first);
  });

  test('has a reply to each wrong column, after which there is no win in time', () => {
    const position = start();
    for (const [index, verdict] of verdictsOf(position).entries()) {
      if (!verdict) continue;
      const refutation = refute(position, index + 1, winIn, () => false);
      expect(refutation === null).toBe(verdict.result === 'win' && verdict.discs === winIn);
      if (!refutation) continue;
      expect([null, verdict.result]).toContain(refutation.finding.result);
      const replied = after(after(position, index + 1), refutation.reply.cell[0]);
      const left = replied.winner ? {} : verdictOf(replied, successOf(solveConnect4(replied)).score);
      expect(left.result === 'win' && left.discs < winIn).toBe(false);
    }
  });
});

test('a seed keeps its puzzle', () => {
  expect(successOf(dealPuzzle({ cols: 7, rows: 6, winIn: 3 }, '1')).opening).toBe(
    '4613232622443475344366327',
  );
});

test('a board too small for the win gives up', () => {
  expect(dealPuzzle({ cols: 4, rows: 4, winIn: 9 }, 'a').problem).toMatchObject({
    code: 'noPuzzle',
    winIn: 9,
  });
});

import { expect, test } from 'vitest';
import { perfectWinner, verdictOf } from '../../../../src/games/connect4/engine/score.js';

test.each([
  [7, 6, 0, 1, { result: 'win', discs: 21 }],
  [6, 6, 0, -1, { result: 'loss', discs: 18 }],
  [7, 6, 6, 18, { result: 'win', discs: 1 }],
  [7, 6, 5, -18, { result: 'loss', discs: 1 }],
  [5, 5, 6, 10, { result: 'win', discs: 1 }],
  [5, 5, 6, -9, { result: 'loss', discs: 1 }],
  [5, 5, 7, -8, { result: 'loss', discs: 2 }],
  [7, 6, 9, 0, { result: 'draw' }],
])('on %ix%i with %i discs down, a score of %i is %j', (cols, rows, discs, score, verdict) => {
  expect(verdictOf({ cols, rows, moves: Array(discs).fill(1) }, score)).toEqual(verdict);
});

test.each([
  [6, 6, 2],
  [7, 6, 1],
  [6, 7, 1],
  [8, 5, 1],
  [8, 4, 2],
  [7, 7, null],
])('perfect play on %ix%i is won by %s', (cols, rows, winner) => {
  expect(perfectWinner({ cols, rows })).toBe(winner);
});

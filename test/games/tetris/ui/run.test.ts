import { expect, it } from 'vitest';
import { notePiece, runOf } from '../../../../src/games/tetris/ui/run.js';
import { matchOf } from '../../../support/arcade.js';

it('counts the keys of the last piece, and a held key once', () => {
  const match = matchOf('tetris', { queue: 'TT' }, 'right drop cw left auto-left auto-left down down drop');
  expect(notePiece(match).keys).toBe(4);
});

it('splits at every tenth line and at the goal, by the piece that got there', () => {
  const notes = [8, 12, 19, 22, 26].map((lines, piece) => ({
    lines,
    keys: piece,
    ticks: 100 * piece,
    score: piece,
    combo: piece % 3,
    backToBack: piece === 1 ? 4 : -1,
  }));
  expect(runOf(notes, 25)).toEqual({
    keysAPiece: 2,
    longestCombo: 2,
    longestBackToBack: 4,
    splits: [
      { lines: 10, ticks: 100, score: 1 },
      { lines: 20, ticks: 300, score: 3 },
      { lines: 25, ticks: 400, score: 4 },
    ],
  });
});

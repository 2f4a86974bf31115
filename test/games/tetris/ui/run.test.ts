import { expect, it } from 'vitest';
import { countKeys, runOf } from '../../../../src/games/tetris/ui/run.js';

it.each([
  ['left left cw drop', 4],
  ['left auto-left auto-left rush-left drop', 2],
  ['down down auto-left down drop', 2],
  ['down cw down drop', 4],
  ['left left repeat-left repeat-left drop', 2],
  ['hold wall-right floor floor drop', 4],
])('counts "%s" as %i keys', (actions, keys) => {
  expect(countKeys(actions.split(' '))).toBe(keys);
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

import { expect } from 'vitest';
import { app, connect4, figureOn, launch, movesIn, names, playTetris, sixteen, tetris } from './arcade.js';

const TETRIS_MOVES = 'left drop right drop';

/** Leaves a game of each kind under way, the last move only just made, and Sixteen on screen. */
export async function playAllThree(ptyOptions = {}) {
  const pty = await launch('tetris --mode zen --seed e2e', tetris.hold, ptyOptions);
  playTetris(pty, 'left', 'space', 'right', 'space');
  pty.press('f2', 'enter', '3', '3', '4', 'f3', 'enter', 'shift+left', 'shift+down');
  await pty.waitFor(
    (screen) => screen.includes(sixteen.inPlace) && figureOn(screen, names.figures.moves) === 2,
  );
  return pty;
}

export function expectAllThreeSaved(home) {
  expect(movesIn(home, 'saves', 'tetris')).toEqual([TETRIS_MOVES]);
  expect(movesIn(home, 'saves', 'connect4')).toEqual(['3 3 4']);
  expect(movesIn(home, 'saves', 'sixteen')).toEqual(['L1 D1']);
}

/** Visits each game from Sixteen, and comes back to it. */
export async function expectAllThreeShown(pty) {
  pty.press('f1');
  const paused = await pty.waitFor(tetris.paused);
  expect(figureOn(paused, tetris.stats.score)).toBeGreaterThan(0);
  pty.press('f2');
  await pty.waitFor(connect4.turn.of(connect4.people.other));
  pty.press('f3');
  const board = await pty.waitFor(sixteen.inPlace);
  expect(figureOn(board, names.figures.moves)).toBe(2);
  expect(board).not.toContain(app.notices);
}

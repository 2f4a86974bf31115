import { describe, expect, test } from 'vitest';
import { isComputersTurn } from '../../../src/games/connect4/engine/rules.js';
import { played } from '../../storage/matches.js';
import { HeadlessGame } from '../../support/controllers.js';

function controllerAfter(moves, options) {
  const run = new HeadlessGame('connect4');
  run.current.start({ match: played('connect4', moves, options) });
  return run.controller;
}

describe('taking back', () => {
  test.each([
    ['one disc between people', {}, '123', [1, 2]],
    ['both moves against the computer', { opponent: 'easy' }, '1234', [1, 2]],
    ['only your move while the computer thinks', { opponent: 'easy' }, '123', [1, 2]],
    ['your winning move', { opponent: 'easy' }, '1212121', [1, 2, 1, 2, 1, 2]],
    ['to your first move when the computer began', { opponent: 'easy', first: 'computer' }, '123', [1]],
  ])('takes %s', (_name, options, moves, left) => {
    const controller = controllerAfter(moves, options);
    const { match } = controller;
    const before = match.state;
    expect(controller.run('undo')).toBe(true);
    expect(match.state.moves).toEqual(left);
    expect(isComputersTurn(match.state)).toBe(false);
    expect(controller.run('redo')).toBe(true);
    expect(match.state).toEqual(before);
    expect(controller.run('redo')).toBe(false);
  });

  test("leaves the computer's first move", () => {
    expect(controllerAfter('3', { opponent: 'hard', first: 'computer' }).run('undo')).toBe(false);
  });
});

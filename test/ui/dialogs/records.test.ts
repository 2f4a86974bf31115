import { expect, it } from 'vitest';
import { playGame } from '../../support/arcade.js';

it.each([
  ['enter', 'watch'],
  ['v', 'review'],
  ['enter v', 'review'],
])('opens a stored game with %s, to %s', (keys, role) => {
  const arcade = playGame('connect4', { opponent: 'human' }).press('1 2 1 2 1 2 1').waitForResult();
  const { controller } = arcade.press(`b end ${keys}`).app.scene;
  expect([controller.role, controller.whole.log.length]).toEqual([role, 7]);
});

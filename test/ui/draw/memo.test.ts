import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test, vi } from 'vitest';
import { screenInternals } from '../../../src/terminal/blessed-internals.js';
import { SpriteLayer } from '../../../src/terminal/sprite-layer.js';
import { MAX_MEMOS, memo } from '../../../src/ui/draw/theme.js';
import { playGame } from '../../support/arcade.js';
import { RUNGS } from '../../support/easel.js';
import { GAME_NAMES } from '../../support/games.js';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** How many times a value is made, if it is asked for before and after `between`. */
function makingsAround(between) {
  const [known, make] = [memo(), vi.fn(() => 'value')];
  known('key', make);
  between();
  known('key', make);
  return make.mock.calls.length;
}

test('all memos share one limit', () => {
  expect(makingsAround(() => {})).toBe(1);
  const fillOthers = () => {
    for (let count = 0; count < MAX_MEMOS; count++) memo()('key', () => 'value');
  };
  expect(makingsAround(fillOthers)).toBe(2);
});

test('they outlast a key, but not a new size or theme', () => {
  const arcade = playGame('connect4');
  expect(makingsAround(() => arcade.press('left'))).toBe(1);
  expect(makingsAround(() => arcade.resize(90, 30))).toBe(2);
  expect(
    makingsAround(() => {
      arcade.app.preferences.change({ theme: 'light' });
      arcade.press('left');
    }),
  ).toBe(2);
});

test.each(GAME_NAMES)('nothing that %s keeps holds on to an old frame', async (game) => {
  const arcade = playGame(game);
  const { screen } = arcade.terminal;
  const paint = (cell) => {
    screenInternals(screen).sprites = new SpriteLayer(cell);
    screen.render();
    return new WeakRef(screenInternals(screen).sprites);
  };
  // Only the last is still in use.
  const old = [4, 5, 6].map((width) => paint({ ...RUNGS.pixels.cell, width })).slice(0, -1);
  await setImmediate();
  collectGarbage();
  expect(old.filter((layer) => layer.deref())).toHaveLength(0);
});

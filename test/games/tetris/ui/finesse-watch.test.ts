import { expect, it } from 'vitest';
import { playGame } from '../../../support/arcade.js';

const race = (onFinesseFault, { mode = 'sprint', ...setting } = {}) =>
  playGame(
    'tetris',
    { mode, queue: 'TTT' },
    { settings: { onFinesseFault }, hasKeyRelease: true, ...setting },
  );

it.each([
  [true, 'left left left space', '(+2). Fewest keys: hold ← › Space'],
  [false, 'left left left space', '(+2). Fewest keys: Shift+← › Space'],
  [true, 'x x x space', '(+2). Fewest keys: z › Space'],
  [true, 'left right space', '(+2). Fewest keys: Space'],
])('flags a fault with the right keys (key release: %s, %s)', (hasKeyRelease, keys, words) => {
  expect(race('flag', { hasKeyRelease }).press(keys).screen).toContain(words);
});

it('keeps a flag up through the next keys, and then takes it down', () => {
  const arcade = race('flag').press('left right space right space');
  expect(arcade.screen).toContain('Finesse fault');
  expect(arcade.wait(4200).screen).not.toContain('Finesse fault');
});

it.each(['sprint', 'ultra', 'dig'])('restarts %s on a fault, and says why', (mode) => {
  const arcade = race('restart', { mode }).press('x x space');
  expect(arcade.moves).toBe('cw cw drop');
  expect(arcade.press('left right space').moves).toBe('');
  expect(arcade.screen).toContain('Restarted on a fault (+2)');
  expect(arcade.press('space').moves).toBe('drop');
});

it.each([
  ['count', 'sprint'],
  ['restart', 'marathon'],
])('only counts with "%s" in %s', (setting, mode) => {
  const arcade = race(setting, { mode }).press('left right space');
  expect([arcade.match.state.wells[0].finesseFaults, /Fewest/.test(arcade.screen)]).toEqual([2, false]);
});

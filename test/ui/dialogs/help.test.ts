import { expect, it } from 'vitest';
import { matchOf, openApp, playGame } from '../../support/arcade.js';

const helpOf = (game, size) => playGame(game, {}, { size }).press('?');

it('puts each key before its action, in two columns where they fit', () => {
  expect(helpOf('tetris', [80, 24]).screen).toMatch(/ ← +Move left +Shift\+←.* To the left wall/);
  expect(helpOf('tetris', [60, 40]).screen).toMatch(/ ← +Move left *│?\n/);
});

it('sets a list of terms as a table', () => {
  const help = helpOf('tetris', [80, 70]);
  expect(help.find('Clear 40 lines').x).toBe(help.find('Clear 150 lines').x);
  expect(help.screen).toMatch(/Sprint +Clear 40 lines/);
});

it('parts long paragraphs, but not the rows of a table', () => {
  const help = helpOf('tetris', [80, 120]);
  const [goal, handling] = [help.find('Fill rows'), help.find('This terminal')];
  expect(handling.y - goal.y).toBe(2);
  expect(help.find('100/0').y + 1).toBe(help.find('800/2').y);
});

it.each([
  ['tetris', ['Review the game', 'Race this game']],
  ['connect4', ['Review the game']],
  ['sixteen', ['Review the game']],
])('lists only the keys of a replay that %s has', (game, keys) => {
  const { screen } = helpOf(game, [100, 200]);
  expect(screen.match(/Review the game|Race this game|Choose where a review stops/g)).toEqual(keys);
});

it('lists the key that changes the stops in the review that has it', () => {
  const watch = matchOf('tetris', {}, 'drop');
  const { screen } = openApp({ watch, role: 'review', size: [100, 200] }).press('?');
  expect(screen).toContain('Choose where a review stops');
});

import { expect, it } from 'vitest';
import { scratchHome } from '../storage/scratch.js';
import { matchOf, openApp, playGame } from '../support/arcade.js';

it('turns a piece while Shift is still down from going to the wall', () => {
  expect(playGame('tetris').press('shift+left shift+up').moves).toBe('wall-left cw');
});

it('moves down, and does not say "sí", on the s of WASD in Spanish', () => {
  const settings = { language: 'es', keyPreset: 'wasd' };
  const arcade = playGame('tetris', {}, { moves: '+1 left +1800', settings }).press('e s enter');
  expect([arcade.app.dialog, arcade.match.ending]).toEqual([undefined, undefined]);
});

it('does not take the mouse wheel for a key to bind', () => {
  const arcade = openApp().press('o');
  arcade.choose(arcade.words.options.keys.label).press('enter').mouse('wheelDown', { x: 1, y: 1 });
  expect(arcade.screen).toContain(arcade.words.keys.pressAKey);
  expect(arcade.app.preferences.settings.keys).toEqual({});
});

it('tells of every damaged file that it finds at once', async () => {
  const home = scratchHome({
    'settings.json': '{ "language": "en" }',
    'replays/a.json': 'x',
    'replays/b.json': 'y',
  });
  const arcade = openApp({ home, size: [200, 24] }).press('b');
  await arcade.idle();
  expect(arcade.lines.join('').match(/damaged file/g)).toHaveLength(2);
});

it('does not announce a clear again after it is undone', () => {
  const arcade = playGame('tetris', { mode: 'zen', field: ['GGG....GGG'], queue: 'IO' });
  expect(arcade.waitTicks(30).press('space').screen).toContain('SINGLE');
  expect(arcade.press('u').waitTicks(40).screen).not.toContain('SINGLE');
});

it('takes a notice away by itself, so that it does not hide whose turn it is', () => {
  const start = { match: matchOf('connect4') };
  const arcade = playGame('connect4').press('1').reopen({ game: 'connect4', start });
  expect(arcade.wait(4000).screen).toContain(arcade.words.app.shelved('n'));
  expect(arcade.wait(2000).screen).toContain(arcade.words.connect4.turn.of('Player 1'));
});

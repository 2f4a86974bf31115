import { expect, it, vi } from 'vitest';
import { openApp, playGame } from '../support/arcade.js';
import { GAME_NAMES } from '../support/games.js';

/** They are made first, so that the bars and dialogs lie over them. */
const gameBoxes = ({ terminal }) => terminal.screen.children.slice(0, GAME_NAMES.length);

it("shows one game's blessed widget at a time", () => {
  const arcade = openApp();
  const shownAfter = (key) => gameBoxes(arcade.press(key)).map((box) => box.visible);
  expect(['f2', 'f3', 'f1'].map(shownAfter)).toEqual([
    [false, true, false],
    [false, false, true],
    [true, false, false],
  ]);
});

it('has each widget paint its own game, whichever is in front', () => {
  const arcade = playGame('connect4').press('1 f3');
  const [, connect4, sixteen] = gameBoxes(arcade);
  [connect4.hidden, sixteen.hidden] = [false, true];
  arcade.terminal.render();
  expect(arcade.screen).toContain(arcade.words.connect4.people.other);
  expect(arcade.screen).not.toContain(arcade.words.sixteen.setup.shuffle);
});

it('gives keys to the widget that is shown, and to no other', () => {
  const arcade = playGame('connect4').press('f3 enter 1 shift+left');
  expect([arcade.moves, arcade.press('f2').moves]).toEqual(['L1', '']);
});

it('paints the board once for a batch of keys, without measuring it again', () => {
  const arcade = playGame('tetris');
  arcade.terminal.paint();
  const { renders } = arcade.terminal;
  const [measure, paint] = ['measure', 'paint'].map((method) => vi.spyOn(arcade.app.scene.view, method));
  arcade.burst('left x right').terminal.paint();
  expect([arcade.terminal.renders - renders, paint.mock.calls.length, measure.mock.calls.length]).toEqual([
    1, 1, 0,
  ]);
});

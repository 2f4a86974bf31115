import { afterEach, expect, test } from 'vitest';
import { closePtys } from '../support/pty.js';
import { app, connect4, launch, names, options, playTetris, quit, sixteen, tetris } from './arcade.js';
import { expectAllThreeSaved, expectAllThreeShown, playAllThree } from './under-way.js';

afterEach(closePtys);

const SECOND_TURN = connect4.turn.of(connect4.people.other);

test('each game is found as it was left, by any way of switching', async () => {
  const pty = await playAllThree();
  pty.press('tab');
  const paused = await pty.waitFor(tetris.paused);
  const { x, y } = pty.find(names.games.connect4);
  pty.click(x, y);
  await pty.waitFor(SECOND_TURN);
  pty.press('o');
  await pty.waitFor(options.keyPreset.label);
  pty.press('alt+3');
  await pty.waitFor(sixteen.inPlace);
  pty.press('shift+tab', 'shift+tab');
  // The clock too, to the tenth of a second.
  expect(await pty.waitFor(tetris.paused)).toBe(paused);
  await expectAllThreeShown(pty);
  await quit(pty);
  expectAllThreeSaved(pty.home);
});

test('Tetris pauses when the window loses focus', async () => {
  const pty = await launch('tetris --mode zen', tetris.hold);
  playTetris(pty);
  pty.focus(false);
  await pty.waitFor(tetris.paused);
});

test('every game lives through sizes from 1x1 to 250x70, and says when it does not fit', async () => {
  const pty = await playAllThree();
  // biome-ignore format: a table
  const sizes = [[1, 1], [2, 70], [250, 2], [12, 5], [40, 12], [79, 23], [160, 50]];
  for (const [key, words] of [
    ['f1', tetris.paused],
    ['f2', SECOND_TURN],
    ['f3', sixteen.inPlace],
  ]) {
    pty.press(key);
    await pty.waitFor(words);
    for (const [columns, rows] of sizes) {
      const before = pty.bytesReceived;
      pty.resize(columns, rows);
      await pty.waitFor(() => pty.bytesReceived > before);
    }
    pty.resize(70, 5);
    await pty.waitFor(app.tooSmall('', '70×5').split(',')[1]);
    pty.resize(250, 70);
    await pty.waitFor(() => pty.text().includes(words) && pty.lines()[69].includes(app.hints.new));
    pty.resize(80, 24);
    await pty.waitFor(() => pty.text().includes(words) && pty.lines()[23].includes(app.hints.new));
  }
  expect(await quit(pty)).toBe(0);
  expectAllThreeSaved(pty.home);
});

test('it starts in a window of one cell', async () => {
  const pty = await launch('sixteen --rows 9 --cols 9', '', { columns: 1, rows: 1 });
  await pty.waitFor(() => pty.modes.bracketedPasteMode);
  pty.resize(80, 24);
  await pty.waitFor(sixteen.inPlace);
});

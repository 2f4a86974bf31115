import { describe, expect, it } from 'vitest';
import { MODE_NAMES } from '../../../src/games/tetris/engine/modes.js';
import { SETUP_TEXT } from '../../../src/games/tetris/text/setup.js';
import { openApp } from '../../support/arcade.js';
import { GAME_NAMES } from '../../support/games.js';

const previewOf = (arcade) => arcade.app.scene.controller.match;

describe.each(GAME_NAMES)("%s's title", (game) => {
  it.each(['enter', 'down enter', 'down right right enter'])(
    'previews the very game that %s deals',
    (keys) => {
      const arcade = openApp({ game });
      for (const key of keys.split(' ').slice(0, -1)) arcade.press(key);
      const { state, seed } = previewOf(arcade);
      expect(arcade.press('enter').match).toMatchObject({ state, seed, assists: [] });
    },
  );

  it('deals afresh each time that it is opened', () => {
    const arcade = openApp({ game }).press('enter');
    const { seed } = arcade.match;
    expect(previewOf(arcade.press('n')).seed).not.toBe(seed);
  });
});

it.each(['en', 'es'])('shows every mode with its line at 80×23, in %s', (language) => {
  const { screen, words } = openApp({ size: [80, 23], overrides: { language } });
  const { choices } = words.tetris;
  const modeLines = SETUP_TEXT[language].modeLines('\\d+');
  for (const mode of MODE_NAMES) expect(screen).toMatch(new RegExp(`${choices[mode]} +${modeLines[mode]}`));
});

describe('the list of modes', () => {
  it('is left by Right or a digit with its mode kept, and entered again by Up', () => {
    expect(openApp().press('down down right right enter').match.options).toMatchObject({
      mode: 'ultra',
      level: 2,
    });
    expect(openApp().press('down 7 enter').match.options).toMatchObject({ mode: 'sprint', level: 7 });
    expect(openApp().press('down 7 up down enter').match.options).toMatchObject({ mode: 'ultra', level: 1 });
  });

  it('starts again from the top when Down goes round', () => {
    expect(openApp().press('down down end down enter').match.options.mode).toBe('marathon');
  });

  it('takes a click', () => {
    const arcade = openApp();
    expect(arcade.click(SETUP_TEXT.en.modeLines(0).zen).press('enter').match.options.mode).toBe('zen');
  });

  it('keeps a level through a mode that has fewer', () => {
    expect(openApp().press('down 2 0 up up down enter').match.options).toMatchObject({
      mode: 'sprint',
      level: 20,
    });
  });

  it("gains a board of the player's own", () => {
    const arcade = openApp({ game: 'sixteen' }).press('2 up up down');
    expect(arcade.screen).toContain(arcade.words.sixteen.setup.lines.own);
    expect(arcade.press('enter').match.options).toEqual({ rows: 2, cols: 4 });
  });
});

it('sets its buttons in two columns, which left and right go between', () => {
  const arcade = openApp({ game: 'tetris' }).select('Start');
  const beside = arcade.press('right').app.scene.menu.selected.label;
  expect(arcade.find(beside).y).toBe(arcade.find('Start').y);
  expect(arcade.find('Learn')).toEqual({ ...arcade.find('Start'), y: arcade.find('Start').y + 1 });
  expect(arcade.press('left').app.scene.menu.selected.label).toBe('Start');
});

import { describe, expect, it } from 'vitest';
import { THEME_NAMES } from '../../../src/storage/settings.js';
import { scratchHome } from '../../storage/scratch.js';
import { openApp, playGame } from '../../support/arcade.js';

const pictureOf = (arcade) => JSON.stringify(arcade.terminal.cells);

/** Steps one option, and goes back to the game. */
function change(arcade, option, keys = 'right') {
  return arcade.press('o').select(arcade.words.options[option].label).press(`${keys} escape`);
}

describe('options', () => {
  it('change the language at once, and for the next start', () => {
    const arcade = playGame('connect4').press('o right');
    expect(arcade.screen).toContain('Opciones');
    expect(arcade.reopen().screen).toContain('Jugador 1');
  });

  it('preview each theme while the dialog is open', () => {
    const arcade = playGame('sixteen').press('o down');
    const stylesOf = ({ terminal }) =>
      terminal.cells
        .flat()
        .map(([style]) => style)
        .join();
    const looks = THEME_NAMES.map(() => stylesOf(arcade.press('right')));
    expect(new Set(looks).size).toBe(THEME_NAMES.length);
    expect(arcade.store.settings.current.theme).toBe('dark');
  });

  it('do not store a flag, and override it when that option is changed', () => {
    const arcade = change(openApp({ overrides: { language: 'es', theme: 'light' } }), 'theme');
    expect(arcade.app.preferences.settings).toMatchObject({ language: 'es', theme: 'colour-blind' });
    expect(arcade.store.settings.current).toMatchObject({ language: 'en', theme: 'colour-blind' });
  });

  it("keep the comments in the player's file", () => {
    const home = scratchHome({ 'settings.json': '{\n  // mine\n  "language": "en",\n  "das": 123\n}\n' });
    change(openApp({ home }), 'das');
    expect(home.read('settings.json')).toMatch(/\/\/ mine[\s\S]*"das": 133/);
  });

  it.each([
    ['ghost', 'right', { ghost: false }],
    ['previews', 'left left', { previews: 3 }],
  ])('change what Tetris shows: %s', (option, keys, settings) => {
    const [plain, set] = [playGame('tetris'), playGame('tetris', {}, { settings })];
    const before = pictureOf(plain);
    expect(pictureOf(change(plain, option, keys).press('p').waitTicks(60))).toBe(pictureOf(set));
    expect(pictureOf(set)).not.toBe(before);
  });

  it('change the handling of a game under way', () => {
    const arcade = change(playGame('tetris', {}, { hasKeyRelease: true }), 'arr', 'left left left');
    expect(arcade.press('p').hold('left').waitTicks(10).moves).toBe('left rush-left');
  });

  it('turn animation off', () => {
    const arcade = playGame('connect4').press('1');
    expect(arcade.clock.timers).toBe(1);
    expect(change(arcade, 'animation').press('2').clock.timers).toBe(0);
  });

  it('let go of the mouse', () => {
    const arcade = openApp();
    expect(arcade.terminal.hasMouse).toBe(true);
    expect(change(arcade, 'mouse').terminal.hasMouse).toBe(false);
  });

  it('switch the key preset', () => {
    const arcade = change(playGame('connect4'), 'keyPreset');
    expect(arcade.press('h j').moves).toBe('2');
    expect(change(arcade, 'keyPreset').press('d d s').moves).toBe('2 4');
  });
});

describe('rebinding by pressing the key', () => {
  function onHoldRow(settings) {
    const arcade = playGame('tetris', {}, { settings }).press('o');
    return arcade.choose(arcade.words.options.keys.label).select(arcade.words.tetris.actions.hold);
  }
  const keysOf = (arcade, action = 'tetris.hold') => arcade.app.preferences.keymap.keysOf(action);

  it('takes effect in the game, the footer, the help and the next start', () => {
    const arcade = onHoldRow().press('enter V escape escape p c x v');
    const { hints, actions } = arcade.words.tetris;
    expect(arcade.moves).toBe('cw hold');
    expect(arcade.screen).toContain(`v ${hints.hold}`);
    expect(arcade.press('?').screen).toMatch(new RegExp(` v +${actions.hold} `));
    expect(keysOf(arcade.reopen())).toEqual(['v']);
  });

  it('names the action that has the key, and does not run it', () => {
    const arcade = onHoldRow().press('enter q');
    const { taken, actions } = arcade.words.keys;
    expect(arcade.screen).toContain(taken('q', actions.app.quit));
    expect([keysOf(arcade), arcade.terminal.exitCode]).toEqual([['c'], undefined]);
    expect([keysOf(arcade.press('v')), keysOf(arcade, 'app.quit')]).toEqual([['v'], ['q']]);
  });

  it('swaps the keys if a taken one is pressed again', () => {
    const arcade = onHoldRow().press('enter z z');
    expect([keysOf(arcade), keysOf(arcade, 'tetris.turnLeft')]).toEqual([['z'], ['c']]);
  });

  it('does not take the repeat of a held key for a second press', () => {
    expect(keysOf(onHoldRow().press('enter').repeat('enter').hold('z').repeat('z'))).toEqual(['c']);
  });

  it('is cancelled by Esc, adds a key after +, and resets with Del', () => {
    const arcade = onHoldRow();
    expect(keysOf(arcade.press('enter escape v'))).toEqual(['c']);
    expect(keysOf(arcade.press('+ v'))).toEqual(['c', 'v']);
    expect(arcade.press('delete').store.settings.current.keys).toEqual({});
  });

  it('warns when a new preset takes a key that the player bound', () => {
    const arcade = playGame('tetris', {}, { settings: { keys: { 'tetris.hold': ['h'] } } });
    expect(arcade.press('o').select(arcade.words.options.keyPreset.label).press('right').screen).toContain(
      'tetris.hold',
    );
  });
});

it('does not take the mouse wheel for a key to bind', () => {
  const arcade = openApp().press('o');
  arcade.choose(arcade.words.options.keys.label).press('enter').mouse('wheelDown', { x: 1, y: 1 });
  expect(arcade.screen).toContain(arcade.words.keys.pressAKey);
  expect(arcade.app.preferences.settings.keys).toEqual({});
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../../../src/games/index.js';
import { KEY_PRESETS } from '../../../src/storage/settings.js';
import { parseKeyName } from '../../../src/ui/keys/key-names.js';
import { Keymap } from '../../../src/ui/keys/keymap.js';
import { presetKeys, rebind } from '../../../src/ui/keys/rebinding.js';
import { actionsOf, GAME_NAMES, REBINDABLE_SCOPES } from '../../support/games.js';

const ACTIONS = REBINDABLE_SCOPES.flatMap(actionsOf);
const LIVE_TOGETHER = [...GAME_NAMES.map((game) => [game, 'game', 'app']), ['replay', 'app'], ['menu']];

const keymapOf = (keys, keyPreset = 'arrows') => new Keymap({ keyPreset, keys }, GAMES);
const keysIn = (keymap, scopes) => scopes.flatMap(actionsOf).flatMap((action) => keymap.keysOf(action));

function conflictsOf(keymap, groups = LIVE_TOGETHER) {
  return groups.flatMap((scopes) => keysIn(keymap, scopes).filter((key, at, all) => all.indexOf(key) < at));
}

describe.each(KEY_PRESETS)('the %s preset', (preset) => {
  const keymap = keymapOf({}, preset);

  it('has no conflict', () => {
    expect(conflictsOf(keymap)).toEqual([]);
    expect(conflictsOf(keymap, [['replay', 'game']])).toEqual([]);
    // Esc closes what is open, and otherwise opens the menu.
    expect(conflictsOf(keymap, [['menu', 'game', 'app']])).toEqual(['escape']);
  });

  it('gives every action a key, under the name that its events carry', () => {
    expect(ACTIONS.filter((action) => keymap.keysOf(action).length === 0)).toEqual([]);
    const keys = keysIn(keymap, REBINDABLE_SCOPES);
    expect(keys.map(parseKeyName)).toEqual(keys);
  });

  it('gives every action a key that needs no modifier, and that any terminal passes on', () => {
    const isPlain = (key) => /^(.|left|right|up|down|space|enter|tab|escape)$/.test(key);
    const actions = [...ACTIONS, ...actionsOf('menu')];
    expect(actions.filter((action) => !keymap.keysOf(action).some(isPlain))).toEqual([]);
  });

  it.each([...GAME_NAMES, 'replay', 'menu'])('keeps the arrows working in %s', (scope) => {
    const arrowsOf = (map) => ['left', 'right', 'up', 'down'].map((key) => map.actionIn(scope, key));
    expect(arrowsOf(keymap)).toEqual(arrowsOf(keymapOf({})));
  });
});

describe('key names', () => {
  it.each([
    ['X', 'x'],
    ['Ñ', 'ñ'],
    ['n\u0303', 'ñ'],
    [' Shift + Left ', 'shift+left'],
    ['Shift-Control-ArrowUp', 'ctrl+shift+up'],
    ['Option+1', 'alt+1'],
    ['Page Up', 'pageup'],
    ['PgDn', 'pagedown'],
    ['Esc', 'escape'],
    ['Return', 'enter'],
    [' ', 'space'],
    ['←', 'left'],
    ['F12', 'f12'],
    ['+', '+'],
    ['-', '-'],
    ['Ctrl++', 'ctrl++'],
  ])('reads %j as %s', (written, name) => {
    expect(parseKeyName(written)).toBe(name);
  });

  it.each(['', 'lefty', 'f13', 'ctrl+', 'ctrl+shift', 'hyper+a', 'shift+a', 'Ctrl+C', 'ctrl+z', '\x1b'])(
    'refuses %j',
    (written) => {
      expect(parseKeyName(written)).toBeUndefined();
    },
  );
});

describe("the player's own bindings", () => {
  it('replace the keys of the preset, in any letter case', () => {
    const keymap = keymapOf({ 'Tetris.Hold': ['V', 'Shift+Up'] });
    expect(['v', 'shift+up', 'c'].map((key) => keymap.actionIn('tetris', key))).toEqual([
      'hold',
      'hold',
      undefined,
    ]);
  });

  it('can swap two keys, or use one in two games', () => {
    const keys = { 'tetris.hold': ['z'], 'tetris.turnLeft': ['c'], 'connect4.drop': ['z'] };
    expect(keymapOf(keys).mistakes).toEqual([]);
  });

  it.each([
    [{ 'tetris.hlod': ['v'] }, { code: 'unknownAction', action: 'tetris.hlod' }],
    [{ 'menu.close': ['v'] }, { code: 'unknownAction', action: 'menu.close' }],
    [{ 'tetris.hold': ['v', 'sift'] }, { code: 'unknownKey', action: 'tetris.hold', key: 'sift' }],
    [{ 'tetris.hold': ['q'] }, { code: 'takenKey', action: 'tetris.hold', key: 'q', other: 'app.quit' }],
  ])('fall back for the mistake in %j only', (keys, mistake) => {
    const keymap = keymapOf({ ...keys, 'tetris.pause': ['g'] });
    expect(keymap.mistakes).toEqual([mistake]);
    expect([keymap.keysOf('tetris.hold'), keymap.keysOf('tetris.pause')]).toEqual([['c'], ['g']]);
  });

  const someAction = fc.constantFrom(...ACTIONS);
  const someKey = fc.constantFrom('a', 'c', 'q', 'u', 'v', 'space', 'left', 'tab');
  const somePreset = fc.constantFrom(...KEY_PRESETS);

  it('never leave a conflict, whatever the file says', () => {
    const someKeys = fc.dictionary(someAction, fc.uniqueArray(someKey, { maxLength: 2 }));
    fc.assert(
      fc.property(someKeys, somePreset, (keys, preset) => {
        expect(conflictsOf(keymapOf(keys, preset))).toEqual([]);
      }),
      { numRuns: 40 },
    );
  });

  it('take effect with no conflict, however they are rebound', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(someAction, someKey)), somePreset, (changes, keyPreset) => {
        let keys = {};
        for (const [action, key] of changes) {
          keys = rebind(keymapOf(keys, keyPreset), action, [key]);
          const keymap = keymapOf(keys, keyPreset);
          expect([keymap.keysOf(action), keymap.mistakes, conflictsOf(keymap)]).toEqual([[key], [], []]);
        }
      }),
      { numRuns: 15 },
    );
  });

  it.each(['tetris.hold', 'Tetris.Hold'])('are not stored once %s is reset', (written) => {
    const keymap = keymapOf({ [written]: ['v'] });
    expect(rebind(keymap, 'tetris.hold', presetKeys(keymap, 'tetris.hold'))).toEqual({});
  });
});

describe('a default key that came after a release', () => {
  const keys = { arrows: { jump: ['j'], duck: [] }, yielding: { jump: ['k', 'q'], duck: ['j', 'g'] } };
  const games = [...GAMES, { rules: { name: 'later' }, keys }];
  const laterKeymap = (own) => new Keymap({ keyPreset: 'arrows', keys: own }, games);

  it('gives way to the released keys', () => {
    const keymap = laterKeymap({});
    expect(['later.jump', 'later.duck', 'app.game4'].map((action) => keymap.keysOf(action))).toEqual([
      ['j', 'k'],
      ['g'],
      ['f4', 'alt+4', '$'],
    ]);
  });

  it('does not hide, in a menu, a key that the player uses everywhere', () => {
    expect(keymapOf({ 'app.help': ['<'] }).keysOf('menu.first')).toEqual(['home']);
  });

  it('is not taken back from the player when its action is reset', () => {
    const keymap = keymapOf({ 'tetris.hold': ['v'], 'tetris.toFloor': ['m'] });
    expect(rebind(keymap, 'tetris.toFloor', presetKeys(keymap, 'tetris.toFloor'))).toEqual({
      'tetris.hold': ['v'],
    });
  });

  it("gives way to the player's own, with no complaint", () => {
    const keymap = laterKeymap({ 'tetris.hold': ['f4'], 'game.hint': ['g'], 'later.jump': ['m'] });
    expect(keymap.mistakes).toEqual([]);
    const actions = ['tetris.hold', 'app.game4', 'later.duck', 'later.jump'];
    expect(actions.map((action) => keymap.keysOf(action))).toEqual([['f4'], ['alt+4', '$'], ['j'], ['m']]);
  });
});

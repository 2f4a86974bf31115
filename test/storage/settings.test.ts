import * as fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { THEME_NAMES } from '../../src/storage/settings.js';
import { openStore } from '../../src/storage/store.js';
import { describeSettings } from '../../src/storage/wording.js';
import { DEFAULT_SETTINGS } from '../support/games.js';
import { scratchHome } from './scratch.js';

const homeWith = (text) => scratchHome({ 'settings.json': text });

function read(text) {
  const { settings, notices } = homeWith(text).open();
  const changed = Object.entries(settings.current).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(DEFAULT_SETTINGS[key]),
  );
  return { values: Object.fromEntries(changed), notices };
}

function edit(text, change) {
  const home = homeWith(text);
  home.open().settings.update(change);
  return home.read('settings.json');
}

describe('reading', () => {
  test('opening an empty home gives the defaults and creates nothing', () => {
    const home = scratchHome();
    const store = home.open();
    expect(store.settings.current).toEqual(DEFAULT_SETTINGS);
    expect([store.saves.list('tetris'), store.records.summary('tetris')]).toEqual([[], []]);
    expect([store.records.best('tetris', {}), store.memory.lastGame()]).toEqual([undefined, undefined]);
    store.flush();
    expect([home.list(), store.notices]).toEqual([[], []]);
  });

  test.each([
    ['', {}],
    ['// nothing yet\n', {}],
    ['\ufeff{\r\n  // mine\r\n  "das": 100, /* too */\r\n}\r\n', { das: 100 }],
    [Buffer.from('\ufeff{"das": 100}', 'utf16le'), { das: 100 }],
    ['{"theme": " Light "}', { theme: 'light' }],
    ['{"language": "ｅｓ", "das": "９"}', { language: 'es', das: 9 }],
    ['{"theme": "color-blind"}', { theme: 'colour-blind' }],
    ['{"theme": "High Contrast"}', { theme: 'high-contrast' }],
    ['{"language": "es_MX.UTF-8", "keyPreset": "WASD"}', { language: 'es', keyPreset: 'wasd' }],
    ['{"ghost": "false", "mouse": "Off", "animation": "true"}', { ghost: false, mouse: false }],
    ['{"das": "120", "arr": "10 ms", "Soft_Drop": 0}', { das: 120, arr: 10, softDrop: 0 }],
    ['{"arr": "Instant", "softDrop": "instantánea"}', { arr: 0, softDrop: 0 }],
    ['{"das": 1, "das": 2, "$schema": "x", "version": "1"}', { das: 2 }],
    ['{"keys": {"a": "c", "b": ["x", 1], "c": []}}', { keys: { a: ['c'], b: ['x', '1'], c: [] } }],
  ])('%j is read without complaint', (text, values) => {
    expect(read(text)).toEqual({ values, notices: [] });
  });

  test.each([
    ['"theme": "pink",', { code: 'badSetting', key: 'theme', value: 'pink' }],
    ['"previews": 6,', { code: 'badSetting', key: 'previews', allowed: { min: 0, max: 5 } }],
    ['"das": -1,', { code: 'badSetting', key: 'das', value: '-1' }],
    ['"das": 1.5,', { code: 'badSetting', key: 'das' }],
    ['"ghost": null,', { code: 'badSetting', key: 'ghost' }],
    ['"keys": ["c"],', { code: 'badSetting', key: 'keys' }],
    ['"keys": {"hold": [true]},', { code: 'badSetting', key: 'keys.hold' }],
    ['"version": "one",', { code: 'badSetting', key: 'version' }],
    ['"thmee": "light",', { code: 'unknownSetting', key: 'thmee', suggestion: 'theme' }],
    ['"__proto__": {"das": 1},', { code: 'unknownSetting', key: '__proto__' }],
    ['"theme": light,', { code: 'settingsSyntax' }],
    ['"theme": light', { code: 'settingsSyntax' }],
    ['theme: "light",', { code: 'settingsSyntax' }],
    ["'theme': 'light',", { code: 'settingsSyntax' }],
    ['"theme: "light",', { code: 'settingsSyntax' }],
    ['"theme": "light,', { code: 'settingsSyntax' }],
    ['"theme" "light",', { code: 'settingsSyntax' }],
    ['"theme": “light”,', { code: 'settingsSyntax' }],
    ['"theme": ,', { code: 'settingsSyntax' }],
    ['"das": 12o,', { code: 'settingsSyntax' }],
    ['"das": 0120,', { code: 'settingsSyntax' }],
    ['# a comment', { code: 'settingsSyntax' }],
    ['/* never closed', { code: 'settingsSyntax' }],
  ])('%s is named, and costs no other value', (line, notice) => {
    const { values, notices } = read(`{\n  "arr": 5,\n  ${line}\n  "mouse": false,\n  "softDrop": 7\n}`);
    expect(values).toEqual({ arr: 5, mouse: false, softDrop: 7 });
    expect(notices).toMatchObject([{ ...notice, line: 3 }]);
  });

  test.each([
    ['{\n"arr": 5 // one\n\n"das": 9\n}', [2]],
    ['{\n"arr": 5,\n"das": 9', [3]],
    ['```json\n{"arr": 5, "das": 9}\n```', [1, 3]],
    ['{"arr": 5, "theme": pink, "das": 9}', [1]],
    ['{\n"theme": pink,\n"arr": 5,\n"ghost": False,\n"das": 9\n}', [2, 4]],
  ])('%j loses no good value', (text, lines) => {
    const { values, notices } = read(text);
    expect(values).toEqual({ arr: 5, das: 9 });
    expect(notices).toMatchObject(lines.map((line) => ({ code: 'settingsSyntax', line })));
  });

  test.each([
    ['words', 'theme = light'],
    ['a list', '[1]'],
    ['zeros', '\0\0\0\0'],
    ['endless nesting', '{"a":'.repeat(25_000)],
  ])('a file of %s is set aside, beside any earlier one', (_, text) => {
    const home = scratchHome({ 'settings.json': text, 'settings.json.damaged': 'earlier' });
    const { settings, notices } = home.open();
    settings.update({ das: 9 });
    expect(notices).toEqual([{ code: 'setAside', path: home.path('settings.json.damaged-2') }]);
    expect([home.read('settings.json.damaged'), home.read('settings.json.damaged-2')]).toEqual([
      'earlier',
      text,
    ]);
    expect(home.open().settings.current.das).toBe(9);
  });

  test('a file from a newer version is read as far as it goes, and left alone', () => {
    const text = '{"version": 2, "language": "es", "theme": "sepia", "sound": true}';
    const home = homeWith(text);
    const { settings, notices } = home.open();
    settings.update({ das: 9 });
    expect(settings.current).toEqual({ ...DEFAULT_SETTINGS, language: 'es', das: 9 });
    expect(notices).toEqual([{ code: 'newerFile', path: home.path('settings.json') }]);
    expect(home.read('settings.json')).toBe(text);
  });
});

describe('writing', () => {
  test('graphics is a key of the file only while it departs from its default', () => {
    const home = scratchHome();
    const { settings } = home.open();
    settings.update({ theme: 'light' });
    const first = home.read('settings.json');
    expect(first).toContain('\n  // "graphics": "auto",\n');
    expect(first).not.toMatch(/^\s*"graphics"/m);
    settings.update({ graphics: '256' });
    expect(read(home.read('settings.json'))).toEqual({
      values: { theme: 'light', graphics: '256' },
      notices: [],
    });
    settings.update({ graphics: 'auto' });
    expect(home.read('settings.json')).toBe(first);
  });

  test('graphics is stored when it is the first change', () => {
    expect(read(edit('', { graphics: '16' }))).toEqual({ values: { graphics: '16' }, notices: [] });
  });

  test('the default of graphics is written where an earlier duplicate would take over', () => {
    expect(edit('{ "graphics": "16", "graphics": "256" }', { graphics: 'auto' })).toBe(
      '{ "graphics": "16", "graphics": "auto" }',
    );
  });

  test("the first file explains itself in the player's language, and reads back", () => {
    const home = scratchHome();
    openStore({ PYGAMES_TUI_HOME: home.folder }, GAMES, (language) =>
      describeSettings({ language, games: GAMES }),
    ).settings.update({ language: 'es' });
    expect(home.read('settings.json')).toContain('// Animar las jugadas: true | false\n  "animation": true,');
    expect(read(home.read('settings.json'))).toEqual({ values: { language: 'es' }, notices: [] });
  });

  test.each([
    ['{\n\t"das" : 1, // fast\n\t"odd": 2\n}', { das: 9 }, '{\n\t"das" : 9, // fast\n\t"odd": 2\n}'],
    ['{\r\n\t"das": 1 // fast\r\n}', { arr: 9 }, '{\r\n\t"das": 1, // fast\r\n\t"arr": 9\r\n}'],
    ['{\n  "das": 1,\n}', { arr: 9 }, '{\n  "das": 1,\n  "arr": 9,\n}'],
    ['{"das": 1}', { arr: 9 }, '{"das": 1, "arr": 9}'],
    ['{}', { arr: 9 }, '{\n  "arr": 9\n}'],
    ['{"DAS": 1, "Das": 2}', { das: 9 }, '{"DAS": 1, "Das": 9}'],
    ['{"theme": pink, "arr": 1}', { theme: 'light' }, '{"theme": "light", "arr": 1}'],
    ['{"theme": pink, "arr": 1}', { arr: 9 }, '{"theme": pink, "arr": 9}'],
    ['{"theme": "pink"}', { theme: 'dark' }, '{"theme": "dark"}'],
    ['{\n  "keys": {}\n}', { keys: { a: ['x'] } }, '{\n  "keys": {\n    "a": ["x"]\n  }\n}'],
    [
      '{"keys": {\n  "a": "x", // mine\n  "b": "y"\n}}',
      { keys: { a: ['x'] } },
      '{"keys": {\n  "a": "x" // mine\n}}',
    ],
  ])('%j changed by %j keeps all else', (text, change, expected) => {
    expect(edit(text, change)).toBe(expected);
  });

  test('a file of comments alone keeps them', () => {
    expect(edit('// mine', { das: 9 })).toMatch(/^\/\/ mine\n.*"das": 9/s);
  });

  test.each([
    ['UTF-8 with a BOM', (text) => Buffer.from(`\ufeff${text}`)],
    ['UTF-16 LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 BE', (text) => Buffer.from(text, 'utf16le').swap16()],
    ['Latin-1', (text) => Buffer.from(text, 'latin1')],
  ])('%s stays as it is', (_, encode) => {
    const home = homeWith(encode('{"das": 1} // año'));
    home.open().settings.update({ das: 9 });
    expect(fs.readFileSync(home.path('settings.json'))).toEqual(encode('{"das": 9} // año'));
  });

  test('a linked file stays linked', () => {
    const home = scratchHome({ 'dotfiles/arcade.json': '{"das": 1}' });
    fs.symlinkSync('dotfiles/arcade.json', home.path('settings.json'));
    home.open().settings.update({ das: 9 });
    expect(home.read('dotfiles/arcade.json')).toBe('{"das": 9}');
  });

  test("two copies keep each other's changes", () => {
    const home = scratchHome();
    const [first, second] = [home.open(), home.open()];
    first.settings.update({ das: 9, keys: { a: ['x'] } });
    second.settings.update({ arr: 8, keys: { b: ['y'] } });
    expect(home.open().settings.current).toMatchObject({ das: 9, arr: 8, keys: { a: ['x'], b: ['y'] } });
  });

  test('a file too broken to edit is set aside, and its good values carry over', () => {
    const home = homeWith('{"arr": 5, "keys": {"a": [');
    home.open().settings.update({ das: 9 });
    expect(home.read('settings.json.damaged')).toBe('{"arr": 5, "keys": {"a": [');
    expect(home.open().settings.current).toMatchObject({ arr: 5, das: 9 });
  });

  test('any run of changes reads back, and keeps every comment', () => {
    const keys = fc.dictionary(fc.constantFrom('a', 'b', 'c"'), fc.array(fc.string(), { maxLength: 2 }));
    const change = fc.record(
      { theme: fc.constantFrom(...THEME_NAMES), das: fc.nat(1000), keys },
      { requiredKeys: [] },
    );
    const start = fc.constantFrom(
      '{/*1*/} //2',
      '{ //1\r\n "keys": { "b": "x" /*2*/ , }, }',
      '{\n"keys": {\n"a": [], //1\n"b": [] //2\n}\n}',
    );
    fc.assert(
      fc.property(start, fc.array(change, { maxLength: 4 }), (text, changes) => {
        const home = homeWith(text);
        const { settings } = home.open();
        for (const each of changes) settings.update(each);
        const again = home.open();
        expect(again.settings.current).toEqual(settings.current);
        expect(again.notices).toEqual([]);
        expect(home.read('settings.json')).toMatch(/\/[/*]1.*\/[/*]2/s);
      }),
      { numRuns: 60 },
    );
  });
});

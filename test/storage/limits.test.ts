import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_SETTINGS_BYTES, MAX_STATE_BYTES } from '../../src/engine/limits.js';
import { GAMES } from '../../src/games/index.js';
import { Keymap } from '../../src/ui/keys/keymap.js';
import { json } from '../cli/harness.js';
import { connect4Game } from './matches.js';
import { scratchHome } from './scratch.js';

/** A settings file of nearly the largest size. */
const filled = (start, unit, end) =>
  start + unit.repeat((MAX_SETTINGS_BYTES - 1000) / Buffer.byteLength(unit)) + end;

describe('settings', () => {
  test('a huge file gets one notice and is left alone, and changes last for the run', async () => {
    const text = `{\n${'x\n'.repeat(1_500_000)}}`;
    const home = scratchHome({ 'settings.json': text });
    const { settings, notices } = home.open();
    settings.update({ das: 9 });
    expect(notices).toMatchObject([{ code: 'fileTooLarge' }]);
    expect([settings.current.das, home.read('settings.json') === text]).toEqual([9, true]);
    const { settingsProblems } = await json('doctor', { env: { PYGAMES_TUI_HOME: home.folder } });
    expect(settingsProblems).toEqual([`The file is over the limit of 128 KB: ${home.path('settings.json')}`]);
  });

  test('a file at the limit is read, and is not edited past it', () => {
    const home = scratchHome({ 'settings.json': '{"das": 9}'.padEnd(MAX_SETTINGS_BYTES) });
    const { settings, notices } = home.open();
    expect([settings.current.das, notices]).toEqual([9, []]);
    settings.update({ das: 100 });
    expect(notices).toMatchObject([{ code: 'fileTooLarge' }]);
    expect(home.open().settings.current.das).toBe(9);
  });

  test.each([
    ['junk', filled('{"arr": 5,\n', 'x\n', '}')],
    ['spaces in a bad value', filled('{"arr": 5,\n"das": x', ' ', 'y}')],
    ['one broken line', filled('{"arr": 5,\nx', '"a":"",', '}')],
    ['bad values', filled('{"arr": 5,\n', '"das":[],', '}')],
    ['accents in a value', filled('{"arr": 5, "theme": "a', '\u0301\u0316', '"}')],
    ['accents in a key', filled('{"arr": 5, "keys": {"app.help": "a', '\u0301\u0316', '"}}')],
  ])('a file full of %s gives at most 12 mistakes, and can be changed', (_, text) => {
    const home = scratchHome({ 'settings.json': text });
    const { settings, notices } = home.open();
    expect(notices.length).toBeGreaterThan(0);
    expect(notices.length).toBeLessThanOrEqual(12);
    settings.update({ das: 9 });
    expect(home.open().settings.current).toMatchObject({ arr: 5, das: 9 });
  });

  test('any piece of syntax, repeated, gives at most 12 mistakes and can be changed', () => {
    const token = fc.constantFrom(...'{}[]:,"\\ \n\rx1', '"das"', '"keys"', '"a":', '//', '/*', '*/');
    fc.assert(
      fc.property(fc.array(token, { minLength: 1, maxLength: 6 }), (tokens) => {
        const home = scratchHome({ 'settings.json': `{${tokens.join('').repeat(300)}}` });
        const { settings, notices } = home.open();
        expect(notices.length).toBeLessThanOrEqual(12);
        settings.update({ arr: 7 });
        expect(home.open().settings.current.arr).toBe(7);
      }),
    );
  });

  test('at most 12 mistakes in the keys are reported, and a repeated key is bound once', () => {
    const unknown = Array.from({ length: 5000 }, (_, number) => [`game.${number}`, ['a']]);
    const keys = { ...Object.fromEntries(unknown), 'app.help': Array(5000).fill('f9') };
    const keymap = new Keymap({ keyPreset: 'arrows', keys }, GAMES);
    expect([keymap.mistakes.length, keymap.keysOf('app.help')]).toEqual([12, ['f9']]);
  });
});

test.each([
  ['too large', '{"version": 1, "lastGame": "sixteen"}'.padEnd(MAX_STATE_BYTES + 1)],
  ['too deep', `{"version": 1, "lastGame": "sixteen", "a": ${'['.repeat(2000)}${']'.repeat(2000)}}`],
])('a state file that is %s is set aside', (_, text) => {
  const home = scratchHome({ 'state.json': text });
  const { memory, notices } = home.open();
  expect([memory.lastGame(), notices]).toMatchObject([undefined, [{ code: 'setAside' }]]);
  memory.setLastGame('tetris');
  expect(home.open().memory.lastGame()).toBe('tetris');
});

test('an index full of junk is set aside, and no record is lost', () => {
  const home = scratchHome();
  home.open().records.add(connect4Game(), {});
  home.write('records.jsonl', home.read('records.jsonl') + 'x\n'.repeat(2_000_000));
  const { records, notices } = home.open();
  expect([records.list('connect4').length, notices]).toMatchObject([1, [{ code: 'setAside' }]]);
});

test.each(['settings.json', 'state.json', 'records.jsonl'])('a pipe named %s is not waited on', (name) => {
  const home = scratchHome();
  execFileSync('mkfifo', [home.path(name)]);
  const { settings, memory, records, notices } = home.open();
  settings.update({ das: 9 });
  memory.setLastGame('tetris');
  records.add(connect4Game(), {});
  expect(notices).toEqual([{ code: 'cannotRead', path: home.path(name), errno: 'ESPIPE' }]);
});

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { windowsDevice } from '../../src/storage/windows.js';
import { writeTextFile } from '../../src/storage/write-text.js';
import { problemOf, successOf } from '../support/results.js';
import { played, savedMoves, startSaving } from './matches.js';
import { scratchHome } from './scratch.js';

// `npm run check-windows` has a real process hold the file.
const held = vi.hoisted(() => ({ refusals: 0 }));

vi.mock('node:fs', async (original) => {
  const fs = await original();
  const refusing = ['renameSync', 'unlinkSync'].map((name) => [
    name,
    (...paths) => {
      const isHeld = !paths.at(-1).endsWith('.tmp') && held.refusals-- > 0;
      if (isHeld) throw Object.assign(new Error('held'), { code: 'EPERM' });
      return fs[name](...paths);
    },
  ]);
  return { ...fs, ...Object.fromEntries(refusing) };
});

const { platform } = process;
const runOn = (value) => Object.defineProperty(process, 'platform', { value });

beforeEach(() => runOn('win32'));
afterEach(() => {
  runOn(platform);
  held.refusals = 0;
});

test.each([
  ['NUL', '\\\\.\\NUL'],
  ['nul:', '\\\\.\\nul'],
  ['C:\\games\\Con', '\\\\.\\Con'],
  ['./COM3 ', '\\\\.\\COM3'],
  ['CONOUT$', '\\\\.\\CONOUT$'],
  ['\\\\.\\pipe\\games', '\\\\.\\pipe\\games'],
  ['\\\\.\\C:\\game.sav', undefined],
  ['null', undefined],
  ['falcon', undefined],
  ['con.sav', undefined],
  ['aux\\game.sav', undefined],
])('%s is the device %s', (path, device) => {
  expect(windowsDevice(path)).toBe(device);
});

test('a file that is held for a moment is replaced', () => {
  const home = scratchHome({ file: 'old' });
  held.refusals = 3;
  successOf(writeTextFile(home.path('file'), 'new'));
  expect(home.read('file')).toBe('new');
});

test('a file that stays held is left whole, and said to be in use', () => {
  const home = scratchHome({ file: 'old' });
  held.refusals = Infinity;
  expect(problemOf(writeTextFile(home.path('file'), 'new')).errno).toBe('EBUSY');
  expect([home.read('file'), home.list()]).toEqual(['old', ['file']]);
});

test('a save that is held for a moment is written, and removed, with no notice', async () => {
  const home = scratchHome();
  const store = home.open();
  held.refusals = 3;
  const slot = startSaving(store, played('sixteen', 'L1'));
  await vi.waitFor(() => expect(savedMoves(home.open(), 'sixteen')).toEqual(['L1']), 30_000);
  held.refusals = 3;
  slot.discard();
  expect([home.list('saves'), store.notices]).toEqual([[], []]);
});

test('elsewhere NUL is a name like any other, and a refusal is final', () => {
  runOn('linux');
  expect(windowsDevice('NUL')).toBeUndefined();
  held.refusals = 1;
  expect(problemOf(writeTextFile(scratchHome().path('file'), 'new')).errno).toBe('EPERM');
});

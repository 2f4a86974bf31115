import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findPaths } from '../../src/storage/paths.js';
import { scratchHome } from './scratch.js';

test("two copies remember together, and keep each other's values", () => {
  const home = scratchHome();
  const [first, second] = [home.open().memory, home.open().memory];
  expect(second.get('sixteen', 'setup')).toBeUndefined();
  first.set('sixteen', 'setup', { rows: 3 });
  second.set('sixteen', 'tally', 2);
  first.setLastGame('sixteen');
  const { memory } = home.open();
  expect(memory.lastGame()).toBe('sixteen');
  expect(['setup', 'tally', 'toString'].map((key) => memory.get('sixteen', key))).toEqual([
    { rows: 3 },
    2,
    undefined,
  ]);
});

test('a damaged state file is set aside', () => {
  const home = scratchHome({ 'state.json': '{"version": 1, "games": 7}' });
  const { memory, notices } = home.open();
  memory.setLastGame('tetris');
  expect(notices).toEqual([{ code: 'setAside', path: home.path('state.json.damaged') }]);
  expect(home.open().memory.lastGame()).toBe('tetris');
});

test('a newer state file is left alone, and this run still remembers', () => {
  const home = scratchHome({ 'state.json': '{"version": 2}' });
  const { memory, notices } = home.open();
  memory.setLastGame('tetris');
  expect([memory.lastGame(), home.read('state.json')]).toEqual(['tetris', '{"version": 2}']);
  expect(notices).toMatchObject([{ code: 'newerFile' }]);
});

test('a home may start with a tilde', () => {
  expect(findPaths({ PYGAMES_TUI_HOME: '~/arcade' }).settings).toBe(
    join(homedir(), 'arcade', 'settings.json'),
  );
});

test.runIf(process.platform === 'linux')('without a home, files go to the XDG folders', () => {
  onTestFinished(() => vi.unstubAllEnvs());
  for (const kind of ['CONFIG', 'DATA', 'STATE']) vi.stubEnv(`XDG_${kind}_HOME`, `/${kind}`);
  expect(findPaths({ PYGAMES_TUI_HOME: '' })).toMatchObject({
    settings: '/CONFIG/pygames-tui/settings.json',
    replays: '/DATA/pygames-tui/replays',
    state: '/STATE/pygames-tui/state.json',
  });
});

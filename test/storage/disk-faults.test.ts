import { afterEach, describe, expect, test, vi } from 'vitest';
import { toRecording } from '../../src/engine/recording.js';
import { connect4Game, played, savedMoves, startSaving, textOf } from './matches.js';
import { scratchHome } from './scratch.js';

// Permissions do not stop root, and a test cannot fill a disk, so the faults are injected.
const disk = vi.hoisted(() => ({ errno: undefined }));

vi.mock('node:fs', async (original) => {
  const fs = await original();
  const refusedWhenFull = ['writeFile', 'writeFileSync', 'appendFileSync', 'mkdirSync'];
  const faulty = [...refusedWhenFull, 'renameSync', 'unlinkSync', 'openSync'].map((name) => [
    name,
    (...parameters) => {
      const isRead = name === 'openSync' && parameters[1] === 'r';
      const isRefused = disk.errno === 'EROFS' ? !isRead : disk.errno && refusedWhenFull.includes(name);
      if (isRefused) throw Object.assign(new Error(disk.errno), { code: disk.errno });
      return fs[name](...parameters);
    },
  ]);
  return { ...fs, ...Object.fromEntries(faulty) };
});

afterEach(() => {
  disk.errno = undefined;
});

describe.each(['ENOSPC', 'EROFS'])('a disk that fails with %s', (errno) => {
  function failingHome(files = {}) {
    const home = scratchHome({ 'saves/a.json': textOf(played('connect4', '121212')), ...files });
    disk.errno = errno;
    return home;
  }

  test('gives one notice, and everything works for this run', async () => {
    const home = failingHome({ 'settings.json': '{"das": 1}' });
    const store = home.open();
    const slot = startSaving(store, played('sixteen', 'L1'));
    await vi.waitFor(() => expect(store.notices).toHaveLength(1), 30_000);
    slot.close();
    store.settings.update({ das: 9 });
    store.memory.setLastGame('sixteen');
    const { entry, newBests } = store.records.add(connect4Game(), {});
    store.flush();

    expect([store.settings.current.das, store.memory.lastGame()]).toEqual([9, 'sixteen']);
    expect([newBests, store.records.open(entry).match.ending]).toEqual([['discs', 'ticks'], 'won']);
    expect(store.records.best('connect4', { opponent: 'easy' }).value).toBe(4);
    expect(store.saves.resume(store.saves.list('sixteen')[0]).match.log).toHaveLength(1);
    expect(savedMoves(store, 'sixteen')).toEqual([]);
    expect(store.notices).toMatchObject([{ code: 'notSaving', errno }]);
    expect([home.read('settings.json'), home.list('saves')]).toEqual(['{"das": 1}', ['a.json']]);
  });

  test('keeps the save of a game that it cannot record, and records it once there is room', () => {
    const home = failingHome();
    const store = home.open();
    const { match, slot } = store.saves.resume(store.saves.list('connect4')[0]);
    match.play(1);
    slot.save(() => toRecording(match));
    store.records.add(match, {});
    slot.discard();
    expect(savedMoves(home.open())).toEqual(['1 2 1 2 1 2']);

    disk.errno = undefined;
    store.flush();
    expect(savedMoves(store)).toEqual([]);
    expect([store, home.open()].map(({ records }) => records.list('connect4').length)).toEqual([1, 1]);
    expect(home.list('saves')).toEqual([]);
  });

  test('writes a lost change of settings with the next one', () => {
    const home = failingHome({ 'settings.json': '{}' });
    const { settings } = home.open();
    settings.update({ das: 9 });
    disk.errno = undefined;
    settings.update({ arr: 8 });
    expect(home.open().settings.current).toMatchObject({ das: 9, arr: 8 });
  });
});

test('a damaged file that cannot be moved is not written over', () => {
  const home = scratchHome({ 'settings.json': 'nonsense' });
  disk.errno = 'EROFS';
  const { settings, notices } = home.open();
  settings.update({ das: 9 });
  expect([notices, home.read('settings.json')]).toMatchObject([[{ code: 'damagedFile' }], 'nonsense']);
});

test("with a file in the place of the replays' folder, a finished game waits among the saves", () => {
  const home = scratchHome({ replays: 'in the way' });
  const store = home.open();
  const match = connect4Game();
  const slot = startSaving(store, match);
  store.records.add(match, {});
  slot.discard();
  expect(savedMoves(home.open())).toEqual([]);
  expect(JSON.parse(home.read(`saves/${home.list('saves')}`)).result.ending).toBe('won');
  expect(store.notices).toMatchObject([{ code: 'notSaving', errno: 'ENOTDIR' }]);
});

import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { toRecording } from '../../src/engine/recording.js';
import { connect4Game, played, savedMoves, startSaving, textOf } from './matches.js';
import { scratchHome } from './scratch.js';

afterEach(() => vi.useRealTimers());

function resumeNewest(store) {
  const { match, slot } = store.saves.resume(store.saves.list('connect4')[0]);
  return {
    slot,
    play(column) {
      match.play(column);
      slot.save(() => toRecording(match));
    },
  };
}

const homeWithSave = () => scratchHome({ 'saves/connect4-old.json': textOf(played('connect4', '44')) });

describe('resuming', () => {
  test('a game comes back with its occasion and its redo history', () => {
    const home = scratchHome();
    const match = played('sixteen', 'L1 U2 R3', {}, 'daily-2026-01-31');
    match.undo();
    const occasion = { id: 'one', startedAt: '2026-01-31T10:00:00.000Z', daily: '2026-01-31' };
    startSaving(home.open(), match, occasion).close();
    const { saves } = home.open();
    const resumed = saves.resume(saves.list('sixteen')[0]);
    expect([resumed.match.state, resumed.occasion]).toEqual([match.state, occasion]);
    expect(resumed.match.redo()).toBe(true);
  });

  test('several games of a kind coexist, newest first, without those that are open', () => {
    const store = scratchHome().open();
    for (const moves of ['1', '2', '3']) startSaving(store, played('connect4', moves)).close();
    startSaving(store, played('connect4', '4'));
    startSaving(store, played('sixteen', 'L1')).close();
    store.flush();
    expect(savedMoves(store)).toEqual(['3', '2', '1']);
    const { slot } = resumeNewest(store);
    expect(savedMoves(store)).toEqual(['2', '1']);
    slot.close();
    expect(savedMoves(store)).toEqual(['3', '2', '1']);
  });

  test('playing on replaces the save, and discarding removes it', () => {
    const home = homeWithSave();
    const game = resumeNewest(home.open());
    game.play(5);
    game.slot.close();
    expect(savedMoves(home.open())).toEqual(['4 4 5']);
    resumeNewest(home.open()).slot.discard();
    expect(home.list('saves')).toEqual([]);
  });

  test('two copies that play on from one save each keep their game', () => {
    const home = homeWithSave();
    const games = [resumeNewest(home.open()), resumeNewest(home.open())];
    for (const [index, game] of games.entries()) game.play(index + 1);
    for (const game of games) game.slot.close();
    expect(savedMoves(home.open()).sort()).toEqual(['4 4 1', '4 4 2']);
  });

  test.each([
    ['quits', ({ store }) => store.flush()],
    ['leaves it', ({ slot }) => slot.close()],
  ])('a game that another copy threw away is saved again when its own copy %s', (_, finish) => {
    const home = scratchHome();
    const store = home.open();
    const slot = startSaving(store, played('connect4', '12'));
    store.flush();
    resumeNewest(home.open()).slot.discard();
    expect(home.list('saves')).toEqual([]);
    finish({ store, slot });
    expect(savedMoves(home.open())).toEqual(['1 2']);
  });

  test("a copy that throws a game away does not take another copy's later moves with it", () => {
    const home = homeWithSave();
    const store = home.open();
    const game = resumeNewest(store);
    game.play(1);
    store.flush();
    const visitor = resumeNewest(home.open());
    game.play(2);
    game.slot.close();
    visitor.slot.discard();
    expect(savedMoves(home.open())).toEqual(['4 4 1 2']);
  });
});

describe('saving in the background', () => {
  function saveInFlight() {
    vi.useFakeTimers();
    const home = scratchHome();
    const store = home.open();
    const slot = startSaving(store, played('connect4', '1'));
    vi.advanceTimersByTime(500);
    expect(home.list('saves')).toEqual([expect.stringMatching(/\.tmp$/)]);
    return { home, store, slot };
  }

  test('many changes make one write, and no timer is left', async () => {
    vi.useFakeTimers();
    const home = scratchHome();
    const slot = home.open().saves.create('connect4');
    const recording = vi.fn(() => toRecording(played('connect4', '1')));
    for (let change = 0; change < 60; change++) slot.save(recording);
    expect([recording.mock.calls.length, home.list()]).toEqual([0, []]);
    vi.advanceTimersByTime(500);
    await vi.waitFor(() => expect(savedMoves(home.open())).toEqual(['1']), 30_000);
    expect([recording.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
  });

  test('a change made during a write is written next', async () => {
    const { home, slot } = saveInFlight();
    slot.save(() => toRecording(played('connect4', '12')));
    await vi.waitFor(() => expect(savedMoves(home.open())).toEqual(['1 2']), 30_000);
  });

  test.each([
    ['flush', ({ store }) => store.flush(), ['1 2']],
    ['close', ({ slot }) => slot.close(), ['1 2']],
    ['discard', ({ slot }) => slot.discard(), []],
  ])('a write in flight never lands after %s', async (_, finish, moves) => {
    const saving = saveInFlight();
    saving.slot.save(() => toRecording(played('connect4', '12')));
    finish(saving);
    while (process.getActiveResourcesInfo().includes('FSReqCallback')) await sleep(5);
    expect(savedMoves(saving.home.open())).toEqual(moves);
    expect(saving.home.list('saves')).toHaveLength(moves.length);
    expect([saving.store.notices, vi.getTimerCount()]).toEqual([[], 0]);
  });

  test("a dead process's temporary file is tidied, and a live one's is not", () => {
    const [dead, live] = [spawnSync(process.execPath, ['-v']).pid, process.ppid].map(
      (pid) => `.pygames-tui-${pid}-abc.tmp`,
    );
    const home = scratchHome({ [`saves/${dead}`]: '{', [`saves/${live}`]: '{' });
    startSaving(home.open(), played('connect4', '1')).close();
    expect(home.list('saves').filter((name) => name.endsWith('.tmp'))).toEqual([live]);
  });
});

describe('faults', () => {
  const good = textOf(played('connect4', '44'));

  test('a save that is cut short is set aside, and the rest load', () => {
    const home = scratchHome({ 'saves/a.json': good, 'saves/b.json': good.slice(0, 50) });
    const store = home.open();
    expect(savedMoves(store)).toEqual(['4 4']);
    expect(store.notices).toEqual([{ code: 'setAside', path: home.path('saves/b.json.damaged') }]);
    expect(home.read('saves/b.json.damaged')).toBe(good.slice(0, 50));
  });

  test('a save with an impossible move is set aside when it is resumed', () => {
    const home = scratchHome({ 'saves/a.json': good.replace('4 4', '4 9') });
    const { saves, notices } = home.open();
    expect(saves.resume(saves.list('connect4')[0])).toBeUndefined();
    expect([notices, home.list('saves')]).toMatchObject([[{ code: 'setAside' }], ['a.json.damaged']]);
  });

  test.each([{ version: 4 }, { revision: 99 }])('a save with %j is left alone', (change) => {
    const home = scratchHome({ 'saves/a.json': textOf(played('connect4', '44'), change) });
    const { saves, notices } = home.open();
    expect(saves.list('connect4').flatMap((saved) => saves.resume(saved) ?? [])).toEqual([]);
    expect([notices, home.list('saves')]).toMatchObject([[{ code: 'newerFile' }], ['a.json']]);
  });

  test.each([false, true])('a finished save joins the records once (there already: %s)', (isRecorded) => {
    const home = scratchHome({ 'saves/a.json': textOf(connect4Game()) });
    if (isRecorded) home.open().records.add(connect4Game(), {});
    expect(savedMoves(home.open())).toEqual([]);
    expect(home.list('saves')).toEqual([]);
    expect(home.open().records.list('connect4')).toMatchObject([{ ending: 'won' }]);
  });
});

describe('a save with the id and the first moves of a finished game', () => {
  function savesLeft(match, changes = {}) {
    const home = scratchHome({ 'saves/copy.json': textOf(match, { id: 'one', ...changes }) });
    home.open().records.add(connect4Game(), { id: 'one' });
    return savedMoves(home.open(), match.rules.name);
  }

  test('is removed if it is of the same deal, however its options are written', () => {
    const match = played('connect4', '12', { opponent: 'easy' });
    expect(savesLeft(match)).toEqual([]);
    expect(savesLeft(match, { options: { opponent: 'easy' } })).toEqual([]);
  });

  test.each([
    ['seed', played('connect4', '12', { opponent: 'easy' }, 'other'), '1 2'],
    ['board', played('connect4', '12', { opponent: 'easy', cols: 7 }), '1 2'],
    ['game', played('sixteen', ''), ''],
  ])('is kept if it has another %s', (_, match, moves) => {
    expect(savesLeft(match)).toEqual([moves]);
  });
});

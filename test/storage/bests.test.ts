import { describe, expect, test, vi } from 'vitest';
import { knownSolution } from '../../src/games/sixteen/engine/deal.js';
import { FILES_AT_ONCE } from '../../src/storage/file-names.js';
import { json } from '../cli/harness.js';
import { connect4Game, played, textOf } from './matches.js';
import { scratchHome } from './scratch.js';

const EASY = { opponent: 'easy' };
const FIVE_DISCS = '121213521';

const spied = vi.hoisted(() => ({ opened: [], onRename: undefined }));

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return {
    ...fs,
    openSync(path, flags) {
      if (flags === 'r') spied.opened.push(path);
      return fs.openSync(path, flags);
    },
    renameSync(from, to) {
      spied.onRename?.(to);
      fs.renameSync(from, to);
    },
  };
});

/** Each game is a win with five discs in 600 ticks. */
function crowdedHome() {
  const text = textOf(connect4Game({ moves: FIVE_DISCS }));
  const names = Array.from({ length: 2 * FILES_AT_ONCE }, (_, number) => `replays/${number}.json`);
  return scratchHome(Object.fromEntries(names.map((name) => [name, text])));
}

function recordsReadBy(work) {
  spied.opened.length = 0;
  const result = work();
  return [result, spied.opened.filter((path) => /replays|records\.jsonl/.test(path))];
}

test('a game that ends is ranked without reading a replay or the index', () => {
  const home = crowdedHome();
  home.open().records.countedDaily('connect4', '2027-03-01');
  const add = (game, occasion) => recordsReadBy(() => home.open().records.add(connect4Game(game), occasion));
  expect(add({ ticks: 900 }, {})).toMatchObject([{ newBests: ['discs'] }, []]);
  const daily = { daily: '2027-03-01' };
  expect(add({ ticks: 9, seed: 'daily-2027-03-01' }, daily)).toMatchObject([
    { newBests: ['ticks'], streak: 1 },
    [],
  ]);
  expect(home.open().records.list('connect4')).toHaveLength(2 * FILES_AT_ONCE + 2);
});

test('without the cache, the game is kept at once and ranked when the count ends', async () => {
  const home = crowdedHome();
  const { records } = home.open();
  const late = [];
  const add = (game) => records.add(connect4Game(game), {}, ({ newBests }) => late.push(newBests));
  expect(recordsReadBy(() => add({ ticks: 900 }))).toMatchObject([
    { isWritten: true, newBests: [] },
    [home.path('records.jsonl')],
  ]);
  add({ ticks: 9 });
  await vi.waitFor(() => expect(late).toEqual([['discs'], ['ticks']]), 30_000);
  expect(recordsReadBy(() => home.open().records.best('connect4', EASY).value)).toEqual([4, []]);
});

test('a cache of headlines alone gives the best until the count ends', () => {
  const home = crowdedHome();
  home.open().records.countedDaily('connect4', '2027-03-01');
  const { version, stamp, bests } = JSON.parse(home.read('bests.json'));
  home.write('bests.json', JSON.stringify({ version, stamp, bests }));
  const { records } = home.open();
  expect(recordsReadBy(() => records.best('connect4', EASY).value)).toEqual([5, []]);
  expect(records.countedDaily('connect4', '2027-03-01').streak).toBe(0);
  expect(JSON.parse(home.read('bests.json')).replays).toBe(2 * FILES_AT_ONCE);
});

describe('with a daily won and a cache that has no dates', () => {
  const DAY = '2027-03-01';
  function homeToCount() {
    const home = crowdedHome();
    home.write('replays/daily.json', textOf(connect4Game({ seed: `daily-${DAY}` }), { daily: DAY }));
    home.write('bests.json', JSON.stringify({ version: 1, stamp: '0', bests: {} }));
    return home;
  }

  test('the streak does not wait for the count, and is right after it', async () => {
    const { records } = homeToCount().open();
    expect(recordsReadBy(() => records.daily('connect4', DAY).streak)).toEqual([0, []]);
    await vi.waitFor(() => expect(records.daily('connect4', DAY).streak).toBe(1), 30_000);
  });

  test('the records command waits', async () => {
    const env = { PYGAMES_TUI_HOME: homeToCount().path('.') };
    expect((await json('records connect4', { env })).daily.longest).toBe(1);
  });
});

test('a replay that arrives in the middle of a write is not missed', async () => {
  const home = scratchHome();
  const { records } = home.open();
  spied.onRename = () => {
    spied.onRename = undefined;
    home.write('replays/other.json', textOf(connect4Game()));
  };
  records.add(connect4Game({ moves: FIVE_DISCS }), {});
  await vi.waitFor(() => expect(records.best('connect4', EASY).value).toBe(4), 30_000);
});

test('a line of the index has the lowest version that can hold it', () => {
  const home = scratchHome();
  for (const assist of ['hint', 'repeat']) {
    const match = connect4Game();
    match.markAssist(assist);
    home.open().records.add(match, {});
  }
  const lines = home.read('records.jsonl').trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).version)).toEqual([1, 2]);
});

test('averages are kept up game by game, and are the same when counted again or listed', async () => {
  const home = scratchHome();
  vi.useFakeTimers({ toFake: ['Date'] });
  for (const [index, ticks] of [900, 300, 600, 60, 1200, 3000].entries()) {
    vi.setSystemTime(Date.UTC(2027, 0, 1, index >> 1, index));
    const match = played('sixteen', '', { shuffle: 1 }, `seed ${index}`);
    match.advance(ticks);
    match.play(knownSolution(match.options, match.seed)[0]);
    home.open().records.add(match, {});
  }
  vi.useRealTimers();
  const expected = [{ figure: 'ticks', of: 5, current: 700, best: 600 }];
  const averages = () => home.open().records.averages('sixteen', { shuffle: 1 });
  expect(recordsReadBy(averages)).toEqual([expected, []]);
  home.write('bests.json', '{ "version": 1, "stamp": "", "bests": {} }');
  expect(averages()).toEqual(expected);
  const listed = await json('records sixteen', { env: { PYGAMES_TUI_HOME: home.folder } });
  expect(listed.categories[0].averages).toEqual(expected);
});

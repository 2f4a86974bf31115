import * as fs from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../src/engine/limits.js';
import { connect4Game, played, textOf } from './matches.js';
import { scratchHome } from './scratch.js';

const FIVE_DISCS = '121213521';
const LOSS = '12123252';
const EASY = { opponent: 'easy' };

describe('standings', () => {
  test('a first result is a best, and so is only a strictly better one', () => {
    const { records } = scratchHome().open();
    const add = (game) => records.add(connect4Game(game), {}).newBests;
    expect(add({ moves: FIVE_DISCS, ticks: 600 })).toEqual(['discs', 'ticks']);
    expect(add({ moves: FIVE_DISCS, ticks: 600 })).toEqual([]);
    expect(add({ ticks: 900 })).toEqual(['discs']);
    expect(add({ moves: LOSS, ticks: 1 })).toEqual([]);
    expect(add({ options: { cols: 7 }, ticks: 900 })).toEqual(['discs', 'ticks']);
    const [latest, first] = records.summary('connect4');
    expect(latest.category).toEqual({ cols: 7, rows: 6, opponent: 'easy' });
    expect(first).toMatchObject({ played: 4, won: 3, lost: 1, drawn: 0, ticks: 2101, progress: [5, 5, 4] });
    expect(first.bests.map(({ value }) => value)).toEqual([4, 600]);
    expect(first.recent.map(({ ticks }) => ticks)).toEqual([1, 900, 600, 600]);
  });

  test('a helped or set-up game is marked, and sets no record', () => {
    const { records } = scratchHome().open();
    const helped = connect4Game();
    helped.markAssist('hint');
    const setUp = connect4Game({ moves: '1', options: { opening: '121212' } });
    expect(records.add(helped, {})).toMatchObject({ entry: { assists: ['hint'] }, newBests: [] });
    expect(records.add(setUp, {})).toMatchObject({ entry: { assists: ['setup'] }, newBests: [] });
    expect(records.summary('connect4')).toMatchObject([{ won: 2, bests: [], progress: [] }]);
    expect(records.best('connect4', EASY)).toBeUndefined();
  });

  test.each([
    ['marathon', ['score']],
    ['sprint', []],
  ])('an ended %s counts for %j', (mode, newBests) => {
    const match = played('tetris', 'drop', { mode });
    match.end();
    expect(scratchHome().open().records.add(match, {}).newBests).toEqual(newBests);
  });

  test('the best follows replays that another copy adds, or the player deletes', () => {
    const home = scratchHome();
    const { records } = home.open();
    records.add(connect4Game({ moves: FIVE_DISCS }), {});
    expect(records.best('connect4', EASY)).toMatchObject({ measure: { figure: 'discs' }, value: 5 });
    const { entry } = home.open().records.add(connect4Game(), {});
    expect(records.best('connect4', EASY).value).toBe(4);
    fs.rmSync(entry.file);
    expect(home.open().records.best('connect4', EASY).value).toBe(5);
  });

  test('the best is known at start-up without the index', () => {
    const home = scratchHome();
    home.open().records.add(connect4Game(), {});
    fs.rmSync(home.path('records.jsonl'));
    expect(home.open().records.best('connect4', EASY).value).toBe(4);
    expect(home.list()).not.toContain('records.jsonl');
  });

  test('a streak counts days won without help, and lives until a whole day is missed', () => {
    const { records } = scratchHome().open();
    for (const daily of [
      '2026-02-27',
      '2026-02-28',
      '2026-03-01',
      '2026-03-01',
      '2026-03-04',
      '2026-03-05',
    ]) {
      records.add(connect4Game({ seed: `daily-${daily}` }), { daily });
    }
    const helped = connect4Game({ seed: 'daily-2026-03-02' });
    helped.markAssist('undo');
    records.add(helped, { daily: '2026-03-02' });
    records.add(connect4Game({ moves: LOSS, seed: 'daily-2026-03-06' }), { daily: '2026-03-06' });
    expect(records.daily('connect4', '2026-03-05')).toEqual({ streak: 2, longest: 3, doneToday: true });
    expect(records.daily('connect4', '2026-03-06')).toEqual({ streak: 2, longest: 3, doneToday: false });
    expect(records.daily('connect4', '2026-03-07')).toEqual({ streak: 0, longest: 3, doneToday: false });
    expect(records.daily('tetris', '2026-03-05')).toEqual({ streak: 0, longest: 0, doneToday: false });
  });
});

describe('files', () => {
  function homeWithGames() {
    const home = scratchHome();
    const { records } = home.open();
    const entries = [100, 200, 300].map((ticks) => records.add(connect4Game({ ticks }), {}).entry);
    return { home, entries };
  }

  test('each game is one file, named for its game and time, that opens again', () => {
    const { home, entries } = homeWithGames();
    expect(home.list('replays')).toEqual(entries.map(({ file }) => basename(file)));
    expect(home.list('replays')[0]).toMatch(/^connect4-\d{4}-\d\d-\d\d-\d{6}-\w{6}\.json$/);
    expect(home.open().records.open(entries[1]).match.ticks).toBe(200);
  });

  test.each([
    ['missing', () => undefined, []],
    ['torn', (text) => text.slice(0, -30), []],
    ['behind', (text) => text.slice(0, text.indexOf('\n') + 1), []],
    ['doubled', (text) => text + text, []],
    ['saved as UTF-16', (text) => Buffer.from(`\ufeff${text.slice(0, -30)}`, 'utf16le'), []],
    ['damaged', () => 'nonsense', ['setAside']],
  ])('an index that is %s is mended from the replays', (_, spoil, codes) => {
    const { home, entries } = homeWithGames();
    const spoilt = spoil(home.read('records.jsonl'));
    if (spoilt) home.write('records.jsonl', spoilt);
    else fs.rmSync(home.path('records.jsonl'));
    const { records, notices } = home.open();
    expect(records.list('connect4')).toEqual(entries);
    expect(notices.map(({ code }) => code)).toEqual(codes);
    // Only a mended index can still give the results.
    for (const { file } of entries) fs.writeFileSync(file, '');
    expect(home.open().records.list('connect4')).toEqual(entries);
  });

  test('the index stops growing before it is too large to read', () => {
    const { home } = homeWithGames();
    home.write('records.jsonl', `${home.read('records.jsonl').padEnd(MAX_FILE_BYTES - 10)}\n`);
    home.open().records.add(connect4Game(), {});
    const { records, notices } = home.open();
    expect([records.list('connect4').length, notices]).toEqual([4, []]);
  });

  test('a newer index is left alone, and the replays are read instead', () => {
    const { home } = homeWithGames();
    home.write('records.jsonl', '{"version": 4}\n');
    const { records, notices } = home.open();
    records.add(connect4Game(), {});
    expect(records.list('connect4')).toHaveLength(4);
    expect([notices, home.read('records.jsonl')]).toMatchObject([
      [{ code: 'newerFile' }],
      '{"version": 4}\n',
    ]);
  });

  test('a deleted replay leaves the records, and a renamed one stays', () => {
    const { home, entries } = homeWithGames();
    const { records, notices } = home.open();
    records.list('connect4');
    fs.rmSync(entries[0].file);
    fs.renameSync(entries[1].file, home.path('replays/my best.json'));
    expect(records.open(entries[0])).toBeUndefined();
    expect(notices).toMatchObject([{ code: 'cannotRead', errno: 'ENOENT' }]);
    expect(records.list('connect4').map(({ ticks }) => ticks)).toEqual([300, 200]);
  });

  test('a replay whose result is false is set aside when it is opened', () => {
    const { home, entries } = homeWithGames();
    fs.writeFileSync(entries[0].file, textOf(connect4Game(), { moves: '1' }));
    const { records, notices } = home.open();
    expect(records.open(entries[0])).toBeUndefined();
    expect(notices).toEqual([{ code: 'setAside', path: `${entries[0].file}.damaged` }]);
    expect(records.list('connect4')).toEqual(entries.slice(1));
  });

  test('among the replays, a damaged file is set aside, and others are left alone', () => {
    const home = scratchHome({
      'replays/a.json': '{',
      'replays/b.json': textOf(connect4Game(), { game: 'chess' }),
      'replays/c.json': textOf(connect4Game({ moves: '1' })),
      'replays/d.json': textOf(connect4Game()),
      'replays/notes.txt': 'mine',
    });
    const { records, notices } = home.open();
    expect(records.list('connect4')).toMatchObject([{ file: home.path('replays/d.json') }]);
    expect(notices.map(({ code }) => code).sort()).toEqual(['newerFile', 'setAside']);
    expect(home.list('replays')).toEqual(['a.json.damaged', 'b.json', 'c.json', 'd.json', 'notes.txt']);
  });
});

describe('replays that were copied in', () => {
  const FIRST = 'connect4-2026-01-31-120000-aaaaaa.json';
  const homeWith = (first, copy) =>
    scratchHome({ [`replays/${FIRST}`]: first, 'replays/a (copy).json': copy });

  test('count once if they share an identity, from the files and from the index', () => {
    const text = textOf(connect4Game(), { id: 'one' });
    const home = homeWith(text, text);
    const listed = () =>
      home
        .open()
        .records.list('connect4')
        .map(({ file }) => basename(file));
    expect([listed(), listed()]).toEqual([[FIRST], [FIRST]]);
    fs.rmSync(home.path(`replays/${FIRST}`));
    expect(listed()).toEqual(['a (copy).json']);
  });

  test('set no best by a later ending', () => {
    const [first, later] = [{ moves: FIVE_DISCS }, {}].map((game) =>
      textOf(connect4Game(game), { id: 'one' }),
    );
    const { records } = homeWith(first, later).open();
    expect(records.best('connect4', EASY).value).toBe(5);
    expect(records.summary('connect4')).toMatchObject([{ played: 1, progress: [5] }]);
  });

  test.each([
    ['no id', {}, {}],
    ['other ids', { id: 'one' }, { id: 'two' }],
    ['one id and other deals', { id: 'one' }, { id: 'one', seed: 'other' }],
  ])('each count with %s', (_, ...changes) => {
    const home = homeWith(...changes.map((each) => textOf(connect4Game(), each)));
    expect(home.open().records.list('connect4')).toHaveLength(2);
  });
});

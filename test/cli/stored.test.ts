import { readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { connect4Rules, formatRecording, playMoves, startMatch, toRecording } from '../../src/index.js';
import { openStore } from '../../src/storage/store.js';
import { successOf } from '../support/results.js';
import { cli, json, objectsOf, refusal, scratchFolder } from './harness.js';

function played(moves, options = { opponent: 'easy' }) {
  const match = successOf(startMatch(connect4Rules, options, 'seed'));
  match.advance(90);
  successOf(playMoves(match, moves));
  return match;
}

function fileOf(text) {
  const file = join(scratchFolder(), 'game.json');
  writeFileSync(file, text);
  return file;
}

describe('replay', () => {
  const recording = toRecording(played('1212121'));

  test('prints the last position and the result', async () => {
    expect(await json(['replay', fileOf(formatRecording(recording))])).toEqual({
      ...(await json('show connect4 --moves 1212121 --seed seed')),
      options: { cols: 6, rows: 6, opponent: 'easy', first: 'you' },
      assists: [],
      ticks: 90,
      seconds: 1.5,
      result: { ending: 'won', figures: { discs: 4, moves: 7 } },
    });
  });

  test('gives no result for an unfinished game', async () => {
    expect((await json(['replay', fileOf(formatRecording(toRecording(played('12'))))])).result).toBeNull();
  });

  test('refuses a result that the moves do not give', async () => {
    const file = fileOf(JSON.stringify({ ...recording, result: { ending: 'won', figures: { discs: 3 } } }));
    expect(await refusal(['replay', file, '--json'])).toContain(
      'claims that "discs" is "3", but its moves give "4"',
    );
  });

  test('points to --json without a terminal', async () => {
    expect(await refusal(['replay', fileOf(formatRecording(recording))])).toContain('add --json');
  });
});

describe('records', () => {
  const env = { PYGAMES_TUI_HOME: scratchFolder() };
  const { records } = openStore(env, GAMES);
  records.add(played('1212121'), {});
  records.add(played('12121232'), {});
  records.add(played('1212121', { cols: 7 }), {});

  test('prints a table', async () => {
    expect((await cli('records connect4 --ascii', { env })).stdout).toBe(
      [
        'Connect Four',
        '                    Played  Won  Time  Best',
        '  6x6, easy              2    1  0:03  Discs 4, Time 0:01.50',
        '  7x6, two players       1    1  0:01  -',
        '  Total                  3    2  0:04\n',
      ].join('\n'),
    );
  });

  test('prints an object a game, with files that replay', async () => {
    const [tetris, connect4, sixteen] = objectsOf((await cli('records --json', { env })).stdout);
    const daily = { streak: 0, longest: 0, doneToday: false };
    const none = { played: 0, won: 0, lost: 0, drawn: 0, ticks: 0, daily, categories: [] };
    expect([tetris, sixteen]).toEqual(['tetris', 'sixteen'].map((game) => ({ game, ...none })));
    expect(connect4).toMatchObject({ played: 3, won: 2, lost: 1, drawn: 0, ticks: 270 });
    const { bests, recent, ...totals } = connect4.categories.find(({ options }) => options.cols === 6);
    const options = { cols: 6, rows: 6, opponent: 'easy' };
    expect(totals).toEqual({ options, played: 2, won: 1, lost: 1, drawn: 0, ticks: 180 });
    expect(bests[0]).toEqual({
      figure: 'discs',
      value: 4,
      finishedAt: expect.any(String),
      file: expect.any(String),
    });
    expect(Object.keys(recent[0])).toEqual(['finishedAt', 'ending', 'ticks', 'figures', 'assists', 'file']);
    expect((await json(['replay', bests[0].file])).winner).toBe(1);
  });

  test('says nothing of a cache that it cannot write', async () => {
    const home = { PYGAMES_TUI_HOME: scratchFolder() };
    const index = join(home.PYGAMES_TUI_HOME, 'records.jsonl');
    openStore(home, GAMES).records.add(played('1212121'), {});
    rmSync(index);
    symlinkSync(join(home.PYGAMES_TUI_HOME, 'no-folder', 'index'), index);
    expect((await json('records connect4', { env: home })).played).toBe(1);
  });

  test('creates nothing when nothing has been played', async () => {
    const home = scratchFolder();
    const { stdout } = await cli('records', { env: { PYGAMES_TUI_HOME: home } });
    expect(stdout.match(/No finished games yet/g)).toHaveLength(3);
    expect(readdirSync(home)).toEqual([]);
  });
});

describe('doctor', () => {
  test('works without a terminal, and finds mistakes in the settings', async () => {
    const home = scratchFolder();
    writeFileSync(join(home, 'settings.json'), '{\n"theme": "light",\n"das": "fast"\n}');
    expect(await json('doctor', { env: { PYGAMES_TUI_HOME: home } })).toEqual({
      version: expect.any(String),
      node: process.versions.node,
      platform: process.platform,
      term: 'xterm-256color',
      playable: false,
      columns: null,
      rows: null,
      colours: 256,
      unicode: true,
      graphics: '256',
      keyRelease: null,
      vtInput: true,
      tmux: null,
      language: 'en',
      theme: 'light',
      paths: {
        settings: join(home, 'settings.json'),
        saves: join(home, 'saves'),
        replays: join(home, 'replays'),
        state: join(home, 'state.json'),
      },
      unwritable: [],
      settingsProblems: [expect.stringContaining('line 3: "das" cannot be')],
    });
  });

  test('lists mistakes by line, and then those in the keys', async () => {
    const home = scratchFolder();
    const keys = '"keys": { "tetris.foo": "x", "tetris.hold": ["q"] }';
    writeFileSync(join(home, 'settings.json'), `{\n"das": "fast",\n"theme": light,\n${keys}\n}`);
    expect((await json('doctor', { env: { PYGAMES_TUI_HOME: home } })).settingsProblems).toEqual(
      ['line 2', 'line 3', '"tetris.foo"', '"app.quit"'].map((words) => expect.stringContaining(words)),
    );
  });

  test('says where files cannot be written, and shows the environment as text', async () => {
    const { stdout } = await cli('doctor', { env: { PYGAMES_TUI_HOME: fileOf(''), TERM: '\x1b[2J' } });
    expect(stdout.match(/\(cannot be written\)/g)).toHaveLength(4);
    expect(stdout).toContain('TERM=\\x1b[2J');
  });
});

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { cli, json, refusal, scratchFolder } from '../harness.js';

const GAMES = ['tetris', 'connect4', 'sixteen'];
const BLANK_ROW = '..........';

describe('show tetris', () => {
  test('gives the position after the moves', async () => {
    expect(await json('show tetris --seed s --queue IOTSZJLI --moves drop,hold')).toEqual({
      game: 'tetris',
      mode: 'marathon',
      board: [...Array(19).fill(BLANK_ROW), '...IIII...'],
      score: 38,
      lines: 0,
      level: 1,
      pieces: 1,
      attack: 0,
      over: false,
      fumen: 'v115@ehzhMeAgH',
      piece: 'T',
      hold: 'O',
      next: ['S', 'Z', 'J', 'L', 'I'],
      seed: 's',
    });
  });

  test('reads its own fumen back', async () => {
    const { board, fumen } = await json('show tetris --seed a --moves left,drop,cw,drop,right,right,drop');
    expect((await json(['show', 'tetris', '--fumen', `https://example.org/?${fumen}`])).board).toEqual(board);
  });

  test('takes an opponent to mean versus', async () => {
    expect((await json('show tetris --opponent HARD')).mode).toBe('versus');
  });
});

describe('show connect4', () => {
  test('marks the winning line on an oblong board', async () => {
    expect(await json('show connect4 --cols 5 --rows 4 --moves 2233445')).toEqual({
      game: 'connect4',
      cols: 5,
      rows: 4,
      board: ['.....', '.....', '.222.', '.1111'],
      status: 'won',
      winner: 1,
      line: [
        [2, 1],
        [3, 1],
        [4, 1],
        [5, 1],
      ],
      moves: '2233445',
      toMove: null,
    });
  });

  test('draws the board in ASCII', async () => {
    expect((await cli('show connect4 --cols 5 --rows 4 --moves 2233445 --ascii')).stdout).toBe(
      [
        '  1  2  3  4  5',
        '| .  .  .  .  . |    X Player 1',
        '| .  .  .  .  . |    O Player 2',
        '| .  O  O  O  . |',
        '| . [X][X][X][X]|    Player 1 wins',
        '+---------------+\n',
      ].join('\n'),
    );
  });
});

describe('show sixteen', () => {
  test('gives the position after the moves', async () => {
    expect(await json('show sixteen --id 3x2:1,2,3,4,5,6 --moves l1,D3')).toEqual({
      game: 'sixteen',
      board: [
        [2, 3, 6],
        [4, 5, 1],
      ],
      moves: 2,
      solved: false,
      id: '3x2:2,3,6,4,5,1',
    });
  });

  test.each(['3x2#a b', 'https://example.org/sixteen.html#3x2%23a%20b'])(
    'reports the seed of %s',
    async (id) => {
      expect((await json(['show', 'sixteen', '--id', id])).seed).toBe('a b');
    },
  );

  test('lets flags fill in what an ID leaves open, or repeat it', async () => {
    const plain = await json('show sixteen --cols 5 --rows 3 --shuffle 4 --seed s');
    expect(await json('show sixteen --id 5x3 --cols 5 --shuffle 4 --seed s')).toEqual(plain);
  });

  test('keeps the history through a save and a load', async () => {
    const file = join(scratchFolder(), 'game.sav');
    await json(['show', 'sixteen', '--id', '3x2:1,2,3,4,5,6', '--moves', 'L1 D3', '--save', file]);
    const loaded = await json(['show', 'sixteen', '--load', file, '--moves', 'U3 R1', '--save', file]);
    expect(loaded).toMatchObject({ moves: 4, solved: true });
    expect(readFileSync(file, 'utf8').match(/^MOVE.*/gm)).toHaveLength(4);
  });

  test.each(['utf8', 'latin1', 'utf16le'])('loads a save file in %s', async (encoding) => {
    const file = join(scratchFolder(), 'game.sav');
    const { board } = await json(['show', 'sixteen', '--moves', 'L1', '--save', file]);
    const seed = `SEED    :${encoding === 'latin1' ? 3 : 4}:año\n`;
    writeFileSync(file, readFileSync(file, 'utf8').replace('DESC', `${seed}DESC`), encoding);
    expect(await json(['show', 'sixteen', '--load', file])).toMatchObject({ board, moves: 1 });
  });

  test('names a file that cannot be read or written', async () => {
    const folder = scratchFolder();
    const file = join(folder, 'notes.txt');
    writeFileSync(file, 'hello');
    expect(await refusal(['show', 'sixteen', '--load', file])).toContain(
      `--load ${file}: This is not a save`,
    );
    expect(await refusal(['show', 'sixteen', '--load', `${file}x`])).toContain('no such file');
    expect(await refusal(['show', 'sixteen', '--save', folder])).toContain(`it is a folder): ${folder}`);
  });
});

describe.each(GAMES)('show %s', (game) => {
  test('can be repeated from the seed that it reports', async () => {
    const first = await json(`show ${game}`);
    expect(await json(`show ${game} ${first.seed ? `--seed ${first.seed}` : ''}`)).toEqual(first);
  });

  test('deals the same daily game twice', async () => {
    const [first, second] = await Promise.all([json(`show ${game} --daily`), json(`show ${game} --daily`)]);
    expect(first.daily).toMatch(/^\d{4}-\d\d-\d\d$/);
    expect(second).toEqual(first);
  });

  test('gives the same JSON in Spanish', async () => {
    expect(await json(`--lang es show ${game} --seed s`)).toEqual(await json(`show ${game} --seed s`));
  });

  test('draws in Unicode only where the locale has it', async () => {
    const draw = async (flags, env) => (await cli(`show ${game} --lang es ${flags}`, { env })).stdout;
    expect(await draw('')).toContain('└');
    expect(await draw('--ascii')).toMatch(/^[ -~\n]+$/);
    expect(await draw('', { LANG: 'C' })).toMatch(/^[ -~\n]+$/);
  });

  test('uses colour only on a terminal that wants it', async () => {
    const draw = async (flags, options) => (await cli(`show ${game} --seed s ${flags}`, options)).stdout;
    const piped = await draw('--theme dark');
    const coloured = await draw('', { isTTY: true });
    expect(piped).not.toContain('\x1b');
    expect(coloured).toContain('\x1b[38;5;');
    expect(stripVTControlCharacters(coloured)).toBe(piped);
    expect(await draw('--no-color --theme dark', { isTTY: true })).toBe(piped);
    expect(await draw('--theme monochrome', { isTTY: true })).toBe(piped);
    expect(await draw('', { isTTY: true, env: { TERM: 'dumb' } })).toBe(piped);
    expect(await draw('', { isTTY: true, env: { NO_COLOR: '1' } })).toBe(piped);
    expect(await draw('--theme dark', { isTTY: true, env: { NO_COLOR: '1' } })).toBe(coloured);
  });
});

test('show and solve leave even a damaged settings file alone', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'settings.json'), '\0\x01 not settings');
  const env = { PYGAMES_TUI_HOME: home };
  await json('show tetris', { env });
  await json('solve connect4 --moves 4453', { env });
  expect(readdirSync(home)).toEqual(['settings.json']);
});

test('a seed is shown as text', async () => {
  const seed = '\x1b[31m\u009b\u202e{red-fg}ñ';
  expect((await cli(['show', 'tetris', '--seed', seed])).stdout).toContain('\\x1b[31m\\x9b\\u202e{red-fg}ñ');
  const { stdout } = await cli(['show', 'tetris', '--seed', seed, '--json']);
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(stdout).seed).toBe(seed);
});

test('shows a Tetris game that ended before its moves did, and says where', async () => {
  const { code, stdout, stderr } = await cli([
    'show',
    'tetris',
    '--seed',
    'a',
    '--json',
    '--moves',
    'drop '.repeat(40),
  ]);
  const { over, pieces } = JSON.parse(stdout);
  expect({ code, over }).toEqual({ code: 0, over: true });
  expect(stderr).toContain(`before move ${pieces + 1},`);
});

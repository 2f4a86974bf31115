import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, json, objectsOf, scratchFolder } from '../harness.js';

describe('solve tetris', () => {
  test('gives moves that place the pieces', async () => {
    const answer = await json('solve tetris --seed s --moves drop --pieces 12');
    const shown = await json(['show', 'tetris', '--seed', 's', '--moves', `drop ${answer.moves}`]);
    expect(Object.keys(answer)).toEqual(['game', 'moves', 'pieces', 'lines', 'attack', 'over', 'seed']);
    expect(shown).toMatchObject({ pieces: 13, lines: answer.lines, attack: answer.attack, over: false });
  });

  test('reads a line as a fumen or as moves', async () => {
    const { stdout } = await cli('solve tetris --seed s - --json', { input: 'v115@ehzhMeAgH\nleft drop\n' });
    expect(objectsOf(stdout)).toEqual([
      await json('solve tetris --seed s --fumen v115@ehzhMeAgH'),
      await json('solve tetris --seed s --moves left,drop'),
    ]);
  });

  test('refuses a game that is over', async () => {
    const moves = `--queue ${'O'.repeat(11)} --moves ${'drop,'.repeat(11)}`;
    expect(await cli(`solve tetris ${moves}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('no piece to place'),
    });
  });
});

describe('solve connect4', () => {
  test('scores every column of the empty board', async () => {
    expect(await json('solve connect4 --cols 4 --rows 4 --all')).toEqual({
      game: 'connect4',
      cols: 4,
      rows: 4,
      moves: '',
      score: 0,
      best: expect.any(Number),
      nodes: expect.any(Number),
      exact: true,
      columns: [0, 0, 0, 0],
    });
  });

  test('tells a person who wins and how soon', async () => {
    const { stdout } = await cli('solve connect4 --cols 5 --rows 4 --moves 1111232323 --all');
    expect(stdout).toMatch(/Player 1 +wins in 1\nBest column +2\nScore +5\n/);
    expect(stdout).toMatch(/Column 1 +full\nColumn 2 +5 +wins in 1\n.*\nColumn 4 +-5 +loses in 1\n/);
  });

  test('claims nothing when time runs out', async () => {
    const command = 'solve connect4 --cols 8 --rows 7 --no-book --seconds 0,05';
    expect(await json(command)).toMatchObject({ score: null, exact: false, best: expect.any(Number) });
    expect((await cli(`${command} -`, { input: '4' })).stdout).toBe('4 ?\n');
  });

  test('says what is proved of a position whose other columns ran out of time', async () => {
    const command = 'solve connect4 --cols 7 --moves 4436 --all --no-book --seconds 0.05';
    const { stdout } = await cli(command);
    expect(stdout).toMatch(/Player 1 +wins in 2\nBest column +2\nScore +18\n/);
    expect(await json(command)).toMatchObject({ score: 18, best: 2, exact: false });
  });

  test('answers the good lines and numbers the bad ones', async () => {
    const input = [
      '4455 3',
      '',
      '4 4 5 5',
      '4, 4, 5, 5',
      '48',
      '4455 won',
      '4455,2',
      '1212121',
      '445566\t-18',
    ];
    const { code, stdout, stderr } = await cli('solve connect4 --cols 7 -', { input: input.join('\n') });
    expect({ code, stdout }).toEqual({ code: 2, stdout: '4455 18\n4455 18\n445566 18\n' });
    expect(stderr.trimEnd().split('\n')).toEqual([
      expect.stringContaining('Line 3: "4 4 5 5" has 4 fields'),
      expect.stringContaining('Line 5: Move 2 ("8"): There is no column 8'),
      expect.stringContaining('Line 6: "won" is not a score'),
      expect.stringContaining('Line 7: "4455,2" may end in a move or in a score'),
      expect.stringContaining('Line 8: The game is already over: move 7'),
    ]);
  });
});

describe('solve sixteen', () => {
  test('gives the shortest moves', async () => {
    const answer = { game: 'sixteen', id: '3x2:2,3,1,4,5,6', moves: ['R1'], optimal: true };
    expect(await json('solve sixteen --id 3x2:1,2,3,4,5,6 --moves L1')).toEqual(answer);
  });

  test('saves its solution after the history that it loaded', async () => {
    const [first, second] = ['first', 'second'].map((name) => join(scratchFolder(), name));
    await json(['show', 'sixteen', '--id', '3x2#a', '--moves', 'L1 D2', '--save', first]);
    const { moves } = await json(['solve', 'sixteen', '--load', first, '--save', second]);
    expect(await json(['show', 'sixteen', '--load', second])).toMatchObject({
      solved: true,
      moves: 2 + moves.length,
    });
    expect(readFileSync(second, 'utf8')).toContain('MOVE    :5:R0,-1\nMOVE    :4:C1,1\n');
  });

  test('warns that a space at the end of a seed counts', async () => {
    const { code, stdout, stderr } = await cli('solve sixteen - --json', { input: '3x2#a \n3x2#a\r\n' });
    expect({ code, seeds: objectsOf(stdout).map(({ seed }) => seed) }).toEqual({
      code: 0,
      seeds: ['a ', 'a'],
    });
    expect(stderr).toMatch(/^pygames-tui: The ID "3x2#a " ends in a space.*\n$/);
  });

  test('reads an ID up to a tab, spaces included', async () => {
    const { id, moves } = await json(['solve', 'sixteen', '--id', '3x2#two words']);
    const { stdout } = await cli('solve sixteen -', { input: '3x2#two words\tignored\r\n' });
    expect(stdout).toBe(`${id}\t${moves.join(' ')}\n`);
  });
});

describe('standard input', () => {
  const solve = (input, options) => cli('solve connect4 --cols 7 -', { input, ...options });
  const text = '4455\n\n445566\nñ\n';
  const utf16 = (from) => Buffer.from(from, 'utf16le');

  test.each([
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['no last line end', text.trimEnd()],
    ['a BOM', `\ufeff${text}`],
    ['UTF-16', utf16(`\ufeff${text}`)],
    ['big-endian UTF-16', utf16(`\ufeff${text}`).swap16()],
    ['UTF-16 without a BOM', utf16(text)],
  ])('reads the same with %s, whole or a byte at a time', async (_, input) => {
    const clean = await solve(text);
    expect(clean).toMatchObject({
      stdout: '4455 18\n445566 18\n',
      stderr: expect.stringMatching(/Line 4: .*"ñ"/),
    });
    expect(await solve(input)).toEqual(clean);
    expect(await solve([...Buffer.from(input)].map((byte) => [byte]))).toEqual(clean);
  });

  test('is answered before the next line is read', async () => {
    const events = [];
    function* lines() {
      for (const line of ['4455\r', '445566\n']) {
        events.push('read');
        yield line;
      }
    }
    await solve(lines(), { onOutput: () => void events.push('answered') });
    expect(events).toEqual(['read', 'answered', 'read', 'answered']);
  });

  test('goes on after a line over the limit, and gives up on an endless one', async () => {
    function* endless() {
      yield `${'4'.repeat(2 ** 20 + 1)}\n4455\n`;
      for (;;) yield '4'.repeat(2 ** 16);
    }
    expect(await solve(endless())).toEqual({
      code: 2,
      stdout: '4455 18\n',
      stderr: [1, 3]
        .map((line) => `pygames-tui: Line ${line}: It is over the limit of 1 MB for a line.\n`)
        .join(''),
    });
  });

  test.each([
    ['EPIPE', 0, ''],
    ['ENOSPC', 1, 'pygames-tui: Standard output cannot be written (ENOSPC).\n'],
  ])('is left when the output fails with %s', async (errno, code, stderr) => {
    const onOutput = () => Object.assign(new Error('write'), { code: errno });
    expect(await solve('4455\nbad\n', { onOutput })).toEqual({ code, stdout: '4455 18\n', stderr });
  });
});

describe('solve sixteen --method human', () => {
  test('gives its moves by stage and tile', async () => {
    const { moves, steps } = await json(
      'solve sixteen --method human --id 4x4:1,2,3,4,5,6,7,8,9,10,11,12,13,16,14,15',
    );
    expect(moves.join(' ')).toBe('D4 R4 U4 R4 D4 R4 R4 U4');
    expect(steps.slice(0, 2)).toEqual([
      { stage: 'door', tile: 15, moves: ['D4'] },
      { stage: 'door', tile: 15, moves: ['R4', 'U4'] },
    ]);
  });

  test('refuses a board that cannot be sorted as the solver does', async () => {
    const command = 'solve sixteen --id 3x3:2,1,3,4,5,6,7,8,9';
    expect(await cli(`${command} --method human`)).toEqual({ ...(await cli(command)), code: 2 });
  });
});

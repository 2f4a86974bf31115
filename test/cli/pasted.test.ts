import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cli, json, objectsOf, refusal } from './harness.js';

const FUMEN = 'v115@9gE8DeG8CeH8BeG8CeA8JeAgH';
const PAGES = 'v115@vhERQJUGJKJJvMJTNJ';
const SIXTEEN = 'https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/sixteen.html#';
const SOLVER = 'https://connect4.gamesolver.org/?pos=';

/** The one object of a command that succeeds, with its warnings. */
async function warned(command, options) {
  const { code, stdout, stderr } = await cli([...command, '--json'], options);
  expect(code, stderr).toBe(0);
  return { ...JSON.parse(stdout), stderr };
}

describe('a fumen', () => {
  const show = (fumen) => ['show', 'tetris', '--seed', 's', '--fumen', fumen];

  test.each([
    `${FUMEN}.`,
    `**${FUMEN}**`,
    `${FUMEN}\tAna`,
    `Is ${FUMEN} any good?`,
    `> ${FUMEN.slice(0, 17)}\n> ${FUMEN.slice(17)}\n\nThanks`,
    FUMEN.replace('@', '＠'),
  ])('loads from %j, as a flag', async (text) => {
    expect(await json(show(text))).toEqual(await json(show(FUMEN)));
  });

  test('loads from a row on a line', async () => {
    const answer = await json('solve tetris --seed s -', { input: `Ana,${FUMEN},good\n` });
    expect(answer).toEqual(await json(`solve tetris --seed s --fumen ${FUMEN}`));
  });

  test.each([
    `${PAGES}#2:5`,
    `**${PAGES}**#2:5`,
    `\`${PAGES}\`#2:5`,
    `"${PAGES}"#2:`,
    `${PAGES} #2:5`,
    `${PAGES}\r\n#2:5`,
    `Try <code>${PAGES}</code> (#2:5) today`,
  ])('starts on the first page of its range in %j', async (text) => {
    expect(await warned(show(text))).toMatchObject({ piece: 'Z', stderr: '' });
  });

  test.each([
    [`${PAGES} #2`, '#2"'],
    [`${PAGES}\n#2: the next one`, '#2"'],
    [`"${PAGES}", pages #2:5`, '#2:5"'],
  ])('starts on page 1 in %j, and says what else could be meant', async (text, range) => {
    expect(await warned(show(text))).toMatchObject({ piece: 'I', stderr: expect.stringContaining(range) });
  });

  test.each([
    [`${FUMEN} or v115@vhARQn`, 'could mean "v115@vhARQn"'],
    [`${FUMEN}…`, 'may have cut'],
    [`${FUMEN}\nvhERQJUGJ`, 'may have cut'],
    ['v115@vhERQJUGJKJJvMJ the', 'may have cut'],
  ])('is doubted in %j', async (text, warning) => {
    expect((await warned(show(text))).stderr).toContain(warning);
  });

  test('that is damaged is not passed over for the next', async () => {
    expect(await refusal(show(`${FUMEN.slice(0, -1)}, ${FUMEN}`))).toContain('damaged or cut short');
  });
});

describe('an ID', () => {
  const show = (id) => ['show', 'sixteen', '--id', id];

  test.each(['sgtpuzzles:sixteen:2x2:1,4,3,2', 'Try 2x2:1,4,3,2, 5 moves.', '> 2x2:1,4,\n> 3,2'])(
    'loads from %j',
    async (text) => {
      expect((await json(show(text))).board).toEqual([
        [1, 4],
        [3, 2],
      ]);
    },
  );

  test.each([
    ['3x3#hello\u200b', 'hello', 'could mean "3x3#hello\\u200b"'],
    ['3x3#hel\u00adlo', 'hello', 'could mean "3x3#hel\\xadlo"'],
    ['3x3#a\tb', 'a', 'could mean "3x3#a\\x09b"'],
    ['3x3#a\n\nb', 'a', 'could mean "3x3#a\\x0a\\x0ab"'],
    ['\ufeff3x3#hello\r\n', 'hello', ''],
    ['sgtpuzzles:sixteen:3x3%23hello', 'hello', ''],
    ['<3x3#a>b>', 'a>b', 'may have cut or changed'],
    [`${SIXTEEN}3x3%23a_`, 'a_', 'may have cut or changed'],
    ['Ana: "3x3#two words"', 'two words', ''],
    [`${SIXTEEN}3x3%23hello is hard`, 'hello', ''],
    [`${SIXTEEN}3x3%23hello.`, 'hello', 'Took "3x3#hello", though the text could mean "3x3#hello.".'],
    ['Try 3x3#hello today', 'hello', 'could mean "3x3#hello today"'],
    ['3x3#two\nwords', 'two', 'could mean "3x3#two words"'],
    ['3x3#hello.', 'hello.', 'may have cut or changed'],
    ['3x3#hello is hard', 'hello is hard', 'may have cut or changed'],
    ['3x3#hello,Ana', 'hello,Ana', 'may have cut or changed'],
    ['3x3#it’s', 'it’s', 'may have cut or changed'],
    ['3x3#caf\ufffd', 'caf\ufffd', 'may have cut or changed'],
    ['3x3#cafÃ©', 'cafÃ©', 'may have cut or changed'],
    ['3x3#cafe\u0301', 'cafe\u0301', 'may have cut or changed'],
  ])('in %j has the seed %j', async (text, seed, warning) => {
    const stderr = warning ? expect.stringContaining(warning) : '';
    expect(await warned(show(text))).toMatchObject({ seed, stderr });
  });

  test('ends at a tab on a line, with no warning', async () => {
    expect(await json('solve sixteen -', { input: '3x3#hello\tAna\n' })).toMatchObject({ seed: 'hello' });
  });

  test('reads the same in Latin-1, whatever the lines beside it are in', async () => {
    const input = Buffer.concat(
      ['utf8', 'latin1', 'utf8'].map((charset) => Buffer.from('3x3#café\n', charset)),
    );
    const { stdout, stderr } = await cli('solve sixteen - --json', { input });
    expect([stderr, ...objectsOf(stdout).map(({ seed }) => seed)]).toEqual(['', 'café', 'café', 'café']);
  });

  test('is doubted with its line, in Spanish too', async () => {
    const { stderr } = await cli('solve sixteen - --lang es', { input: ',,\nPrueba 2x2#hola.\n' });
    expect(stderr).toBe(
      'pygames-tui: Línea 2: Se tomó "2x2#hola", aunque el texto podría indicar "2x2#hola.".\n',
    );
  });

  test.each([
    ['sgtpuzzles:fifteen:2x2:1,2,3,0', 'another puzzle, "fifteen"'],
    ['I like 4x4 best', 'is not a Sixteen ID'],
  ])('is not in %j', async (text, message) => {
    expect(await refusal(show(text))).toContain(message);
  });
});

describe('a Connect Four position', () => {
  const show = (moves, ...flags) => ['show', 'connect4', '--moves', moves, ...flags];
  const solveLine = (input) => cli('solve connect4 --cols 7 -', { input });

  test("in the web solver's link is on its board", async () => {
    const answer = { cols: 7, rows: 6, moves: '226744515337', score: 7 };
    expect(await json(['solve', 'connect4', '--moves', `${SOLVER}226744515337`])).toMatchObject(answer);
    expect(await json('solve connect4 -', { input: `${SOLVER}226744515337.` })).toMatchObject(answer);
  });

  test.each([
    ['44 53', '4453', 6, ''],
    ['[4, 4, 5, 3]', '4453', 6, ''],
    ['4453 -2', '4453', 6, ''],
    ['Who wins after 4-4-5-3?', '4453', 6, ''],
    ['Conecta 4, 6x6: ４４５３', '4453', 6, ''],
    ['Ana;4.453', '4453', 6, ''],
    ['4453.0', '4453', 6, ''],
    ['pygames-tui connect4 --cols 7 --rows 6 --moves 4453', '4453', 7, ''],
    [SOLVER, '', 7, ''],
    ['Game 12: 4453', '4453', 6, 'Took "4453", though the text could mean "12"'],
    ['4453\t2', '44532', 6, 'Took "44532", though the text could mean "4453"'],
    ['1. 4 4 2. 5 3', '4453', 6, ''],
    ['We played 1.4 4 2.5 3 3.2.', '44532', 6, ''],
    ['1) 4, 4\n2) 5, 3\n', '4453', 6, ''],
    ['1. 4 2. 4 3. 5 4. 3', '4453', 6, ''],
    ['1. 4 4 2. 5 3 1-0', '4453', 6, ''],
    ['1. 4 4 2. 5 3, 6', '4453', 6, 'could mean "6"'],
    ['1. 44 2. 53', '4453', 6, 'could mean "44"'],
    ['I won in 5 moves', '5', 6, 'Took "5" as the moves'],
    ['Player 1 to move', '1', 6, 'Took "1" as the moves'],
    ['Ronda 12', '12', 6, 'Took "12" as the moves'],
    ['moves: 44', '44', 6, ''],
    ['Run it with --moves 4', '4', 6, ''],
    [`${SOLVER}4`, '4', 7, ''],
    ['1,4453', '14453', 6, 'could mean "4453"'],
  ])('in %j is %j', async (text, moves, cols, warning) => {
    const stderr = warning ? expect.stringContaining(warning) : '';
    expect(await warned(show(text))).toMatchObject({ moves, cols, stderr });
  });

  test.each([
    [['226744515337'], 'use 1 to 6. These moves fit a larger board: use --cols 7.'],
    [['81111111'], 'use --cols 8 --rows 7.'],
    [['4453 or 4455'], 'could mean "4453" or "4455"'],
    [['3. 4 4 4. 5 3'], '"." is not a column'],
    [['44a53'], '"a" is not a column'],
    [['https://example.org/games/4453'], '"h" is not a column'],
    [['2,26745E+11'], 'a spreadsheet has rounded'],
    [['7x6: 4453'], 'names a board of 7x6'],
    [[`${SOLVER}4453`, '--cols', '6'], 'which are for --cols 7'],
  ])('is refused in %j', async (words, message) => {
    expect(await refusal(show(...words))).toContain(message);
  });

  test.each([
    '4455,18',
    '4455,-2,',
    '"4455","2"',
    'Ana,4455,2',
    '4455\t2\tAna',
    '4455\tAna',
    '44,55',
    '4,455',
    '1. 4 4 2. 5 5',
  ])('is on the line %j', async (line) => {
    expect(await solveLine(line)).toEqual({ code: 0, stdout: '4455 18\n', stderr: '' });
  });

  test.each([
    ['Ana,4455,27', '27'],
    ['moves: 4455,21', '21'],
    ['Ana\t4455\t-20\tBo', '-20'],
    ['Ana,4455,30', '30'],
  ])('is doubted on the line %j, where %s cannot be a score', async (line, cell) => {
    const stderr = expect.stringContaining(`Took "4455", though the text could mean "${cell}"`);
    expect(await solveLine(line)).toEqual({ code: 0, stdout: '4455 18\n', stderr });
  });

  test.each([
    ['44 53', '"53" is not a score'],
    ['44 21', '"21" is not a score'],
    ['4453,2,', 'may end in a move or in a score'],
    ['4453;2;', 'may end in a move or in a score'],
    ['4453,2 5', 'may end in a move or in a score'],
    ['1,4453,2', 'may end in a move or in a score'],
    ['4453, 2, 1234', 'may end in a move or in a score'],
  ])('is refused on the line %j', async (line, message) => {
    expect(await solveLine(line)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
  });

  test('that may be the number of a heading is doubted with its line', async () => {
    const { stderr } = await solveLine('Game 3\nLevel 2 puzzles\n');
    expect(stderr).toMatch(/Line 1: Took "3" as the moves.*\n.*Line 2: Took "2" as the moves/);
  });

  test('in any text gives a board or one sentence', async () => {
    const piece = fc.constantFrom(
      '4453',
      '2',
      '-',
      ',',
      ' ',
      '\t',
      '"',
      '.',
      'x',
      '7',
      SOLVER,
      '--cols ',
      '%',
      '\x1b',
    );
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 7 }), async (pieces) => {
        const { code, stderr } = await cli(['show', 'connect4', `--moves=${pieces.join('')} .`]);
        expect([0, 2]).toContain(code);
        expect(stderr).toMatch(/^(pygames-tui: \P{Cc}+\.\n)*$/u);
      }),
      { numRuns: 200 },
    );
  });
});

test('moves of any game lose the marks round them', async () => {
  const moved = (moves) => json(['show', 'sixteen', '--seed', 's', '--moves', moves]);
  expect(await moved('`L1 D2`.')).toEqual(await moved('L1 D2'));
});

import { expect, test } from 'vitest';
import { formatFumen } from '../../../../src/games/tetris/engine/fumen.js';
import { cli } from '../../../cli/harness.js';
import { openRight, start } from '../engine/games.js';

const WELL = formatFumen(start({ field: openRight(4) }).wells[0].board);
const SOLVE = 'solve tetris --perfect-clear --seed test';
const answersIn = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('its moves empty the board, and there are none if nothing does', async () => {
  const position = `--fumen ${WELL} --queue OI`;
  const [{ possible, moves }] = answersIn(await cli(`${SOLVE} ${position} --json`));
  const [shown] = answersIn(
    await cli([...`show tetris ${position} --json --moves`.split(' '), moves.join(' ')]),
  );
  expect([possible, shown.lines, shown.board.join('')]).toEqual([true, 4, '.'.repeat(200)]);
  expect(answersIn(await cli(`${SOLVE} --fumen ${WELL} --queue OOI --pieces 1 --json`))).toMatchObject([
    { possible: false, moves: [] },
  ]);
});

test('a line places one piece fewer than its queue, unless --pieces says otherwise', async () => {
  const input = `${WELL}\tI\n${WELL}\tIO\n`;
  const possibleWith = async (flags) =>
    answersIn(await cli(`${SOLVE} - --json ${flags}`, { input })).map(({ possible }) => possible);
  expect(await possibleWith('')).toEqual([false, true]);
  expect(await possibleWith('--pieces 1')).toEqual([true, true]);
});

test.each([
  `\ufeff${WELL}\to i\r\n`,
  `${WELL} OI`,
  `OI\t${WELL}`,
  `${WELL}\tO\tI`,
  `1\t${WELL}\tOI\tlost`,
  `${WELL},OI,`,
  `"${WELL}";"O,I"`,
  `\t${WELL}\t\tOI\t`,
  `https://fumen.zui.jp/?${WELL}\tOI`,
  `https://fumen.zui.jp/?${encodeURIComponent(WELL)}  OI`,
])('%j reads as a fumen and a queue', async (input) => {
  expect(await cli(`${SOLVE} -`, { input })).toEqual(await cli(`${SOLVE} -`, { input: `${WELL}\tOI` }));
});

test.each([
  ['-', `${WELL}\tOXI`, '"X"'],
  ['-', 'nonsense\tOI', '"nonsense"'],
  ['-', WELL, 'no queue'],
  ['--pieces 0', '', '--pieces'],
  ['--mode fast', '', '"fast"'],
])('%s %j is refused by name', async (flags, input, named) => {
  const { code, stdout, stderr } = await cli(`${SOLVE} ${flags}`, { input });
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toContain(named);
});

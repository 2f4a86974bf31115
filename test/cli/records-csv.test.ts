import { expect, test } from 'vitest';
import { formatRecordsCsv } from '../../src/cli/records-csv.js';
import { connect4Game, played, textOf } from '../storage/matches.js';
import { scratchHome } from '../storage/scratch.js';
import { gameNamed } from '../support/games.js';
import { cli, refusal } from './harness.js';

const HEADER = 'game,category,finishedAt,ending,ticks,seconds,discs,moves,assists,daily,file';
const NAME = 'replays/año–2027-03-01-120000-aaaaaa.json';

test.each([{}, { LANG: 'C' }, { LANG: 'es_ES.UTF-8' }])(
  'is a header and a row a game under %j',
  async (env) => {
    const home = scratchHome({ [NAME]: textOf(connect4Game({ ticks: 90 }), { assists: ['hint', 'undo'] }) });
    const row = `connect4,cols=6 opponent=easy rows=6,2027-03-01T12:00:00.000Z,won,90,1.50,4,7,hint undo,,${home.path(NAME)}`;
    expect(await cli('records connect4 --csv', { env: { ...env, PYGAMES_TUI_HOME: home.folder } })).toEqual({
      code: 0,
      stdout: `${HEADER}\n${row}\n`,
      stderr: '',
    });
  },
);

test('has the same columns with no games as with all kinds, and leaves none out', async () => {
  const [tetris, home] = [played('tetris', 'drop'), scratchHome()];
  const lines = async () =>
    (await cli('records --csv', { env: { PYGAMES_TUI_HOME: home.folder } })).stdout.trimEnd().split('\n');
  const [header, ...none] = await lines();
  tetris.end();
  for (const match of [tetris, ...Array(12).fill(connect4Game())]) home.open().records.add(match, {});
  const [again, ...rows] = await lines();
  expect([none, again, rows.length]).toEqual([[], header, 13]);
  expect(header.split(',')).toEqual(expect.arrayContaining(Object.keys(tetris.rules.figures(tetris.state))));
  for (const row of rows) expect(row.split(',')).toHaveLength(header.split(',').length);
});

test.each([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1', "'-1"],
  [' @SUM(A1)', "' @SUM(A1)"],
  ['\t=1', '\\x09=1'],
  ['a\n=1', 'a\\x0a=1'],
  ['a;=1', `"a;'=1"`],
  ['a,"b"', '"a,""b"""'],
])('writes the text %j as %s', (file, cell) => {
  const { entry } = scratchHome().open().records.add(connect4Game(), {});
  const [, row] = formatRecordsCsv([gameNamed('connect4')], [{ ...entry, file }]);
  expect(row.split(',,,')[1]).toBe(cell);
});

test.each(['records --csv --json', 'show tetris --csv'])('refuses %s', async (command) => {
  expect(await refusal(command)).toContain('--csv');
});

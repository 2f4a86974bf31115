import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { toRecording } from '../../../../src/engine/recording.js';
import { cli, json, scratchFolder } from '../../../cli/harness.js';
import { matchOf } from '../../../support/arcade.js';

describe('solve --explain', () => {
  test('adds a reason and best play, to each piped line too', async () => {
    expect(await json('solve connect4 --cols 7 --moves 121212 --explain')).toMatchObject({
      reason: 'win',
      variation: '1',
      exact: true,
    });
    const { stdout } = await cli('solve connect4 --cols 7 --explain -', { input: '3344\n33445\n' });
    expect(stdout).toBe('3344 18 fork 526\n33445 -18 block 26\n');
  });

  test('claims nothing when time runs out', async () => {
    const answer = await json('solve connect4 --cols 8 --rows 7 --explain --seconds 0.01');
    expect(answer).toMatchObject({ reason: 'unproven', variation: null, exact: false });
  });
});

test.each(['', '--all', '--json --seed a'])(
  'solve %s answers a plain line as it does a padded one',
  async (flags) => {
    const lines = ['1212', '12344321 0', '121212 5', '1212121', '12121213', '11111', '15', '10', '1234 9'];
    const answer = async (pad) => {
      const input = lines.map((line) => `${pad}${line}\n`).join('');
      const { stdout, stderr } = await cli(`solve connect4 --cols 4 --rows 4 ${flags} -`.replace('  ', ' '), {
        input,
      });
      // The table is kept, so a second search takes fewer nodes.
      return [stdout.replace(/"nodes":\d+/g, ''), stderr].map((text) => text.trim().split('\n'));
    };
    const plain = await answer('');
    expect(plain).toEqual(await answer(' '));
    expect(plain.map((part) => part.length)).toEqual([3, 6]);
  },
);

describe('--puzzle', () => {
  test('deals the same win on 7×6 to show and to solve, and reports its seed', async () => {
    const { seed, moves, ...shown } = await json('show connect4 --puzzle 3');
    expect(shown).toMatchObject({ cols: 7, rows: 6, winIn: 3, status: 'playing' });
    const solved = await json(`solve connect4 --puzzle 3 --seed ${seed} --explain`);
    expect([solved.moves, solved.variation.length]).toEqual([moves, 5]);
  });

  test.each([
    ['--puzzle 10', 'from 2 to 9'],
    ['--puzzle 9 --cols 4 --rows 4', 'No win in 9 with one answer turned up on 4×4'],
    ['--puzzle 3 --opponent easy', 'with --puzzle'],
    ['--puzzle 3 --daily', 'with --daily'],
  ])('refuses %s', async (flags, cause) => {
    expect(await cli(`show connect4 ${flags}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(cause),
    });
  });
});

test('review --json names the three in a column that was ignored', async () => {
  const path = join(scratchFolder(), 'game.json');
  writeFileSync(path, JSON.stringify(toRecording(matchOf('connect4', {}, '1 3 2 3 6 3 6 3'))));
  const { mistakes } = await json(['review', path]);
  expect(mistakes.at(-1)).toEqual({ turn: 7, played: 6, better: 3, reason: 'missedBlock' });
});

test('review --json lists the mistakes of both players in a game lost from the start', async () => {
  const path = join(scratchFolder(), 'game.json');
  writeFileSync(path, JSON.stringify(toRecording(matchOf('connect4', {}, '1 2 1 2 1 2 3 3 1'))));
  const { mistakes } = await json(['review', path]);
  expect(mistakes.slice(-2)).toEqual([
    { turn: 7, played: 3, better: 1, reason: 'missedWin' },
    { turn: 8, played: 3, better: 2, reason: 'missedWin' },
  ]);
});

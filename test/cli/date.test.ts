import { expect, test } from 'vitest';
import { utcDate } from '../../src/controller/daily.js';
import { cli, json } from './harness.js';

test.each(['tetris', 'connect4', 'sixteen'])('--date deals the daily %s of that day', async (game) => {
  expect(await json(`show ${game} --date ${utcDate(new Date())}`)).toEqual(
    await json(`show ${game} --daily`),
  );
  expect(await json(`show ${game} --daily --date 2024-02-29`)).toMatchObject({
    seed: 'daily-2024-02-29',
    daily: '2024-02-29',
  });
});

test.each([
  ['--date 2999-01-01', 'There is no daily game for 2999-01-01 yet'],
  ['--date 2023-02-29', '"2023-02-29" is not a date'],
  ['--date 2024-01-01 --seed 1', 'with --date'],
  ['--daily 2024-01-01', 'did you mean --date'],
])('%s is refused', async (flags, sentence) => {
  expect((await cli(`show sixteen ${flags}`)).stderr).toContain(sentence);
});

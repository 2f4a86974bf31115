import { expect, it } from 'vitest';
import { dealDaily, utcDate } from '../../src/controller/daily.js';
import { startMatch } from '../../src/engine/match.js';
import { ScriptedWorker } from '../support/arcade-worker.js';
import { GAME_NAMES, gameNamed } from '../support/games.js';
import { successOf } from '../support/results.js';

async function dailyMatch(game, date) {
  const worker = new ScriptedWorker();
  const dealing = dealDaily(gameNamed(game), date, worker.client);
  worker.work();
  const { options, seed } = await dealing;
  return successOf(startMatch(gameNamed(game).rules, options, seed));
}

it.each([
  ['2027-01-31T23:59:59Z', '2027-01-31'],
  ['2027-01-31T19:00:00-05:00', '2027-02-01'],
  ['2027-01-01T08:00:00+09:00', '2026-12-31'],
])('takes %s to be on %s', (time, date) => {
  expect(utcDate(new Date(time))).toBe(date);
});

it.each(GAME_NAMES)('deals one game of %s for a date, which can set a record', async (game) => {
  const { state, options } = await dailyMatch(game, '2027-01-31');
  expect((await dailyMatch(game, '2027-01-31')).state).toEqual(state);
  expect((await dailyMatch(game, '2027-02-01')).state).not.toEqual(state);
  expect(gameNamed(game).standings.isSetUp(options)).toBe(false);
});

// Two people on different versions must get the same game.
it.each([
  ['tetris', { mode: 'sprint', level: 1 }],
  ['sixteen', { rows: 4, cols: 4 }],
])('never changes the options or seed of %s', async (game, options) => {
  const match = await dailyMatch(game, '2027-01-31');
  expect([match.options, match.seed]).toEqual([options, 'daily-2027-01-31']);
});

it('rejects if the worker dies', async () => {
  const worker = new ScriptedWorker();
  const dealing = dealDaily(gameNamed('connect4'), '2027-01-31', worker.client);
  worker.die(new Error('out of memory'));
  await expect(dealing).rejects.toThrow('out of memory');
});

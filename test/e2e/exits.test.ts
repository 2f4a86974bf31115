import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { afterEach, expect, test } from 'vitest';
import { BIN, closePtys } from '../support/pty.js';
import {
  connect4,
  figureOn,
  launch,
  movesIn,
  playTetris,
  quit,
  recordingsIn,
  sixteen,
  tetris,
} from './arcade.js';
import { expectAllThreeSaved, expectAllThreeShown, playAllThree } from './under-way.js';

const PRELOAD = fileURLToPath(new URL('throw-on-signal.cjs', import.meta.url));

afterEach(closePtys);

test.each([
  ['q', 0, (pty) => pty.press('q')],
  ['Ctrl+C', 130, (pty) => pty.press('ctrl+c')],
  ['SIGTERM', 143, (pty) => pty.kill('SIGTERM')],
  ['SIGHUP', 129, (pty) => pty.kill('SIGHUP')],
])('%s exits with %i, loses nothing and restores the terminal', async (_, code, end) => {
  const pty = await playAllThree({ kitty: true });
  end(pty);
  expect(await pty.exited).toBe(code);
  expect(await pty.unrestored()).toEqual([]);
  expect(pty.text()).not.toContain(sixteen.inPlace);
  expectAllThreeSaved(pty.home);
});

test('an exception loses nothing, restores the terminal and is left on screen', async () => {
  const pty = await playAllThree({ kitty: true, command: [process.execPath, '--require', PRELOAD, BIN] });
  pty.kill('SIGUSR2');
  expect(await pty.exited).toBe(1);
  expect(await pty.unrestored()).toEqual([]);
  expect(pty.text()).toContain('a planted fault');
  expectAllThreeSaved(pty.home);
});

test('SIGTERM loses nothing while nobody reads the terminal', async () => {
  const pty = await playAllThree();
  pty.setReading(false);
  // Each resize repaints everything, until the pty is full.
  for (let columns = 500; columns < 560; columns++) {
    pty.resize(columns, 200);
    await sleep(10);
  }
  pty.kill('SIGTERM');
  expect(await pty.exited).toBe(143);
  expectAllThreeSaved(pty.home);
});

test('a closed terminal loses nothing, and the next start carries on with every game', async () => {
  const first = await playAllThree({ bare: true });
  first.hangUp();
  await first.exited;
  expectAllThreeSaved(first.home);
  await expectAllThreeShown(await launch('', sixteen.inPlace, { home: first.home }));
});

test('Tetris, quit in full flow, resumes paused at the same tick and plays on', async () => {
  const first = await launch('tetris --mode zen', tetris.hold);
  playTetris(first, 'left', 'space');
  await quit(first);
  const { home } = first;
  const [saved] = recordingsIn(home, 'saves');

  const second = await launch('', tetris.paused, { home });
  await quit(second);
  expect(recordingsIn(home, 'saves')).toEqual([saved]);

  const third = await launch('', tetris.paused, { home });
  const score = figureOn(third.text(), tetris.stats.score);
  third.press('p', 'right', 'space');
  await third.waitFor((screen) => figureOn(screen, tetris.stats.score) > score);
  await quit(third);
  expect(movesIn(home, 'saves', 'tetris')).toEqual(['left drop right drop']);
});

test('it quits in the middle of a search', async () => {
  const pty = await launch('connect4 --cols 8 --rows 7', connect4.hints.analysis);
  pty.press('a');
  await pty.waitFor(() => recordingsIn(pty.home, 'saves')[0]?.assists.includes('analysis'));
  expect(await quit(pty)).toBe(0);
  expect(await pty.unrestored()).toEqual([]);
});

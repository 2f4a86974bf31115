import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { FORMAT_1, scratchHome } from '../storage/scratch.js';
import { closePtys, Pty } from '../support/pty.js';
import {
  app,
  connect4,
  keys,
  launch,
  movesIn,
  options,
  playTetris,
  quit,
  recordingsIn,
  tetris,
} from './arcade.js';

const { people, headlines, turn } = connect4;
const fixture = (name) => join(FORMAT_1, name);

afterEach(closePtys);

test('replay FILE plays a recording, steps through it and lets the player take over', async () => {
  const pty = new Pty({ args: ['replay', fixture('replays/connect4-2026-12-20-104500-humans.json')] });
  await pty.waitFor(app.replay.takeOver);
  await pty.waitFor(/[1-7]\/7/);
  pty.press('end');
  await pty.waitFor('7/7');
  pty.press('left');
  await pty.waitFor('6/7');
  pty.press('t', '6');
  await pty.waitFor(turn.of(people.other));
  await quit(pty);
  expect(movesIn(pty.home, 'saves', 'connect4')).toEqual(['3 3 4 4 2 5 6']);
  expect(recordingsIn(pty.home, 'saves')[0].assists).toContain('takeover');
  expect(recordingsIn(pty.home, 'replays')).toEqual([]);
});

test('a damaged save is told of and set aside, and the older one loads', async () => {
  const whole = readFileSync(fixture('saves/sixteen-2026-12-20-110500-undone.json'), 'utf8');
  const damaged = 'saves/sixteen-2026-12-21-110500-broken.json';
  const home = scratchHome({
    'saves/sixteen-2026-12-20-110500-undone.json': whole,
    [damaged]: whole.slice(0, 90),
  });
  const pty = await launch('sixteen', app.notices, { home: home.folder });
  expect(pty.text()).toContain('damaged');
  pty.press('escape');
  await pty.waitFor((screen) => !screen.includes(app.notices));
  pty.press('f');
  await pty.waitFor('5x3:14,3,15,8,10,11,7,13,12,5,2,4,9,1,6');
  await quit(pty);
  expect(home.read(`${damaged}.damaged`)).toBe(whole.slice(0, 90));
});

test('a bad setting is told of by line and key, and the others apply', async () => {
  const home = scratchHome({ 'settings.json': '{\n"das": "soon",\n"keys": { "tetris.hold": "v" },\n}' });
  const pty = await launch('tetris --mode zen', app.notices, { home: home.folder });
  expect(pty.text()).toMatch(/line 2.*das.*soon/);
  pty.press('escape');
  playTetris(pty, 'v');
  await quit(pty);
  expect(movesIn(home.folder, 'saves', 'tetris')).toEqual(['hold']);
});

test('a key rebound in the options works at the next start', async () => {
  const first = await launch('', app.setup.start);
  first.press('o');
  await first.waitFor(options.keyPreset.label);
  const { x, y } = first.find(`${options.keys.label}  `);
  first.click(x, y);
  await first.waitFor(tetris.actions.left);
  first.press('enter');
  await first.waitFor(keys.pressAKey);
  first.press('g');
  await quit(first);

  const second = await launch('tetris --mode zen', tetris.hold, { home: first.home });
  playTetris(second, 'left', 'g', 'space');
  await quit(second);
  expect(movesIn(first.home, 'saves', 'tetris')).toEqual(['left drop']);
});

test('a game started from the command line keeps the saved one', async () => {
  const first = await launch('connect4 --cols 7', turn.of(people.you));
  first.type('44');
  await quit(first);
  const second = await launch('connect4 --cols 5', app.shelved('n'), { home: first.home });
  second.type('1');
  await quit(second);
  expect(movesIn(first.home, 'saves', 'connect4').sort()).toEqual(['1', '4 4']);
});

test('two copies that play on from one save each keep their replay, and the first to end counts', async () => {
  const first = await launch('connect4 --cols 6', turn.of(people.you));
  first.type('12');
  await quit(first);
  const { home } = first;
  const copies = await Promise.all([0, 1].map(() => launch('', turn.of(people.you), { home })));
  copies[0].type('12121');
  await copies[0].waitFor(headlines.wins(people.you));
  copies[1].type('323262');
  await copies[1].waitFor(headlines.wins(people.other));
  copies[0].press('b');
  await copies[0].waitFor('Played 1 · won 1');
  expect(await Promise.all(copies.map(quit))).toEqual([0, 0]);
  expect(movesIn(home, 'replays', 'connect4').sort()).toEqual(['1 2 1 2 1 2 1', '1 2 3 2 3 2 6 2']);
  expect(recordingsIn(home, 'saves')).toEqual([]);
});

test('a game from --seed says why it is not ranked', async () => {
  const pty = await launch('tetris --mode zen --seed mine', app.hints.undo);
  playTetris(pty, 'space', 'e');
  await pty.waitFor('Not ranked: you chose');
  await quit(pty);
  expect(recordingsIn(pty.home, 'replays')).toMatchObject([{ version: 2, assists: ['chosen'] }]);
});

test.each([
  ['under way', { saves: 'in the way' }, '1', 1],
  ['finished', { saves: 'in the way', replays: 'in the way' }, '1212121', 1],
  ['finished, and among the replays', { saves: 'in the way' }, '1212121', 0],
])('leaving tells whether a game is lost: one that is %s', async (_, files, moves, code) => {
  const pty = await launch(`connect4 --moves ${moves}`, 'Connect', { home: scratchHome(files).folder });
  expect(await quit(pty)).toBe(code);
  expect(pty.text().includes('A game could not be saved')).toBe(code === 1);
});

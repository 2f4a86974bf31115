// These files were written by the first release. Never rewrite them: every later version must read them as it did.

import { cpSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { loadRecordingFile } from '../../src/storage/recording-file.js';
import { GAME_NAMES } from '../support/games.js';
import { successOf } from '../support/results.js';
import { FORMAT_1, scratchHome } from './scratch.js';

function fixtureHome() {
  const home = scratchHome();
  cpSync(FORMAT_1, home.folder, { recursive: true });
  return home;
}

test.each([
  ['marath', 'lost', 5082, { score: 28201, lines: 24, level: 3, tSpinDouble: 7 }],
  ['sprint', 'won', 2640, { lines: 43, pieces: 110, tetris: 4 }],
  ['ultra0', 'won', 7200, { score: 17160, lines: 37 }],
  ['dig000', 'won', 1680, { lines: 30, pieces: 42 }],
  ['zen000', 'ended', 961, { score: 10771, lines: 11 }],
  ['classi', 'lost', 3646, { score: 10500, lines: 19, level: 5 }],
  ['103000-versus', 'won', 952, { attack: 27, pieces: 39 }],
  ['setup0', 'ended', 152, { score: 1144, perfectClear: 1 }],
  ['humans', 'won', 545, { discs: 4, moves: 7 }],
  ['105000-versus', 'won', 380, { discs: 4, moves: 8 }],
  ['puzzle', 'won', 410, { discs: 2, moves: 7 }],
  ['solved', 'won', 450, { moves: 6 }],
])('the replay %s is %s after %i ticks', (tag, ending, ticks, figures) => {
  const home = fixtureHome();
  const name = home.list('replays').find((file) => file.endsWith(`${tag}.json`));
  const { match } = successOf(loadRecordingFile(home.path(`replays/${name}`), GAMES));
  expect([match.ending, match.ticks]).toEqual([ending, ticks]);
  expect(match.rules.figures(match.state)).toMatchObject(figures);
});

test('the saves resume', () => {
  const { saves } = fixtureHome().open();
  const [tetris, sixteen] = ['tetris', 'sixteen'].map((game) => saves.resume(saves.list(game)[0]).match);
  expect([tetris.ticks, tetris.ending]).toEqual([1270, undefined]);
  expect(tetris.state.wells[0]).toMatchObject({ pieces: 30, level: 3 });
  expect([sixteen.state.moves, sixteen.assists]).toEqual([2, ['undo']]);
  expect([sixteen.redo(), sixteen.redo(), sixteen.redo()]).toEqual([true, true, false]);
  expect(sixteen.log.map(({ move }) => sixteen.rules.formatMove(move))).toEqual(['L1', 'U2', 'R3', 'D5']);
});

test('the settings, the state and the bests are read', () => {
  const { settings, memory, records, notices } = fixtureHome().open();
  expect(settings.current).toEqual({
    language: 'es',
    theme: 'colour-blind',
    tileLetters: false,
    animation: false,
    mouse: false,
    ghost: false,
    previews: 3,
    das: 120,
    arr: 0,
    softDrop: 40,
    countdown: 1200,
    onFinesseFault: 'count',
    ...{ das1: 167, arr1: 33, softDrop1: 20, das2: 167, arr2: 33, softDrop2: 20 },
    keyPreset: 'vim',
    name: '',
    graphics: 'auto',
    keys: { 'tetris.hold': ['c', 'v'] },
  });
  expect([memory.lastGame(), memory.get('sixteen', 'setup')]).toEqual(['sixteen', { rows: 3, cols: 5 }]);
  expect(records.best('tetris', { mode: 'sprint' }).value).toBe(2640);
  expect(records.daily('connect4', '2026-12-21')).toEqual({ streak: 1, longest: 1, doneToday: false });
  expect(notices).toEqual([]);
});

test('the index holds what the replays do', () => {
  const home = fixtureHome();
  const listAll = () => GAME_NAMES.flatMap((game) => home.open().records.list(game));
  const index = home.read('records.jsonl');
  const indexed = listAll();
  expect([indexed.length, home.read('records.jsonl')]).toEqual([12, index]);
  rmSync(home.path('records.jsonl'));
  expect(listAll()).toEqual(indexed);
});

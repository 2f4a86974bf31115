// These files were written by the first version with recordings of formats 2 and 3. Never rewrite them: every later
// version must read them as it did.

import { cpSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TryMarks } from '../../src/controller/try-marks.js';
import { startMatch } from '../../src/engine/match.js';
import { GAMES } from '../../src/games/index.js';
import { loadRecordingFile } from '../../src/storage/recording-file.js';
import { GAME_NAMES } from '../support/games.js';
import { successOf } from '../support/results.js';
import { FORMAT_3, scratchHome } from './scratch.js';

function fixtureHome() {
  const home = scratchHome();
  cpSync(FORMAT_3, home.folder, { recursive: true });
  return home;
}

function loadReplay(tag) {
  const home = fixtureHome();
  const name = home.list('replays').find((file) => file.endsWith(`${tag}.json`));
  return successOf(loadRecordingFile(home.path(`replays/${name}`), GAMES));
}

const listAll = (records) => GAME_NAMES.flatMap((game) => records.list(game));

test.each([
  [
    'a sprint with a goal',
    'fnkmck',
    'won',
    361,
    [],
    { score: 1571, lines: 2, pieces: 12, finesseFaults: 18 },
  ],
  ['an ultra with a goal', '4lz280', 'won', 120, ['chosen'], { score: 36, pieces: 1 }],
  ['its restart', '4lz28b', 'won', 120, ['chosen'], { score: 38, pieces: 1 }],
  ['survival', '25zgkj', 'lost', 823, [], { score: 636, lines: 3, pieces: 13, finesseFaults: 6 }],
  ['nes', '33o45h', 'lost', 435, [], { score: 13, level: 19, pieces: 12, longestDrought: 12 }],
  ['zen with a hold and no gravity', '4ndt5p', 'ended', 182, [], { score: 76, pieces: 2, finesseFaults: 2 }],
  ['rounds against master', '4f3edv', 'lost', 854, ['chosen'], { score: 274, pieces: 16, roundsLost: 2 }],
  ['Tetris for two', '0vhw6f', 'won', 228, [], { score: 38, pieces: 1 }],
  ['an outside bot', '16xoh5', 'lost', 275, [], { score: 176, pieces: 8 }],
  ['Tetris with a friend', '42pxn9', 'won', 457, [], { score: 3464, lines: 4, attack: 9, tSpinDouble: 2 }],
  ['Connect Four with a friend', '616j5m', 'won', 216, [], { discs: 2, moves: 4 }],
  ['line mode', 'h8s026', 'won', 6, ['plain'], { discs: 4, moves: 7 }],
  ['a puzzle', 'hi74li', 'won', 137, ['setup', 'chosen'], { discs: 2, moves: 18 }],
  ['a first ending', '9nbcgy', 'won', 148, [], { discs: 4, moves: 7 }],
  ['a second ending', '9nbch6', 'lost', 186, ['undo', 'counted'], { discs: 4, moves: 8 }],
  ['fewest moves', '90f0uc', 'won', 865, [], { moves: 2 }],
  ['blind', 'bfpe8n', 'won', 8, ['chosen'], { moves: 1 }],
  ['Sixteen with a friend', '2w2078', 'won', 201, [], { moves: 1 }],
  ['a past daily', '4fk9te', 'ended', 7, ['late'], { moves: 1 }],
  ['a first try', 'fnehxa', 'ended', 8, [], { moves: 1 }],
  ['a second try', 'fnehxg', 'ended', 8, ['repeat'], { moves: 1 }],
])('the replay of %s (%s) is %s after %i ticks', (_, tag, ending, ticks, marks, figures) => {
  const { match } = loadReplay(tag);
  expect([match.ending, match.ticks, match.assists]).toEqual([ending, ticks, marks]);
  expect(match.rules.figures(match.state)).toMatchObject(figures);
});

test('a game with a friend keeps the seat, their name and a resignation', () => {
  const recordings = ['616j5m', '42pxn9', '2w2078'].map((tag) => loadReplay(tag).recording);
  expect(recordings.map(({ friend, result }) => [friend.seat, friend.name, result.resigned])).toEqual([
    ['host', 'Guest', true],
    ['guest', 'Host', undefined],
    ['guest', 'Host', undefined],
  ]);
});

test('the saves resume', () => {
  const { saves } = fixtureHome().open();
  const [tetris, sixteen] = ['tetris', 'sixteen'].map((game) => saves.resume(saves.list(game)[0]).match);
  expect([tetris.options, tetris.assists]).toMatchObject([{ mode: 'dig', goal: 3 }, ['plain']]);
  expect([tetris.ticks, tetris.ending, tetris.state.wells[0].pieces]).toEqual([0, undefined, 2]);
  expect([sixteen.options.event, sixteen.ticks, sixteen.assists]).toEqual(['fewest', 110, []]);
  expect([sixteen.redo(), sixteen.redo()]).toEqual([true, false]);
  expect(sixteen.log.map(({ move }) => sixteen.rules.formatMove(move))).toEqual(['L1', 'U1', 'R1']);
});

test('the settings, the state, the lessons and the bests are read', () => {
  const { settings, memory, progress, records, notices } = fixtureHome().open();
  expect(settings.current).toMatchObject({
    graphics: '256',
    countdown: 600,
    name: 'Peón 7',
    onFinesseFault: 'flag',
    ...{ das1: 183, arr1: 17, softDrop1: 30, das2: 150, arr2: 50, softDrop2: 10 },
    tileLetters: true,
  });
  expect(memory.get('tetris', 'setup')).toEqual({ mode: 'ultra', level: 1, goal: 2, finesse: 'fair' });
  expect(['move', 'hold'].map((lesson) => progress.isPassed('tetris', lesson))).toEqual([true, false]);
  expect([
    records.best('tetris', { mode: 'sprint', goal: 2 }).value,
    records.best('tetris', { mode: 'survival' }).value,
    records.best('tetris', { mode: 'nes', level: 19 }).value,
    records.best('sixteen', { rows: 3, cols: 3, shuffle: 2, event: 'fewest' }).value,
  ]).toEqual([361, 823, 13, 2]);
  expect(notices).toEqual([]);
});

test.each([
  ['a deal that was played', 'fnehxa', ['repeat']],
  ['a deal that had help', '9nbcgy', ['undo']],
])('the history marks a new try at %s', (_, tag, marks) => {
  const { game: name, options, seed } = loadReplay(tag).recording;
  const game = GAMES.find(({ rules }) => rules.name === name);
  const marksOfNewTry = (home) => {
    const match = successOf(startMatch(game.rules, options, seed));
    new TryMarks(home.open(), game, match, { id: 'new try' });
    return match.assists;
  };
  expect([marksOfNewTry(fixtureHome()), marksOfNewTry(scratchHome())]).toEqual([marks, []]);
});

test('the index holds what the replays do, and a second ending is in no list', () => {
  const home = fixtureHome();
  const index = home.read('records.jsonl');
  const indexed = listAll(home.open().records);
  expect([home.list('replays').length, indexed.length, home.read('records.jsonl')]).toEqual([21, 20, index]);
  rmSync(home.path('records.jsonl'));
  expect(listAll(home.open().records)).toEqual(indexed);
});

import { describe, expect, test } from 'vitest';
import { MODE_NAMES } from '../../../../src/games/tetris/engine/modes.js';
import { tetrisRules } from '../../../../src/games/tetris/engine/rules.js';
import { pendingLines, progressOf } from '../../../../src/games/tetris/engine/state.js';
import { solveTetris } from '../../../../src/games/tetris/solver/solve.js';
import { problemOf } from '../../../support/results.js';
import {
  I_DOWN_THE_RIGHT,
  openRight,
  play,
  rows,
  stackOf,
  start,
  T_SLOT,
  wellAfter,
  withPlayer,
} from './games.js';

const tetrisAt = (options, lines) =>
  play(withPlayer(start({ ...options, queue: 'I', field: openRight(5) }), { lines }), I_DOWN_THE_RIGHT);
const holesOf = (well) =>
  stackOf(well)
    .filter((row) => row.includes('G'))
    .map((row) => row.indexOf('.'));

describe('topping out', () => {
  test('by a blocked spawn', () => {
    const state = play(start({ queue: 'OT', field: rows(19, '....G.....') }), 'drop');
    expect(state).toMatchObject({ outcome: 'lost', wells: [{ topOut: 'blockedSpawn', piece: undefined }] });
  });

  test('by holding into a blocked spawn', () => {
    expect(wellAfter({ queue: 'OI', field: rows(21, '......G...') }, 'hold').topOut).toBe('blockedSpawn');
  });

  test('by locking wholly above the well, and not partly', () => {
    const field = rows(20, 'GGGGG.....');
    expect(wellAfter({ queue: 'O', field }, 'wall-left drop').topOut).toBe('lockedAbove');
    expect(wellAfter({ queue: 'O', field: field.slice(1) }, 'wall-left drop').topOut).toBeUndefined();
  });

  test('by garbage that pushes blocks off the top', () => {
    const state = start({ mode: 'versus', field: rows(23, 'G.........'), queue: 'O' });
    expect(play(withPlayer(state, { pending: [17] }), 'wall-right drop').outcome).toBeUndefined();
    expect(play(withPlayer(state, { pending: [18] }), 'wall-right drop').wells[0].topOut).toBe('pushedOut');
  });

  test.each(MODE_NAMES)('ends %s, after which nothing moves', (mode) => {
    let state = start({ mode });
    for (let piece = 0; piece < 30 && !state.outcome; piece++) state = play(state, 'drop');
    expect(state.outcome).toBe('lost');
    expect(tetrisRules.tick(state)).toBe(state);
    expect(problemOf(tetrisRules.play(state, { well: 0, action: 'left' })).code).toBe('gameOver');
  });
});

describe('goals and levels', () => {
  test.each([
    ['marathon', 145, undefined],
    ['marathon', 146, 'won'],
    ['sprint', 35, undefined],
    ['sprint', 36, 'won'],
    ['zen', 999, undefined],
    ['classic', 999, undefined],
  ])('a Tetris in %s after %i lines gives %s', (mode, lines, outcome) => {
    expect(tetrisAt({ mode }, lines).outcome).toBe(outcome);
  });

  test.each([
    ['marathon', 1, 26, 4],
    ['marathon', 7, 26, 7],
    ['classic', 1, 500, 20],
    ['sprint', 2, 26, 2],
    ['zen', 1, 500, 1],
  ])('%s from level %i, with a Tetris after %i lines, is at level %i', (mode, level, lines, expected) => {
    expect(tetrisAt({ mode, level }, lines).wells[0].level).toBe(expected);
  });

  test('ultra ends at two minutes', () => {
    const state = play(start({ mode: 'ultra', queue: 'I'.repeat(20) }), '+7199');
    expect([state.outcome, progressOf(state)]).toEqual([
      undefined,
      { unit: 'ticks', done: 7199, target: 7200 },
    ]);
    expect(play(state, '+1').outcome).toBe('won');
  });

  test('dig shows nine lines of its eighteen, with no hole over the last, and ends when all have gone', () => {
    let state = start({ mode: 'dig' });
    while (!state.outcome) {
      const holes = holesOf(state.wells[0]);
      expect(holes).toHaveLength(Math.min(9, 18 - progressOf(state).done));
      expect(holes.filter((hole, index) => hole === holes[index + 1])).toEqual([]);
      state = solveTetris(state, { level: 'hard' }).state;
    }
    expect([state.outcome, holesOf(state.wells[0])]).toEqual(['won', []]);
  });
});

describe('dealing', () => {
  function dealt(from, count) {
    let state = from;
    return Array.from({ length: count }, () => {
      const { piece, board } = state.wells[0];
      state = withPlayer(play(state, 'drop'), { board });
      return piece;
    });
  }

  test('the queue comes first, and then whole bags', () => {
    const letters = dealt(start({ queue: 'TTT' }), 73)
      .map(({ shape }) => shape)
      .join('');
    const bags = letters.slice(3).match(/.{7}/g);
    expect(letters.slice(0, 3)).toBe('TTT');
    expect(bags.map((bag) => [...bag].sort().join(''))).toEqual(rows(10, 'IJLOSTZ'));
    expect(new Set(bags).size).toBeGreaterThan(8);
  });

  test('garbage does not change the order of the pieces', () => {
    const attacked = withPlayer(start({ mode: 'versus' }), { pending: [1, 1] });
    expect(dealt(attacked, 30)).toEqual(dealt(start(), 30));
  });

  test('classic deals random rotations and colours, with one preview', () => {
    const state = start({ mode: 'classic' });
    const pieces = dealt(state, 40);
    expect(state.wells[0].previews).toEqual([pieces[1]]);
    expect(new Set(pieces.map(({ rotation }) => rotation)).size).toBe(4);
    expect(pieces.some(({ shape, colour }) => shape !== colour)).toBe(true);
  });
});

describe('classic', () => {
  test.each(['hold', 'ccw'])('has no hold and no kicks: %s does nothing', (move) => {
    const state = play(start({ mode: 'classic', queue: 'T' }), 'cw wall-left');
    expect(play(state, move)).toBe(state);
  });

  test('scores plain lines only', () => {
    expect(
      wellAfter({ mode: 'classic', queue: 'II', field: openRight(8), level: 2 }, I_DOWN_THE_RIGHT.repeat(2)),
    ).toMatchObject({ score: 3200, attack: 8 });
    expect(wellAfter({ mode: 'classic', queue: 'T', field: T_SLOT }, 'cw floor cw drop').score).toBe(300);
  });
});

describe('versus', () => {
  const ready = start({ mode: 'versus', queue: 'IO', field: openRight(5) });

  test('an attack waits in the other well, and enters with one hole after a lock that clears nothing', () => {
    const sent = play(ready, I_DOWN_THE_RIGHT);
    expect(sent.wells.map(pendingLines)).toEqual([0, 4]);
    const [, bot] = play(sent, 'bot:drop').wells;
    expect(bot.pending).toEqual([]);
    expect(stackOf(bot)).toHaveLength(10);
    expect(new Set(stackOf(bot).slice(-4)).size).toBe(1);
    expect(stackOf(bot).at(-1)).toMatch(/^G*\.G*$/);
  });

  test.each([
    [[1], [], [3]],
    [[4], [], []],
    [[3, 2, 5], [1, 5], []],
  ])('a Tetris against %j leaves %j, and sends %j', (pending, left, sent) => {
    const { wells } = play(withPlayer(ready, { pending }), I_DOWN_THE_RIGHT);
    expect(wells).toMatchObject([{ pending: left, attack: 4 }, { pending: sent }]);
    expect(stackOf(wells[0])).toHaveLength(1);
  });

  test('the bot attacks too, also with a piece that locks by itself', () => {
    expect(play(ready, 'bot:cw bot:wall-right bot:floor +30').wells[0].pending).toEqual([4]);
  });

  test('each attack has a hole of its own', () => {
    const state = withPlayer(start({ mode: 'versus' }), { pending: rows(12, 1) });
    expect(new Set(holesOf(play(state, 'drop').wells[0])).size).toBeGreaterThan(3);
  });

  test('the level rises each minute, up to 20', () => {
    const levelsAt = (level, ticks) =>
      play({ ...start({ mode: 'versus', level }), ticks }, '+1').wells.map((well) => well.level);
    expect([levelsAt(3, 3598), levelsAt(3, 3599), levelsAt(20, 3599)]).toEqual([
      [3, 3],
      [4, 4],
      [20, 20],
    ]);
  });

  test('is won when the bot tops out, and drawn when both do at once', () => {
    const tall = start({ mode: 'versus', queue: 'OO', field: rows(19, '....G.....') });
    expect([play(tall, 'bot:drop').outcome, play(tall, '+30').outcome]).toEqual(['won', 'draw']);
  });
});

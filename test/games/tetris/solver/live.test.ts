import { describe, expect, test } from 'vitest';
import { levelPlayer, playLive } from '../../../../scripts/tetris/live-play.js';
import { createPlanner } from '../../../../src/games/tetris/solver/master/master.js';
import { pilotStep } from '../../../../src/games/tetris/solver/pilot.js';
import { routeTo } from '../../../../src/games/tetris/solver/route.js';
import { play, rows, start, T_SLOT } from '../engine/games.js';

const MINUTE = 3600;
const NARROW_MASTER = 16;
const actionsOf = (moves) => moves?.map(({ action }) => action).join(' ');
const square = (x, y, holds = false) => ({
  shape: 'O',
  cells: [
    [x, y],
    [x + 1, y],
    [x, y + 1],
    [x + 1, y + 1],
  ],
  spin: 'none',
  holds,
});
const live = (options, levels, maxTicks, seed = 'live') =>
  playLive(start(options, seed), {
    players: levels.map((level) => levelPlayer(level, seed, createPlanner(NARROW_MASTER))),
    maxTicks,
    thinkingTicks: 5,
  });

describe('routeTo', () => {
  test('starts from where the piece is now, and holds only once', () => {
    const state = start({ queue: 'TO' });
    const routes = ['', 'hold', 'hold wall-left'].map((moves) =>
      actionsOf(routeTo(play(state, moves), 0, square(1, 38, true))),
    );
    expect(routes).toEqual(['hold left left left drop', 'left left left drop', 'right drop']);
  });

  test('ends a spin with a turn', () => {
    const slot = {
      shape: 'T',
      cells: [
        [3, 38],
        [4, 38],
        [5, 38],
        [4, 39],
      ],
      spin: 'full',
      holds: false,
    };
    expect(actionsOf(routeTo(start({ queue: 'T', field: T_SLOT }), 0, slot))).toBe('cw floor cw drop');
  });

  test('gives nothing once the piece has fallen behind a wall', () => {
    const state = start({ queue: 'O', field: rows(5, '..G.......') });
    expect(actionsOf(routeTo(state, 0, square(0, 38)))).toBe('left left left left drop');
    expect(routeTo(play(state, 'floor'), 0, square(0, 38))).toBeUndefined();
  });
});

describe('the pilot', () => {
  test('makes one move at a time, unless gravity would spoil the route', () => {
    const firstStep = (level) =>
      pilotStep(
        start({ mode: 'zen', level, queue: 'O', field: rows(5, '..G.......') }),
        0,
        square(0, 38),
        'hard',
      );
    expect([1, 20].map((level) => actionsOf(firstStep(level).moves))).toEqual([
      'left',
      'left left left left',
    ]);
  });

  test.each([
    ['easy', 5],
    ['medium', 9],
    ['hard', 15],
    ['expert', 25],
    ['master', 25],
  ])('keeps the pace of %s: %i pieces in 10 seconds', async (level, pieces) => {
    expect((await live({ mode: 'zen' }, [level], MINUTE / 6 + 10)).state.wells[0].pieces).toBe(pieces);
  });

  test.each(['expert', 'master'])(
    'lets %s survive and attack at 20G, with no plan overtaken',
    async (level) => {
      const { state, spoiltPlans } = await live({ mode: 'zen', level: 20 }, [level], (2 * MINUTE) / 3);
      expect([state.outcome, spoiltPlans]).toEqual([undefined, 0]);
      expect(state.wells[0].attack).toBeGreaterThan(40);
    },
  );
});

describe('the levels', () => {
  test.each([
    ['easy', 'medium'],
    ['medium', 'hard'],
    ['hard', 'expert'],
  ])('%s loses to %s', async (weaker, stronger) => {
    expect((await live({ mode: 'versus' }, [weaker, stronger], 5 * MINUTE, 'one')).state.outcome).toBe(
      'lost',
    );
  });

  test('easy barely attacks, and tops out by itself in time', async () => {
    const [well] = (await live({ mode: 'zen' }, ['easy'], 20 * MINUTE)).state.wells;
    expect(well.topOut).toBeDefined();
    expect(well.pieces).toBeGreaterThan(40);
    expect(well.attack / well.pieces).toBeLessThan(0.2);
  });
});

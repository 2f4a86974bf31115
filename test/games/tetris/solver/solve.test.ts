import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MODE_NAMES } from '../../../../src/games/tetris/engine/modes.js';
import { BASIC_ACTIONS } from '../../../../src/games/tetris/engine/move.js';
import { tetrisRules } from '../../../../src/games/tetris/engine/rules.js';
import { planPlacement } from '../../../../src/games/tetris/solver/plan.js';
import { solveTetris } from '../../../../src/games/tetris/solver/solve.js';
import { SolverClient } from '../../../../src/worker/client.js';
import { openRight, play, rows, start, T_SLOT, withPlayer } from '../engine/games.js';

const request = (state, level = 'expert', seed = 'test') => ({ state, well: 0, level, seed });

describe('solveTetris', () => {
  test.each(MODE_NAMES)('gives ordinary moves that replay in %s, from part way through a piece', (mode) => {
    const state = play(start({ mode }), 'hold cw left down');
    const solution = solveTetris(state, { pieces: 4 });
    const words = solution.moves.map(tetrisRules.formatMove);
    expect(words.filter((word) => !BASIC_ACTIONS.includes(word))).toEqual([]);
    expect(play(state, words.join(' '))).toEqual(solution.state);
    expect([solution.pieces, solution.state.wells[0].pieces]).toEqual([4, 4]);
  });

  test('attacks with T-spins', () => {
    const [well] = solveTetris(start({ mode: 'zen' }), { pieces: 60 }).state.wells;
    expect(well.pieces).toBe(60);
    expect(well.attack).toBeGreaterThan(30);
    expect(well.clears.tSpinDouble).toBeGreaterThan(2);
  });

  // Digests of the first release's moves.
  test.each([
    ['easy', '3ba2c32bef8d', '682f01545ee7'],
    ['medium', 'b5e9d9b0d723', 'b7a9c00d2e90'],
    ['hard', '7a9e7ea8c480', 'ef15606890db'],
    ['expert', 'b4bbe0ed67cc', 'ecaa5c20dc91'],
  ])('gives the moves that %s was released with', (level, ...digests) => {
    const digestOf = (mode) => {
      const { moves } = solveTetris(start({ mode }, 'released'), { pieces: 60, level });
      return createHash('sha256')
        .update(moves.map(tetrisRules.formatMove).join(' '))
        .digest('hex')
        .slice(0, 12);
    };
    expect(['zen', 'dig'].map(digestOf)).toEqual(digests);
  });

  test('survives classic', () => {
    expect(solveTetris(start({ mode: 'classic' }), { pieces: 200 }).state.outcome).toBeUndefined();
  });

  test('stops when the game is won, or lost, or was already over', () => {
    const won = solveTetris(start({ mode: 'sprint' }), { pieces: 500, level: 'medium' });
    expect([won.state.outcome, won.pieces]).toEqual(['won', won.state.wells[0].pieces]);
    expect(solveTetris(won.state)).toMatchObject({ moves: [], pieces: 0 });
    const lost = solveTetris(start({ field: rows(20, '.GGGGGGGG.'), queue: 'OOO' }), { pieces: 5 });
    expect([lost.state.outcome, lost.pieces]).toEqual(['lost', 1]);
  });

  test.each([
    ['a T-spin double', T_SLOT, 'TOOSZO', 'tSpinDouble'],
    [
      'a T-spin triple',
      ['GG........', 'G.........', 'G.GGGGGGGG', 'G..GGGGGGG', 'G.GGGGGGGG'],
      'TOOSZO',
      'tSpinTriple',
    ],
    ['a perfect clear that needs hold', rows(2, 'GGGGGG....'), 'SJJZSZ', 'perfectClear'],
  ])('finds %s', (_, field, queue, kind) => {
    expect(solveTetris(start({ field, queue }), { pieces: 5 }).state.wells[0].clears[kind]).toBeGreaterThan(
      0,
    );
  });
});

describe('a plan', () => {
  test('cancels garbage that would top it out', () => {
    const state = withPlayer(start({ mode: 'versus', field: openRight(12), queue: 'OI' }), { pending: [9] });
    const { moves } = planPlacement(request(state));
    expect(play(state, moves.map(tetrisRules.formatMove).join(' ')).wells[0].pending).toEqual([5]);
  });

  test('depends on nothing that a player cannot see', () => {
    for (const queue of ['SZOJLI', 'TILOZS', 'OJZTSL']) {
      const plans = ['TTTT', 'IIII', 'SZSZ'].map((hidden) =>
        planPlacement(request(start({ queue: queue + hidden }, hidden))),
      );
      expect(plans).toEqual(rows(3, plans[0]));
    }
  });

  test("repeats a level's mistakes for the same seed only", () => {
    const plans = (seeds) =>
      [...seeds].map((seed) => planPlacement(request(start(), 'easy', seed)).cells.join());
    expect(new Set(plans('aaaaaa')).size).toBe(1);
    expect(new Set(plans('abcdef')).size).toBeGreaterThan(1);
  });

  test('stops searching once cancelled', () => {
    let polls = 0;
    planPlacement(request(start()), () => ++polls > 0);
    expect(polls).toBe(1);
  });

  test('is the same from the worker', async () => {
    const input = { ...request(start({ mode: 'versus' })), well: 1 };
    const plan = await new Promise((onAnswer, onFailure) =>
      new SolverClient().run('tetris', 'plan', input, { onAnswer, onFailure }),
    );
    expect(plan).toEqual(planPlacement(input));
    expect(plan.moves.at(-1)).toEqual({ well: 1, action: 'drop' });
  });
});

test('there is a plan that can be played on any board, however high and ragged', () => {
  const heights = fc.array(fc.integer({ min: 15, max: 21 }), { minLength: 10, maxLength: 10 });
  fc.assert(
    fc.property(fc.constantFrom('zen', 'classic'), heights, fc.string(), (mode, columns, seed) => {
      const tallest = mode === 'classic' ? 18 : 21;
      const field = Array.from({ length: tallest }, (_, y) =>
        columns.map((height, x) => (height >= tallest - y && x !== y % 10 ? 'G' : '.')).join(''),
      );
      const { state } = solveTetris(start({ mode, field }, seed), { pieces: 3, level: 'medium' });
      expect(state.outcome === 'lost' || state.wells[0].pieces === 3).toBe(true);
    }),
    { numRuns: 150 },
  );
});

import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { isLineBlank } from '../../../../src/games/tetris/engine/board.js';
import { MODE_NAMES } from '../../../../src/games/tetris/engine/modes.js';
import { tetrisRules } from '../../../../src/games/tetris/engine/rules.js';
import { createPlanner } from '../../../../src/games/tetris/solver/master/master.js';
import { StepFinder } from '../../../../src/games/tetris/solver/master/steps.js';
import { MasterTree } from '../../../../src/games/tetris/solver/master/tree.js';
import { routeTo } from '../../../../src/games/tetris/solver/route.js';
import { solveTetris } from '../../../../src/games/tetris/solver/solve.js';
import { SolverClient } from '../../../../src/worker/client.js';
import { openRight, play, rows, start, T_SLOT, withPlayer } from '../engine/games.js';

const WIDTH = 16;
const request = (state) => ({ state, well: 0, level: 'master', seed: '' });
const after = (state, moves) => play(state, moves.map(tetrisRules.formatMove).join(' '));
const situationOf = ({ wells: [{ board, hold, piece, previews, combo, backToBack }] }) => ({
  board,
  hold: hold?.shape,
  queue: [piece, ...previews].map(({ shape }) => shape),
  combo,
  backToBack,
});

function playOn(from, pieces, planner = createPlanner(WIDTH)) {
  let state = from;
  for (let piece = 0; piece < pieces; piece++) state = after(state, planner(request(state)).moves);
  return state;
}

afterEach(() => vi.restoreAllMocks());

describe('the tree', () => {
  test('follows the rules through any of its suggestions, told only of each new piece', () => {
    const ranks = fc.array(fc.nat(12), { minLength: 12, maxLength: 12 });
    fc.assert(
      fc.property(fc.string(), ranks, (seed, chosen) => {
        let state = start({ mode: 'zen', field: T_SLOT }, seed);
        const tree = new MasterTree(situationOf(state));
        for (const rank of chosen) {
          tree.think(2);
          const placements = tree.suggest();
          const placement = placements[rank % placements.length];
          const dealt = placement.holds && !state.wells[0].hold ? 2 : 1;
          state = after(state, routeTo(state, 0, placement));
          if (state.outcome) return;
          expect(tree.play(placement)).toBe(true);
          for (const { shape } of state.wells[0].previews.slice(-dealt)) tree.addPiece(shape);
          expect(tree.isAt(situationOf(state))).toBe(true);
        }
      }),
      { numRuns: 15, seed: 1 },
    );
  });

  test('refuses a piece that is not in hand, and cells that are not its shape', () => {
    const situation = situationOf(start({ queue: 'OTI' }));
    const tree = new MasterTree(situation);
    const square = tree.suggest().find(({ shape }) => shape === 'O');
    const [bar] = new MasterTree({ ...situation, queue: ['I'] }).suggest();
    expect([tree.play(bar), tree.play({ ...square, shape: 'T' })]).toEqual([false, false]);
    expect(tree.isAt(situation)).toBe(true);
  });

  test('plays with no previews, and waits when it has no piece', () => {
    const tree = new MasterTree({ ...situationOf(start()), queue: ['O'] });
    expect(tree.suggest()).toHaveLength(9);
    tree.play(tree.suggest()[0]);
    expect(tree.suggest()).toEqual([]);
    tree.addPiece('T');
    expect(tree.suggest()[0]).toMatchObject({ shape: 'T', holds: false });
  });

  test('searches no position twice when it thinks on', () => {
    const follow = vi.spyOn(StepFinder.prototype, 'follow');
    const tree = new MasterTree(situationOf(start()));
    tree.think(8);
    const first = follow.mock.calls.length;
    tree.think(8);
    expect(follow.mock.calls.length).toBeGreaterThan(first);
    expect(new Set(follow.mock.calls.map(([step]) => step)).size).toBe(follow.mock.calls.length);
  });

  test('plays for what is left in the bag', () => {
    const situation = {
      ...situationOf(start({ field: ['GGGGGGGG..', ...rows(3, 'GGGGGGGGG.')] })),
      queue: ['J'],
    };
    const choices = ['I', 'O', 'S', 'T'].map((shape) => {
      const tree = new MasterTree({ ...situation, bag: [shape] });
      tree.think(200);
      return `${tree.suggest()[0].cells}`;
    });
    expect(new Set(choices).size).toBeGreaterThan(1);
  });
});

describe('the master', () => {
  test('keeps its tree from piece to piece, and so searches less', () => {
    const follow = vi.spyOn(StepFinder.prototype, 'follow');
    const searches = (planner) => {
      follow.mockClear();
      playOn(start({ mode: 'zen' }), 30, planner);
      return follow.mock.calls.length;
    };
    const afresh = searches((asked) => createPlanner(WIDTH)(asked));
    expect(searches(createPlanner(WIDTH))).toBeLessThan(0.8 * afresh);
  });

  test.each([
    ['garbage is on its way', (state) => withPlayer(state, { pending: [9] })],
    [
      'the board is another',
      (state) => withPlayer(state, { board: start({ field: T_SLOT }).wells[0].board }),
    ],
    ['hold has been used', (state) => play(state, 'hold')],
    ['gravity has become heavy', (state) => withPlayer(state, { level: 20 })],
    ['the game is another', () => start({ mode: 'versus' }, 'another')],
  ])('starts afresh when %s', (_, change) => {
    const planner = createPlanner(WIDTH);
    const state = change(playOn(start({ mode: 'versus' }), 9, planner));
    expect(planner(request(state))).toEqual(createPlanner(WIDTH)(request(state)));
  });

  test('counts the bag by the pieces that it has seen', () => {
    const foresee = vi.spyOn(StepFinder.prototype, 'foresee');
    const planner = createPlanner(2);
    let state = start({ mode: 'zen' });
    for (let piece = 0; piece < 16; piece++) {
      const { moves } = planner(request(state));
      const left = state.wells[0].dealer.letters || 'IJLOSTZ';
      expect(foresee.mock.lastCall[1].toSorted()).toEqual([...left].sort());
      state = after(state, moves);
    }
  });

  test('depends on no hidden piece or hole', () => {
    const plans = ['TTT', 'III', 'SZS'].map((hidden) => {
      const state = start({ mode: 'versus', queue: `SZOJLI${hidden}` }, hidden);
      return createPlanner(WIDTH)(request(withPlayer(state, { pending: [3] })));
    });
    expect(plans).toEqual(rows(3, plans[0]));
  });

  test('cancels garbage that would top it out', () => {
    const state = withPlayer(start({ mode: 'versus', field: openRight(12), queue: 'OI' }), { pending: [9] });
    expect(playOn(state, 1).wells[0].pending).toEqual([5]);
  });

  test('takes a perfect clear that its beam is too narrow to find', () => {
    const state = start({ mode: 'zen', field: rows(4, 'GGGG......'), queue: 'TSZJLIT' });
    expect(playOn(state, 6, createPlanner(1)).wells[0].board.every(isLineBlank)).toBe(true);
  });

  test('searches no further once cancelled', () => {
    const follow = vi.spyOn(StepFinder.prototype, 'follow');
    createPlanner()(request(start()), () => follow.mock.calls.length >= 3);
    expect(follow).toHaveBeenCalledTimes(3);
  });

  test('has a plan that can be played on any board, however high and ragged', () => {
    const heights = fc.array(fc.integer({ min: 15, max: 21 }), { minLength: 10, maxLength: 10 });
    fc.assert(
      fc.property(heights, fc.nat(25), fc.constantFrom(1, 20), fc.string(), (columns, lines, level, seed) => {
        const field = Array.from({ length: 21 }, (_, y) =>
          columns.map((height, x) => (height >= 21 - y && x !== y % 10 ? 'G' : '.')).join(''),
        );
        const planner = createPlanner(4);
        let state = withPlayer(start({ mode: 'versus', field, level }, seed), { pending: [1 + lines] });
        for (let piece = 0; piece < 3 && !state.outcome; piece++) state = playOn(state, 1, planner);
        expect(state.outcome !== undefined || state.wells[0].pieces === 3).toBe(true);
      }),
      { numRuns: 100, seed: 1 },
    );
  });

  test.each(MODE_NAMES)('solves %s, from part way through a piece', (mode) => {
    const state = play(start({ mode }), 'hold cw left down');
    const solution = solveTetris(state, { pieces: 2, level: 'master' });
    expect(after(state, solution.moves)).toEqual(solution.state);
    expect(solution.state.wells[0].pieces).toBe(2);
  });

  test('plays the same from the worker', async () => {
    const client = new SolverClient();
    const first = start({ mode: 'versus' });
    let state = first;
    for (let piece = 0; piece < 3; piece++) {
      state = after(state, (await client.answer('tetris', 'plan', request(state))).moves);
    }
    expect(state).toEqual(solveTetris(first, { pieces: 3, level: 'master' }).state);
  });

  test('needs revision 2, as no released level does', () => {
    const revisionFor = (opponent) => tetrisRules.lowestRevision({ mode: 'versus', level: 1, opponent }, []);
    expect(['easy', 'medium', 'hard', 'expert', 'master'].map(revisionFor)).toEqual([1, 1, 1, 1, 2]);
  });
});

import { describe, expect, test } from 'vitest';
import { isValidPosition } from '../../../../src/games/tetris/engine/board.js';
import { isBetweenRounds, ticksInPlay } from '../../../../src/games/tetris/engine/rounds.js';
import { tetrisRules } from '../../../../src/games/tetris/engine/rules.js';
import { readyAttacks } from '../../../../src/games/tetris/engine/state.js';
import { I_DOWN_THE_RIGHT, openRight, play, stackOf, start, withPlayer } from './games.js';

const garbageIn = (well) => stackOf(well).filter((row) => row.includes('G'));

describe('a goal', () => {
  test.each([
    ['sprint', 4, 'won'],
    ['sprint', 5, undefined],
    ['marathon', 4, 'won'],
  ])('in %s of %i lines is %s by a Tetris', (mode, goal, outcome) => {
    expect(play(start({ mode, goal, field: openRight(4), queue: 'I' }), I_DOWN_THE_RIGHT).outcome).toBe(
      outcome,
    );
  });

  test('in ultra is seconds', () => {
    const late = play(start({ mode: 'ultra', goal: 3 }), '+179');
    expect([late.outcome, play(late, '+1').outcome]).toEqual([undefined, 'won']);
  });

  test.each([
    [3, 3],
    [100, 9],
  ])('in dig of %i lines shows %i', (goal, shown) => {
    expect(garbageIn(start({ mode: 'dig', goal }).wells[0])).toHaveLength(shown);
  });
});

describe('survival', () => {
  test('raises a line every second', () => {
    const linesAfter = (ticks) => garbageIn(play(start({ mode: 'survival' }), `+${ticks}`).wells[0]).length;
    expect([59, 60, 119, 120, 300].map(linesAfter)).toEqual([0, 1, 1, 2, 5]);
  });

  test('lifts a resting piece, which still locks on time', () => {
    const lifted = play(start({ mode: 'survival', queue: 'O' }), '+50 floor +29');
    expect([lifted.wells[0].piece.y, lifted.wells[0].pieces]).toEqual([37, 0]);
    expect(play(lifted, '+1').wells[0].pieces).toBe(1);
  });

  test.each(['a', 'b', 'c'])('never buries the piece, and ends by itself with seed %s', (seed) => {
    let state = start({ mode: 'survival' }, seed);
    while (!state.outcome && state.ticks < 1800) {
      if (state.ticks % 30 === 0)
        expect(isValidPosition(state.wells[0].board, state.wells[0].piece)).toBe(true);
      state = tetrisRules.tick(state);
    }
    expect(state.outcome).toBe('lost');
  });
});

describe('delayed garbage', () => {
  const field = ['G.........', ...openRight(4)];
  const attacked = () =>
    play(start({ garbage: 'delayed', field, queue: 'IOO' }), 'bot:cw bot:wall-right bot:drop');

  test('waits for 30 ticks', () => {
    const early = play(attacked(), '+29');
    expect(readyAttacks(early.wells[0])).toEqual([]);
    expect(play(early, 'drop').wells[0].pending).toEqual([4]);
    expect(readyAttacks(play(early, '+1').wells[0])).toEqual([4]);
    expect(garbageIn(play(early, '+1 drop').wells[0])).toHaveLength(field.length + 4);
  });

  test('can be cancelled while it waits', () => {
    expect(play(attacked(), I_DOWN_THE_RIGHT).wells.map(({ pending }) => pending)).toEqual([[], []]);
  });

  test.each([
    ['delayed', 8, [2, 4]],
    ['instant', 14, []],
  ])('%s lets in %i of 14 lines on one lock', (garbage, lines, pending) => {
    const [well] = play(withPlayer(start({ garbage }), { pending: [4, 6, 4] }), 'drop').wells;
    expect([garbageIn(well).length, well.pending]).toEqual([lines, pending]);
  });
});

describe('rounds', () => {
  function afterToppingOut(from, drop) {
    let state = from;
    while (!state.round.end) state = play(state, drop);
    return state;
  }
  const first = afterToppingOut(start({ rounds: 2 }), 'drop');
  const shapesOf = ({ piece, previews }) => [piece, ...previews].map(({ shape }) => shape).join('');

  test('have a break of three seconds, in which nothing moves and no rate falls', () => {
    const counting = play(first, '+179');
    expect([first.outcome, first.round.wins]).toEqual([undefined, [0, 1]]);
    expect(play(first, 'bot:drop')).toBe(first);
    expect(play(counting, 'drop')).toBe(counting);
    expect(isBetweenRounds(play(counting, '+1'))).toBe(false);
    expect([first, counting, play(counting, '+11')].map(ticksInPlay)).toEqual([0, 0, 10]);
  });

  test('deal afresh, the same to both, and keep the totals', () => {
    const [own, rival] = play(first, '+180').wells;
    expect([stackOf(own), own.pieces, shapesOf(own)]).toEqual([[], first.wells[0].pieces, shapesOf(rival)]);
    expect(shapesOf(own)).not.toBe(shapesOf(start({ rounds: 2 }).wells[0]));
  });

  test('end when one side has won enough', () => {
    const second = afterToppingOut(play(first, '+180'), 'bot:drop');
    const third = afterToppingOut(play(second, '+180'), 'bot:drop');
    expect([second.outcome, third.outcome]).toEqual([undefined, 'won']);
    expect(tetrisRules.figures(third)).toMatchObject({ roundsWon: 2, roundsLost: 1 });
  });

  test('count a draw for neither side', () => {
    let state = start({ rounds: 2, level: 20 });
    while (!state.round.end) state = tetrisRules.tick(state);
    expect([state.round.end.outcome, state.round.wins, state.outcome]).toEqual(['draw', [0, 0], undefined]);
  });
});

import { describe, expect, test } from 'vitest';
import { tetrisRules } from '../../../../src/games/tetris/engine/rules.js';
import { play, start, wellAfter } from './games.js';

const wiggles = (count, ticks) =>
  Array.from({ length: count }, (_, index) => `+${ticks} ${index % 2 ? 'left' : 'right'}`).join(' ');

function ticksToLock(from) {
  let state = from;
  while (state.wells[0].pieces === from.wells[0].pieces) state = tetrisRules.tick(state);
  return state.ticks - from.ticks;
}

describe('gravity', () => {
  test.each(Array.from({ length: 20 }, (_, index) => index + 1))(
    'follows the curve at level %i, tick by tick',
    (level) => {
      const rowsPerTick = 1 / (60 * (0.8 - 0.007 * (level - 1)) ** (level - 1));
      let state = start({ mode: 'zen', level, queue: 'O' });
      for (let fallen = 0; fallen < 19; ) {
        state = tetrisRules.tick(state);
        fallen = state.wells[0].piece.y - 19;
        expect(fallen).toBe(Math.min(19, Math.floor(state.ticks * rowsPerTick + 1e-9)));
      }
    },
  );

  test('is not held up by shifts and turns', () => {
    expect(wellAfter({ queue: 'O' }, `${wiggles(17, 10)} cw +10`).piece.y).toBe(19 + 3);
  });
});

describe('the lock delay', () => {
  const landed = play(start({ queue: 'O' }), '+7 floor');

  test('is half a second', () => {
    expect(ticksToLock(landed)).toBe(30);
    expect(ticksToLock(start({ mode: 'zen', level: 20 }))).toBe(1 + 30);
  });

  test.each(['left', 'auto-right', 'cw', '180'])('starts again after %s', (move) => {
    expect(ticksToLock(play(landed, `+20 ${move}`))).toBe(30);
  });

  test('does not start again after a blocked shift', () => {
    expect(ticksToLock(play(landed, 'wall-left +20 left'))).toBe(10);
  });

  test('starts again 15 times at most', () => {
    expect(ticksToLock(play(landed, wiggles(15, 20)))).toBe(30);
    expect(ticksToLock(play(landed, wiggles(16, 20)))).toBe(10);
  });

  test('has all its restarts however much the piece moved in the air', () => {
    expect(ticksToLock(play(start({ queue: 'O' }), `${wiggles(20, 1)} floor ${wiggles(15, 20)}`))).toBe(30);
  });

  test('gets its restarts back at a new lowest row', () => {
    const onLedge = play(start({ queue: 'O', field: ['...GGGGGGG'] }), `floor ${wiggles(16, 5)}`);
    expect(ticksToLock(play(onLedge, `wall-left floor ${wiggles(15, 20)}`))).toBe(30);
  });

  test.each([1, 10, 20])('cannot be put off for ever by turning, at level %i', (level) => {
    const state = play(start({ mode: 'zen', level, queue: 'I' }), `floor ${'cw +5 floor +1 '.repeat(60)}`);
    expect(state.wells[0].pieces).toBeGreaterThan(0);
  });

  test('is not there in classic, where a piece locks when gravity cannot move it', () => {
    const state = play(start({ mode: 'classic', queue: 'O' }), '+50 floor +5 left');
    expect(ticksToLock(state)).toBe(5);
  });
});

import { describe, expect, test } from 'vitest';
import { NesPad } from '../../../../src/games/tetris/ui/nes-pad.js';
import { play, start } from '../engine/games.js';

/** A pad on a game, and the frames in which it moved the piece. */
function plugIn(options = {}) {
  let state = start({ mode: 'nes', queue: 'OOO', ...options });
  const frames = [];
  const step = (word) => {
    const [before] = state.wells;
    state = play(state, word);
    if (state.wells[0].pieces !== before.pieces) pad.lock();
    return state.wells[0] !== before;
  };
  const well = () => state.wells[0];
  const pad = new NesPad({ well, play: (action) => step(action) && frames.push(state.ticks) });
  const wait = (count) => {
    for (let frame = 0; frame < count; frame++) {
      step('+1');
      pad.tick();
    }
  };
  return { pad, frames, well, wait, step };
}

describe('with key release', () => {
  test('a held direction shifts at once, after 16 frames, and then every 6', () => {
    const { pad, frames, wait } = plugIn();
    pad.press('l', 'left', false);
    wait(40);
    expect(frames).toEqual([0, 16, 22, 28]);
  });

  test('the charge stands still through the entry delay, and can be turned round in it', () => {
    const { pad, frames, wait, step, well } = plugIn();
    pad.press('l', 'left', false);
    wait(12);
    step('floor push');
    pad.release('l');
    pad.press('r', 'right', false);
    wait(20);
    // The piece enters at 22, which is the 13th frame of the charge.
    expect([frames, well().piece.x]).toEqual([[0, 25, 31], 6]);
  });

  test('a blocked tap charges it', () => {
    const { pad, frames, wait, step } = plugIn();
    step('wall-right floor');
    pad.press('r', 'right', false);
    step('push');
    wait(16);
    expect(frames).toEqual([10, 16]);
  });

  test('a key held through the count is charged', () => {
    const { pad, frames, wait } = plugIn();
    pad.press('l', 'left', false, 60);
    wait(7);
    expect(frames).toEqual([0, 1, 7]);
  });

  test.each([0, 18, 19])(
    'soft drop is a row every 2 frames at level %i, and ends with its piece',
    (level) => {
      const { pad, wait, well } = plugIn({ level });
      pad.press('d', 'down', false);
      wait(20);
      expect([well().piece.y - 2, well().score]).toEqual([11, 11]);
      wait(40);
      expect([well().pieces, well().score]).toEqual([1, 18]);
    },
  );
});

describe('without key release', () => {
  test("the keyboard's repeats are slowed to one in 6 frames, and taps are not", () => {
    const framesOf = (isRepeat) => {
      const { pad, frames, wait } = plugIn();
      for (let stroke = 0; stroke < 7; stroke++) {
        pad.strike('left', isRepeat);
        wait(2);
      }
      return frames;
    };
    expect([true, false].map(framesOf)).toEqual([
      [0, 6, 12],
      [0, 2, 4, 6],
    ]);
  });

  test('a wall key slides one piece as a charged direction would', () => {
    const { pad, frames, wait, step, well } = plugIn();
    pad.strike('wall-right', false);
    wait(30);
    expect(frames).toEqual([0, 6, 12, 18]);
    step('floor push');
    wait(30);
    expect(well().piece.x).toBe(4);
  });

  test('a soft drop that is still held leaves the next piece alone', () => {
    const { pad, wait, well } = plugIn();
    for (let stroke = 0; stroke < 30; stroke++) {
      pad.strike('down', stroke > 0);
      wait(2);
    }
    expect([well().pieces, well().piece.y]).toEqual([1, 2]);
  });
});

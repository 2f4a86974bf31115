import { describe, expect, it } from 'vitest';
import { pieceCells } from '../../../../src/games/tetris/engine/piece.js';
import { playGame } from '../../../support/arcade.js';

const sprint = (setting) => playGame('tetris', { mode: 'sprint', queue: 'TTTT' }, setting);
const withRelease = (settings) => sprint({ hasKeyRelease: true, settings });

const wellOf = (arcade) => arcade.match.state.wells[0];
const leftEdge = (arcade) => Math.min(...pieceCells(wellOf(arcade).piece).map(([x]) => x));
const timed = ({ match }) => match.log.map(({ tick, move }) => `${tick} ${move.action}`);

describe('with key release', () => {
  it('shifts at once, again after DAS, and then at ARR', () => {
    const arcade = withRelease().hold('right').waitTicks(30);
    expect(timed(arcade)).toEqual(['0 right', '10 auto-right', '12 auto-right', '14 auto-right']);
  });

  it.each([
    [{ das: 100, arr: 17 }, [0, 6, 7, 8]],
    [{ das: 50, arr: 100 }, [0, 3, 9, 15]],
    [{ das: 100, arr: 8 }, [0, 6, 7, 7]],
  ])('follows the settings %o', (settings, ticks) => {
    const { match } = withRelease(settings).hold('right').waitTicks(30);
    expect(match.log.map(({ tick }) => tick)).toEqual(ticks);
  });

  it("stops on release, and ignores the keyboard's own repeats", () => {
    const arcade = withRelease().hold('right').waitTicks(5).repeat('right').repeat('right').waitTicks(5);
    expect(timed(arcade.release('right').waitTicks(20))).toEqual(['0 right', '10 auto-right']);
  });

  it('goes to the wall at ARR 0, and takes each new piece there too', () => {
    const arcade = withRelease({ arr: 0 }).hold('left').waitTicks(9);
    expect(leftEdge(arcade)).toBe(2);
    expect(leftEdge(arcade.waitTicks(1))).toBe(0);
    arcade.press('space');
    expect([wellOf(arcade).pieces, leftEdge(arcade)]).toEqual([1, 0]);
  });

  it('lets the last direction win, and the other resume with its charge', () => {
    const arcade = withRelease().hold('right').waitTicks(10).hold('left').waitTicks(12);
    expect(timed(arcade.release('left').waitTicks(2))).toEqual([
      '0 right',
      '10 auto-right',
      '10 left',
      '20 auto-left',
      '22 auto-left',
      '24 auto-right',
    ]);
  });

  it('keeps shifting when the direction pressed first is let go', () => {
    const arcade = withRelease().hold('left').hold('right').waitTicks(4).release('left').waitTicks(6);
    expect(timed(arcade)).toEqual(['0 left', '0 right', '10 auto-right']);
  });

  it('does not interrupt a held shift for a turn, a drop or a hold', () => {
    const arcade = withRelease().hold('right');
    arcade.waitTicks(5).press('x').waitTicks(6).press('space').waitTicks(2).press('c').waitTicks(1);
    expect(timed(arcade).join()).toBe(
      '0 right,5 cw,10 auto-right,11 drop,12 auto-right,13 hold,14 auto-right',
    );
  });

  it.each([
    [20, 6],
    [5, 2],
    [40, 11],
  ])('soft drops at %i times gravity', (softDrop, rows) => {
    const arcade = withRelease({ softDrop });
    const top = wellOf(arcade).piece.y;
    arcade.hold('down').waitTicks(15).release('down').waitTicks(15);
    expect(wellOf(arcade).piece.y - top).toBe(rows);
  });

  it('goes to the floor without locking when soft drop is instant', () => {
    const arcade = withRelease({ softDrop: 0 }).hold('down').waitTicks(5);
    expect([arcade.moves, wellOf(arcade).pieces]).toEqual(['floor', 0]);
  });

  it('drops one piece for a held hard drop, and one for each tap however fast', () => {
    const arcade = withRelease().hold('space');
    for (let repeat = 0; repeat < 4; repeat++) arcade.wait(200).repeat('space');
    expect(wellOf(arcade).pieces).toBe(1);
    expect(wellOf(arcade.release('space').burst('space space')).pieces).toBe(3);
  });

  it('forgets a held key over a pause, in which its release may be lost', () => {
    const arcade = withRelease().hold('right').press('p p').wait(1500);
    expect(arcade.moves).toBe('right');
  });
});

describe('without key release', () => {
  it('makes one step of each key, and has keys that go to the wall', () => {
    const arcade = sprint().press('left').wait(500);
    expect(leftEdge(arcade)).toBe(2);
    expect(leftEdge(arcade.press('shift+right'))).toBe(7);
    expect(leftEdge(arcade.press('home'))).toBe(0);
  });

  it('ignores a hard drop within 120 ms of the last, dropped or not', () => {
    const arcade = sprint().press('space');
    for (let repeat = 0; repeat < 8; repeat++) arcade.wait(119).press('space');
    expect(wellOf(arcade).pieces).toBe(1);
    expect(wellOf(arcade.wait(120).press('space')).pieces).toBe(2);
  });

  it('does not drop a piece with the held key that resumed the game', () => {
    expect(sprint().press('p space').wait(30).press('space').moves).toBe('');
  });
});

it.each([true, false])('counts every key of a burst, in order (key release: %s)', (hasKeyRelease) => {
  const arcade = sprint({ hasKeyRelease }).burst('left left x space right space c z a down space');
  expect(arcade.moves).toBe('left left cw drop right drop hold ccw 180 down drop');
});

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

  /** Sends a key, and then again after each gap. */
  const strike = (arcade, key, gaps) =>
    gaps.reduce((same, gap) => same.wait(gap).press(key), arcade.press(key)).wait(150);
  const KEYBOARDS = [
    [250, 33],
    [500, 30],
    [660, 40],
    [500, 84],
    [225, 15],
  ];

  it.each(KEYBOARDS)('drops one piece for a key that repeats after %i ms, every %i', (delay, gap) => {
    const gaps = [delay, ...Array(8).fill(gap)];
    expect(strike(sprint(), 'space', [...gaps, 160, ...gaps.slice(1)]).moves).toBe('drop');
  });

  it.each([
    [[70, 70, 70]],
    [[110, 110]],
    [[500]],
    [[500, 80]],
    [[300, 300, 300]],
    [[400, 110, 110]],
    [[0]],
    [[30]],
    [[300, 0]],
    [[300, 0, 0]],
    [[130, 30, 110, 110]],
    [[400, 70, 95]],
    [[400, 95, 70, 90]],
  ])('drops a piece for each tap, with gaps of %j', (gaps) => {
    expect(wellOf(strike(sprint(), 'space', gaps)).pieces).toBe(gaps.length + 1);
  });

  it.each([[[30, 30, 30]], [[900, 33, 33]], [[500, 0, 33, 33]], [[500, 75, 93, 84, 82, 95]]])(
    'drops no piece for the repeats among gaps of %j',
    (gaps) => {
      expect(wellOf(strike(sprint(), 'space', gaps)).pieces).toBe(gaps[0] > 750 ? 2 : 1);
    },
  );

  it.each([
    ['x', [400, 80], 3],
    ['left', [300, 70, 70], 4],
    ['x', [500, 30, 30, 30], 2],
    ['left', [500, 30, 30], 2],
  ])('on the NES, %s with gaps of %j moves %i times', (key, gaps, moves) => {
    expect(strike(playGame('tetris', { mode: 'nes', queue: 'T' }), key, gaps).match.log).toHaveLength(moves);
  });

  it('plays a drop that was in doubt before the next key', () => {
    expect(sprint().press('space').wait(500).press('space left').moves).toBe('drop drop left');
  });

  it.each(KEYBOARDS)('counts one press for a shift that repeats after %i ms, every %i', (delay, gap) => {
    const arcade = strike(sprint(), 'right', [delay, ...Array(5).fill(gap)]).press('space');
    expect([arcade.moves.split(' ').slice(0, 4), wellOf(arcade).finesseFaults]).toEqual([
      ['right', 'right', 'repeat-right', 'repeat-right'],
      0,
    ]);
  });

  it('counts each tap of a shift', () => {
    expect(wellOf(strike(sprint(), 'left', [130, 130]).press('space')).finesseFaults).toBe(2);
  });

  it('has an instant soft drop', () => {
    expect(sprint({ settings: { softDrop: 0 } }).press('down').moves).toBe('floor');
  });

  it('does not drop a piece with the held key that resumed the game', () => {
    expect(sprint().press('p space').wait(30).press('space').moves).toBe('');
  });
});

it.each([true, false])('counts every key of a burst, in order (key release: %s)', (hasKeyRelease) => {
  const arcade = sprint({ hasKeyRelease }).burst('left left x space right space c z a down space');
  expect(arcade.moves).toBe('left left cw drop right drop hold ccw 180 down drop');
});

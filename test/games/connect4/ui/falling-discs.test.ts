import { expect, it } from 'vitest';
import { ticksIn } from '../../../../src/controller/tick-timer.js';
import { range } from '../../../../src/engine/numbers.js';
import { FallingDiscs } from '../../../../src/games/connect4/ui/falling-discs.js';
import { Animator } from '../../../../src/ui/animator.js';
import { matchOf } from '../../../support/arcade.js';

function drop(moves, isOn = true) {
  const animator = new Animator(() => isOn);
  const falling = new FallingDiscs(animator);
  falling.drop(matchOf('connect4', {}, moves).state, false);
  const eachTick = (read) =>
    range(0, 60).map(() => {
      const value = read();
      animator.tick(1);
      return value;
    });
  return { falling, animator, eachTick };
}

it('a disc speeds up, bounces a fifth of a slot, and settles', () => {
  const { falling, animator, eachTick } = drop('1');
  const heights = eachTick(() => falling.heightOf(1, 1));
  const landing = ticksIn(130 * Math.sqrt(6));
  const speeds = range(1, landing).map((tick) => heights[tick - 1] - heights[tick]);
  expect([heights[0], heights[landing]]).toEqual([6, 0]);
  expect(speeds.slice(1).every((speed, index) => speed > speeds[index])).toBe(true);
  expect(Math.max(...heights.slice(landing).filter(Boolean))).toBeCloseTo(0.2);
  expect([heights.indexOf(undefined), animator.isMoving]).toEqual([landing + ticksIn(140), false]);
});

it('a reply sets off only when the disc before it has settled', () => {
  const { falling, eachTick } = drop('1');
  falling.drop(matchOf('connect4', {}, '1 2').state, true);
  const heights = eachTick(() => [falling.heightOf(1, 1), falling.heightOf(2, 1)]);
  expect(heights.findIndex(([, reply]) => reply === 6)).toBe(heights.findIndex(([own]) => own === undefined));
});

it('badges light one by one, once the winning disc has settled', () => {
  const { falling, eachTick } = drop('1 1 2 2 3 3 4');
  const seen = eachTick(() => [falling.heightOf(4, 1), Math.min(4, falling.badgesLit)]);
  expect([...new Set(seen.map(([, lit]) => lit))]).toEqual([0, 1, 2, 3, 4]);
  expect(seen.filter(([height, lit]) => height !== undefined && lit > 0)).toEqual([]);
});

it('nothing moves with animation off', () => {
  const { falling, animator } = drop('1 1 2 2 3 3 4', false);
  expect([falling.heightOf(4, 1), falling.badgesLit >= 4, animator.isMoving]).toEqual([
    undefined,
    true,
    false,
  ]);
});

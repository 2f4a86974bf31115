import { expect, it } from 'vitest';
import { begin, fromFloor, lessonOf, listener, said } from './learner.js';

const drill = lessonOf('finesse');
const dealt = Array.from({ length: 1500 }, (_, seed) => drill.deal({ seed: `${seed}`, past: [] }));

function beginWith(shape, cells) {
  const seed = dealt.findIndex(
    ({ target }) => target.shape === shape && `${fromFloor(target.cells)}` === cells,
  );
  return begin(drill, [], `${seed}`);
}

const O_AT_WALL = ['O', '0,1,1,1,0,0,1,0'];
const T_DOWN = ['T', '3,1,4,1,5,1,4,0'];

it('draws on all 162 placements', () => {
  expect(new Set(dealt.map(({ target }) => target)).size).toBe(162);
});

it('shows the right keys for a fault, and asks for the piece again', async () => {
  const learner = await (await beginWith(...O_AT_WALL)).play('left left left left drop');
  const cue = (hasKeyRelease) =>
    learner.controller.feedback.remark.cue(undefined, { ...listener, hasKeyRelease });
  expect(said(learner)).toContain('3 presses too many');
  expect(cue(false)).toBe('Keys: <tetris.leftWall> › <tetris.hardDrop>');
  expect(cue(true)).toBe('Keys: hold <tetris.left> › <tetris.hardDrop>');
  expect((await learner.play('wall-left drop')).phase).toBe('passed');
});

it.each([
  [O_AT_WALL, 'left left repeat-left repeat-left drop'],
  [O_AT_WALL, 'left auto-left auto-left auto-left drop'],
  [T_DOWN, 'cw cw drop'],
  [T_DOWN, '180 drop'],
])('finds no fault in %j by %s', async (target, moves) => {
  expect((await (await beginWith(...target)).play(moves)).phase).toBe('passed');
});

it('brings a miss back until it has been right twice', () => {
  const [missed, other] = dealt;
  const timesDealt = (...tries) => {
    const past = [
      ...tries.map((isClean) => ({ exercise: missed, isClean })),
      { exercise: other, isClean: true },
    ];
    return dealt
      .slice(0, 100)
      .filter((_, seed) => drill.deal({ seed: `again ${seed}`, past }).target === missed.target).length;
  };
  expect(timesDealt(false)).toBeGreaterThan(25);
  expect(timesDealt(false, true)).toBeGreaterThan(25);
  expect(timesDealt(false, true, true)).toBeLessThan(5);
});

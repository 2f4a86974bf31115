import { describe, expect, it } from 'vitest';
import { begin, fromFloor, listener, pastOf, said, wellOf } from './learner.js';

describe('a wrong placement', () => {
  it.each([
    ['move', 'drop', 'still empty'],
    ['move', 'hold', 'does without hold'],
    ['soft-drop', 'left left drop', 'Lower it with <tetris.softDrop> first'],
    ['soft-drop', 'floor left drop', 'slide it all the way in'],
    ['flat', 'drop', 'leaves a hole'],
    ['tetris', 'wall-right drop', 'blocks the well'],
    ['tetris', 'right drop drop', 'missed the well'],
    ['dig', 'wall-right drop', 'covers the cells'],
    ['combo', 'drop', 'clears no line'],
    ['t-spin-double', 'cw left drop', '<tetris.hardDrop> locks the T as it lands'],
    ['t-spin-double', 'cw left floor drop', 'must be a turn'],
    ['t-spin-double', 'cw left floor cw cw drop', 'clears 1 line and this one can clear 2'],
    ['t-spin-double', 'cw left floor ccw drop', 'with <tetris.turnRight>, not <tetris.turnLeft>'],
    ['t-spin-double', 'cw left down down cw drop', 'turned too soon'],
    ['t-spin-double', 'cw cw left left left floor cw drop', 'check where the T is'],
    ['t-slot', 'wall-right drop', 'no roof'],
    ['t-slot', 'cw cw left drop', 'room that the T needs'],
    ['perfect-clear', 'drop', 'sticks out above the bottom 2 rows'],
  ])('in %s, %s, is taken back because: %s', async (id, moves, reason) => {
    const learner = await (await begin(id)).play(moves);
    expect(learner.controller.feedback.kind).toBe('wrong');
    expect(said(learner)).toContain(reason);
    expect(wellOf(learner).isHoldUsed).toBe(false);
  });

  it('is marked, with the cells that it left empty', async () => {
    const { marks } = (await (await begin('move')).play('right right drop')).controller.feedback.remark;
    expect(fromFloor(marks.wrong)).toEqual([
      [6, 3],
      [7, 3],
      [6, 2],
      [7, 2],
    ]);
    expect(fromFloor(marks.holes)).toEqual([
      [7, 1],
      [8, 1],
      [7, 0],
      [8, 0],
    ]);
  });
});

it.each([
  ['t-slot', 'right right drop ccw floor ccw drop'],
  ['t-slot', 'left left drop cw floor cw drop'],
  ['perfect-clear', 'wall-right drop cw cw right right right drop'],
  ['t-spin-double', 'ccw ccw ccw left floor cw drop'],
])('passes %s by a way of the learner’s own: %s', async (id, moves) => {
  expect((await (await begin(id)).play(moves)).phase).toBe('passed');
});

it('names each key of a T-spin double in turn', async () => {
  const learner = await begin('t-spin-double');
  const cue = () => learner.controller.task.cue(learner.controller.match.state, listener);
  for (const [move, key] of [
    ['cw', 'turnRight'],
    ['left', 'left'],
    ['floor', 'softDrop'],
    ['cw', 'turnRight'],
  ]) {
    expect(cue()).toContain(`<tetris.${key}>`);
    await learner.play(move);
  }
  expect(cue()).toContain('<tetris.hardDrop>');
});

it('marks less round by round', async () => {
  const tasks = await Promise.all(
    [[], [true], [true, true]].map(async (past) => (await begin('turn', pastOf(...past))).controller.task),
  );
  expect(tasks.map(({ cue, marks }) => [cue !== undefined, marks.targets?.length])).toEqual([
    [true, 1],
    [false, 1],
    [false, undefined],
  ]);
});

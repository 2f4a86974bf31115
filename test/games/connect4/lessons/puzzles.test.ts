import { expect, it } from 'vitest';
import { connect4 } from '../../../../src/games/connect4/game.js';
import { puzzleRun } from '../../../../src/games/connect4/lessons/puzzles.js';
import { dealPuzzle } from '../../../../src/games/connect4/solver/puzzle.js';
import { Learner } from '../../../support/course.js';
import { successOf } from '../../../support/results.js';

async function lengthsOf(lesson, results) {
  const learner = new Learner(connect4, lesson);
  const exercises = [];
  for (const isClean of results) {
    const { exercise } = (await learner.deal(`seed ${exercises.length}`)).controller;
    expect((await learner.play(exercise.solution)).phase).toBe('passed');
    learner.past.push({ exercise, isClean });
    exercises.push(exercise);
  }
  return { lengths: exercises.map(({ solution }) => solution.length), exercises };
}

it('grows by a disc after a clean solve, and shrinks after any other', async () => {
  const { lengths } = await lengthsOf(puzzleRun(), [false, true, true, false, true]);
  expect(lengths).toEqual([2, 2, 3, 4, 3]);
});

it('starts with a given puzzle, and stays on its board', async () => {
  const first = successOf(dealPuzzle({ cols: 6, rows: 5, winIn: 4 }, '1'));
  const { lengths, exercises } = await lengthsOf(puzzleRun(first), [true, true]);
  expect(lengths).toEqual([4, 5]);
  expect(exercises.map(({ options }) => options)).toMatchObject([
    { opening: first.opening },
    { cols: 6, rows: 5 },
  ]);
});

it('tries shorter wins where none is dealt, and then says so', async () => {
  const problem = { code: 'noPuzzle' };
  const asked = [];
  const solver = {
    async answer(_game, _job, { winIn }) {
      asked.push(winIn);
      return { ok: false, problem };
    },
  };
  const past = [{ exercise: { solution: '123' }, isClean: true }];
  expect(await puzzleRun().search({ seed: '', past }, solver)).toEqual({ ok: false, problem });
  expect(asked).toEqual([4, 3, 2]);
});

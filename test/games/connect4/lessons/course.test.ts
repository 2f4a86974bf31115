import { describe, expect, it } from 'vitest';
import { lessonsOf } from '../../../../src/controller/lesson.js';
import { openColumns } from '../../../../src/games/connect4/engine/board.js';
import { reasonFor } from '../../../../src/games/connect4/engine/reasons.js';
import { verdictOf } from '../../../../src/games/connect4/engine/score.js';
import { after, threatsOf } from '../../../../src/games/connect4/engine/threats.js';
import { connect4 } from '../../../../src/games/connect4/game.js';
import { course } from '../../../../src/games/connect4/lessons/course.js';
import { quickestWin } from '../../../../src/games/connect4/solver/best-line.js';
import { Proof } from '../../../../src/games/connect4/solver/proof.js';
import { sharedSearcher } from '../../../../src/games/connect4/solver/searcher.js';
import { solveConnect4 } from '../../../../src/games/connect4/solver/solve.js';
import { describeCourse, Learner } from '../../../support/course.js';
import { successOf } from '../../../support/results.js';

const lessonNamed = (id) => lessonsOf(course).find((lesson) => lesson.id === id);
const startOf = ({ options }) => connect4.rules.start(options, '');
const cellsOf = ({ cols, rows }) => cols * rows;

/** The score of a win, or of a loss, that takes the winner so many more discs. */
const winIn = (state, discs) => (cellsOf(state) + 3 - state.moves.length - 2 * discs) >> 1;
const lossIn = (state, discs) => -((cellsOf(state) + 2 - state.moves.length - 2 * discs) >> 1);

function scoringAtLeast(state, score) {
  const proof = new Proof(state, sharedSearcher());
  return openColumns(state).filter((column) => proof.reaches(column, score));
}

const inTime = (state, { solution }) => scoringAtLeast(state, winIn(state, solution.length));
const lasting = (discs) => (state) => scoringAtLeast(state, lossIn(state, discs) + 1);
const winning = (state) => scoringAtLeast(state, 1);

/** By the solver alone, the first moves that meet each lesson's goal. */
const GOALS = {
  four: inTime,
  block: lasting(1),
  centre: (state) => [successOf(solveConnect4(state)).best],
  under: lasting(1),
  fork: inTime,
  'stop-fork': lasting(2),
  stacked: inTime,
  forcing: inTime,
  'odd-even': winning,
  'follow-up': winning,
  puzzles: inTime,
};

describeCourse(
  connect4,
  course,
  (exercise, { id }, state) => {
    const right = GOALS[id](state, exercise);
    return String(openColumns(state).find((column) => !right.includes(column)));
  },
  ['a'],
);

const ROUNDS = lessonsOf(course)
  .filter((lesson) => lesson.deal)
  .flatMap((lesson) => Array.from({ length: lesson.rounds }, (_, round) => [lesson.id, round]));

const roundsOf = (...ids) => ROUNDS.filter(([id]) => ids.includes(id));

function learnerAt(id, round) {
  const learner = new Learner(connect4, lessonNamed(id));
  learner.past = Array(round).fill({ isClean: true });
  return learner.deal('');
}

/** Each position of the winner's, with the column played there. */
async function stepsOf(id, round) {
  const { state } = (await learnerAt(id, round)).controller.match;
  const line = quickestWin(state);
  return line.flatMap((column, index) =>
    index % 2 === 0 ? [[line.slice(0, index).reduce(after, state), column]] : [],
  );
}

it.each(ROUNDS)(
  '%s, round %i, takes just the first moves that the solver says meet its goal',
  async (id, round) => {
    const learner = await learnerAt(id, round);
    const { exercise } = learner.controller;
    const taken = [];
    for (const column of openColumns(startOf(exercise))) {
      const { feedback } = (await learner.play(String(column))).controller;
      if (['fine', 'passed'].includes(feedback.kind)) taken.push(column);
      learner.controller.startAgain();
    }
    expect(taken).toEqual(GOALS[id](startOf(exercise), exercise));
  },
);

describe('what the lessons say of their positions', () => {
  it.each(roundsOf('fork', 'stacked'))('%s, round %i, has that kind of fork', async (id, round) => {
    const { code, threats } = reasonFor(...(await stepsOf(id, round))[0]);
    expect(code).toBe('fork');
    expect(new Set(threats.map(({ cell }) => cell[0])).size).toBe(id === 'fork' ? 2 : 1);
  });

  it.each(roundsOf('forcing'))('%s, round %i, is threats and then a fork', async (id, round) => {
    const codes = (await stepsOf(id, round)).map((step) => reasonFor(...step).code);
    expect(codes.join(' ')).toBe(`${'threat '.repeat(round < 2 ? 1 : 2)}fork win`);
  });

  it('has one, then two, then all but one of the columns give away four', async () => {
    const counts = [];
    for (const [id, round] of roundsOf('under')) {
      const { state } = (await learnerAt(id, round)).controller.match;
      counts.push([openColumns(state).length, lasting(1)(state).length]);
    }
    expect(counts).toEqual([
      [6, 5],
      [6, 4],
      [4, 1],
    ]);
  });

  it.each([
    [0, 1],
    [1, 2],
    [2, 1],
  ])('odd-even, round %i, is won by player %i on a row of theirs', async (round, player) => {
    const steps = await stepsOf('odd-even', round);
    const [[start, first]] = steps;
    const { lastDisc, winner } = after(...steps.at(-1));
    expect([winner, lastDisc[1] % 2]).toEqual([player, player % 2]);
    expect(threatsOf(start, player)).toEqual([]);
    expect(threatsOf(after(start, first), player).map(({ cell }) => cell)).toEqual([lastDisc]);
  });

  it.each(roundsOf('follow-up'))(
    '%s, round %i, is won on top of their discs, whatever they play',
    async (id, round) => {
      const { state } = (await learnerAt(id, round)).controller.match;
      const followsToWin = (position) => {
        const next = after(position, position.lastDisc[0]);
        if (next.winner) return next.lastDisc[1] % 2 === 0;
        const replies = openColumns(next).map((column) => after(next, column));
        return replies.length > 0 && replies.every((reply) => !reply.winner && followsToWin(reply));
      };
      expect([state.toMove, followsToWin(state)]).toEqual([2, true]);
    },
  );

  it('counts the lines through each cell of the bottom row', async () => {
    const { task } = (await learnerAt('centre', 0)).controller;
    expect(task.marks.holes.map(({ labels }) => Number(labels[1]))).toEqual([3, 4, 5, 7, 5, 4, 3]);
  });
});

describe('a wrong move', () => {
  const wordsOf = ({ controller }) => controller.feedback.remark.say({ language: 'en' });

  it('that allows a fork is played out to the loss', async () => {
    const learner = await (await learnerAt('stop-fork', 0)).play('1');
    expect(wordsOf(learner)).toBe(
      'Column 1 allows a fork: a reply in column 5 leaves wins in columns 2 and 6.',
    );
    expect(learner.controller.match.ending).toBe('lost');
  });

  it.each([
    ['odd-even', 0, '4', 'no waiting threat on an odd row'],
    ['odd-even', 1, '6', 'no waiting threat on an even row'],
    ['odd-even', 2, '1', 'Its threat is on row 6, and the even rows fall to them.'],
    ['odd-even', 0, '5 4', 'reach your winning cell in column 4'],
    ['follow-up', 1, '2', 'It does not follow their disc in column 1.'],
  ])('in %s, round %i, after %s, is faulted by the idea of the lesson', async (id, round, moves, words) => {
    const learner = await learnerAt(id, round);
    for (const column of moves.split(' ')) await learner.play(column);
    expect(wordsOf(learner)).toContain(words);
  });

  it('that loses the win is named, and played to the result that it names', async () => {
    const learner = await learnerAt('odd-even', 0);
    const { state } = learner.controller.match;
    const { result } = verdictOf(state, successOf(solveConnect4(state, { all: true })).columns[1]);
    await learner.play('2');
    expect(wordsOf(learner)).toContain({ draw: 'it is a draw', loss: 'they win' }[result]);
    expect(learner.controller.match.ending).toBe({ draw: 'draw', loss: 'lost' }[result]);
  });
});

import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../../src/engine/random.js';
import { otherPlayer, winningColumns } from '../../../../src/games/connect4/engine/board.js';
import { CONNECT4_LEVELS } from '../../../../src/games/connect4/engine/options.js';
import { dropDisc } from '../../../../src/games/connect4/engine/position.js';
import { connect4Rules } from '../../../../src/games/connect4/engine/rules.js';
import { verdictOf } from '../../../../src/games/connect4/engine/score.js';
import { jobs } from '../../../../src/games/connect4/solver/jobs.js';
import { chooseMove } from '../../../../src/games/connect4/solver/opponent.js';
import { sharedSearcher } from '../../../../src/games/connect4/solver/searcher.js';
import { solveConnect4 } from '../../../../src/games/connect4/solver/solve.js';
import { SolverClient } from '../../../../src/worker/client.js';
import { successOf } from '../../../support/results.js';
import { minimaxColumns, positionOf, quietPosition, SIZES } from './reference.js';

/** Runs a job here, and cancels it once it has asked `polls` times. */
function runJob(name, input, polls = Infinity) {
  const reports = [];
  let asked = 0;
  const answer = jobs[name](input, {
    isCancelled: () => asked++ >= polls,
    report: (value) => reports.push(value),
  });
  return { answer, reports };
}

const moveOf = (position, level, seed = 'seed') => runJob('move', { ...position, level, seed }).answer;

describe('move', () => {
  test.each(CONNECT4_LEVELS)('%s takes a win in one, and otherwise blocks a loss in one', (level) => {
    const random = createRandom(level);
    let blocks = 0;
    for (const size of SIZES) {
      expect(moveOf(positionOf('121212', size.cols, size.rows), level).column).toBe(1);
      for (let free = 8; free < 10; free++) {
        const position = quietPosition(size, free, random);
        const threats = winningColumns(position, otherPlayer(position.toMove));
        if (threats.length === 0) continue;
        blocks++;
        expect(threats, position.moves.join('')).toContain(moveOf(position, level).column);
      }
    }
    expect(blocks).toBeGreaterThan(5);
  });

  test.each(CONNECT4_LEVELS)('%s blocks even when the game is lost anyway', (level) => {
    for (const seed of 'abcdef') expect([2, 6]).toContain(moveOf(positionOf('33445'), level, seed).column);
  });

  test.each(['easy', 'medium', 'hard'])('%s varies by seed, and by nothing else', (level) => {
    const columns = () =>
      [...'abcdefghijkl'].map((seed) => moveOf(positionOf('3443', 6), level, seed).column);
    const first = columns();
    expect(new Set(first).size).toBeGreaterThan(1);
    sharedSearcher().clearTable();
    expect(columns()).toEqual(first);
  });

  test('easy can miss an open three that medium always stops', () => {
    const stops = (level) =>
      [...'abcdefghijkl'].map((seed) => [2, 5].includes(moveOf(positionOf('334'), level, seed).column));
    expect(stops('easy')).toContain(false);
    expect(stops('medium')).not.toContain(false);
  });

  test('perfect wins as fast and loses as slowly as it can', () => {
    const random = createRandom('perfect');
    for (const size of SIZES) {
      const position = quietPosition(size, 11, random);
      const columns = minimaxColumns(position);
      const { column, proven } = moveOf(position, 'perfect');
      expect([columns[column - 1], proven]).toEqual([
        Math.max(...columns.map((score) => score ?? -99)),
        true,
      ]);
    }
  });

  test('perfect says so when it had no time for a proof', () => {
    const choice = chooseMove(positionOf('445', 8, 7), { level: 'perfect', seed: 'seed', seconds: 0 });
    expect(choice.proven).toBe(false);
    expect([3, 6]).toContain(choice.column);
  });
});

describe('analyse', () => {
  test('reports a hint first, then only true things, and ends with every column', () => {
    sharedSearcher().clearTable();
    const { answer, reports } = runJob('analyse', positionOf('3333331256', 6, 6));
    const { columns, score } = successOf(
      solveConnect4(positionOf('3333331256', 6, 6), { all: true, book: false }),
    );
    expect(answer.columns.map((column) => column?.score ?? null)).toEqual(columns);
    expect([answer.complete, answer.columns[2], columns[answer.best - 1]]).toEqual([true, null, score]);
    expect(reports[0].complete).toBe(false);
    expect(reports.at(-1)).toEqual(answer);
    for (const report of reports) {
      for (const [index, found] of report.columns.entries()) {
        if (found?.result) expect(found.result).toBe(answer.columns[index].result);
        if (found?.discs) expect(found).toEqual(answer.columns[index]);
      }
    }
  });

  test('proves the quick columns of a position that it cannot finish', () => {
    const { answer } = runJob('analyse', positionOf('445', 8, 7), 100);
    expect(answer.columns.map(({ discs }) => discs)).toEqual([2, 2, null, 2, 2, null, 2, 2]);
    expect(answer).toMatchObject({ complete: false, value: { result: null, score: null } });
    expect([3, 6]).toContain(answer.best);
  });
});

describe('review', () => {
  test('marks, last move first, exactly the moves that give up a win or a draw', () => {
    const random = createRandom('review');
    const seen = new Set();
    for (const size of SIZES) {
      const { moves } = quietPosition(size, 4, random);
      const from = moves.length - 6;
      const { answer, reports } = runJob('review', { ...size, moves, from });
      expect(reports[0].index).toBe(moves.length - 1);
      expect(answer.map(({ played }) => played)).toEqual(moves.slice(from));
      for (const move of answer) {
        const scores = minimaxColumns(positionOf(moves.slice(0, move.index), size.cols, size.rows));
        const signs = scores.map((score) => Math.sign(score ?? -1));
        const possible = Math.max(...signs);
        const isMistake = signs[move.played - 1] < possible;
        expect(move.threwAway).toBe(isMistake ? ['draw', 'win'][possible] : 'nothing');
        expect(signs[move.best - 1]).toBe(possible);
        expect(move.columns.map((column) => column?.score ?? null)).toEqual(scores);
        expect(reports.findLast(({ index }) => index === move.index)).toEqual(move);
        seen.add(move.threwAway);
      }
    }
    expect(seen.size).toBe(3);
  });

  test('passes no judgement on a move that it could not prove', () => {
    const { answer } = runJob('review', { cols: 8, rows: 7, moves: [1, 2, 1, 2, 1, 3, 1] }, 100);
    expect([answer[0].threwAway, answer[6].threwAway]).toEqual([null, 'nothing']);
  });
});

describe('dailyPuzzle', () => {
  test('keeps the puzzle of a date', () => {
    expect(jobs.dailyPuzzle({ date: '2027-01-01' })).toEqual({
      cols: 7,
      rows: 6,
      opponent: 'perfect',
      first: 'you',
      opening: '4623355435457141611664755',
      winIn: 4,
    });
  });

  test.each(['2027-02-01', '2027-02-02', '2027-02-03', '2028-02-29'])(
    '%s has one winning column, and can be won in time',
    (date) => {
      const options = successOf(connect4Rules.parseOptions(jobs.dailyPuzzle({ date })));
      let state = connect4Rules.start(options, date);
      const wins = successOf(solveConnect4(state, { all: true })).columns.filter((score) => score > 0);
      expect(wins.map((score) => verdictOf(state, score))).toEqual([{ result: 'win', discs: options.winIn }]);
      while (state.status === 'playing')
        state = successOf(connect4Rules.play(state, moveOf(state, 'perfect').column));
      expect([connect4Rules.outcome(state), state.yourDiscs]).toEqual(['won', options.winIn]);
    },
  );
});

test.each(['analyse', 'review'])(
  'the worker drops an endless %s when cancelled, and answers the next job',
  async (job) => {
    const client = new SolverClient();
    await new Promise((resolve, onFailure) => {
      const onProgress = () => resolve(cancel());
      const cancel = client.run('connect4', job, positionOf('45', 8, 7), {
        onProgress,
        onAnswer: onFailure,
        onFailure,
      });
    });
    const request = { ...successOf(dropDisc(positionOf('12121'), 2)), level: 'perfect', seed: 'seed' };
    const choice = await new Promise((onAnswer, onFailure) =>
      client.run('connect4', 'move', request, { onAnswer, onFailure }),
    );
    expect(choice).toEqual({ column: 1, proven: true });
  },
);

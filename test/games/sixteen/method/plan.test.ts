import { describe, expect, it } from 'vitest';
import { range } from '../../../../src/engine/numbers.js';
import { below, createRandom, pick } from '../../../../src/engine/random.js';
import { copyBoard, createBoard, isSorted } from '../../../../src/games/sixteen/engine/board.js';
import { dealBoard } from '../../../../src/games/sixteen/engine/deal.js';
import { applyMove, isSolution } from '../../../../src/games/sixteen/engine/move.js';
import { formatSolution, parseSolution } from '../../../../src/games/sixteen/engine/options.js';
import { dealPart } from '../../../../src/games/sixteen/lessons/deal.js';
import { PARITY } from '../../../../src/games/sixteen/lessons/parts.js';
import { planByMethod, solveByMethod } from '../../../../src/games/sixteen/method/plan.js';
import { splitsOf } from '../../../../src/games/sixteen/method/stages.js';
import { movesOf } from '../../../../src/games/sixteen/method/step.js';
import { Tutor } from '../../../../src/games/sixteen/method/tutor.js';
import { allMoves } from '../engine/distances.js';

const SIZES = range(2, 9).flatMap((rows) => range(2, 9).map((cols) => ({ rows, cols })));
const FOUR = { rows: 4, cols: 4 };

const withLastRow = (...row) => [...createBoard(4, 4).slice(0, 3), row];
const solve = (board, ...rest) => formatSolution(movesOf(planByMethod(board, ...rest)));

function after(board, moves) {
  const copy = copyBoard(board);
  for (const move of typeof moves === 'string' ? parseSolution(moves) : moves) applyMove(copy, move);
  return copy;
}

describe('known answers', () => {
  it('sorts 13 16 14 15 with the door', () => {
    expect(solve(withLastRow(13, 16, 14, 15))).toBe('D4 R4 U4 R4 D4 R4 R4 U4');
  });

  it('lifts a tile, and shows its home slot going down', () => {
    const [step] = planByMethod(after(createBoard(4, 4), 'D2 R3 U2'));
    expect([step.stage, step.tile, step.home, step.finished]).toEqual([
      'lift',
      6,
      { row: 1, col: 1 },
      range(1, 5),
    ]);
    expect(step.cues.map(({ phase, slot }) => `${phase} ${slot.row}`)).toEqual([
      'lower 1',
      'board 2',
      'raise 1',
    ]);
  });

  it('goes on with parity from every move of it', () => {
    const board = dealPart(PARITY, 'a').board;
    const moves = movesOf(planByMethod(board));
    expect(formatSolution(moves.slice(0, 9))).toBe('U4 L4 D4 L4 U4 L4 D4 L4 U4');
    for (const played of range(1, moves.length))
      expect(movesOf(planByMethod(after(board, moves.slice(0, played)))).length).toBeLessThanOrEqual(
        moves.length - played,
      );
  });

  it('finishes on a column where only the columns are of even length', () => {
    const lift = planByMethod(dealBoard({ rows: 4, cols: 3 }, 'a')).find(({ stage }) => stage === 'lift');
    expect(lift.finished.slice(0, 4)).toEqual([1, 4, 7, 10]);
  });

  it('takes back moves that broke finished rows', () => {
    const played = parseSolution('D2 R2 D3');
    const [step] = planByMethod(after(withLastRow(13, 16, 14, 15), played), 'human', { played });
    expect([step.stage, formatSolution(movesOf([step]))]).toEqual(['door', 'U3 L2']);
  });
});

describe.each(['human', 'belt'])('%s, on all 64 sizes', (method) => {
  it('sorts a board, and each step leaves finished tiles finished', () => {
    for (const size of SIZES) {
      const board = dealBoard(size, method);
      let finished = [];
      for (const step of planByMethod(board, method)) {
        // The guest, which is the last to be finished, goes out of the door again.
        if (step.stage !== 'door')
          expect(step.finished).toEqual(expect.arrayContaining(finished.slice(0, -1)));
        finished = step.finished;
        for (const { move } of step.cues) applyMove(board, move);
        if (method === 'human' && step.tile && !['door', 'parity'].includes(step.stage))
          expect([...finished, step.tile].every((tile) => board.flat()[tile - 1] === tile)).toBe(true);
      }
      expect(isSorted(board)).toBe(true);
    }
  });

  it('writes a solution down', () => {
    for (const size of SIZES) {
      const board = dealBoard(size, 'written');
      const moves = solveByMethod(board, method).flatMap((step) => step.moves);
      expect(isSolution(board, moves)).toBe(true);
    }
  });

  it('ends when it is asked afresh after every move', () => {
    for (const size of SIZES) {
      const whole = dealBoard(size, 'afresh');
      const moves = movesOf(planByMethod(whole, method));
      // Large boards only from near the end, where the sequences are.
      const board = after(whole, moves.slice(0, -40));
      for (let left = 120; left > 0 && !isSorted(board); left--)
        applyMove(board, planByMethod(board, method)[0].cues[0].move);
      expect(isSorted(board), `${whole}`).toBe(true);
    }
  });

  it('leads a player who strays to the end', () => {
    const random = createRandom(method);
    for (const size of SIZES) {
      const deal = dealBoard(size, 'stray');
      const [board, played, tutor] = [copyBoard(deal), [], new Tutor(deal, method)];
      const length = movesOf(planByMethod(deal, method)).length;
      const slips = range(1, 4)
        .map(() => below(random, length))
        .flatMap((at) => [at, at + 1]);
      while (!isSorted(board) && played.length < 6 * length + 100) {
        const { move } = tutor.advise(board, played).cue;
        played.push(slips.includes(played.length) ? pick(random, allMoves(size)) : move);
        applyMove(board, played.at(-1));
      }
      expect(isSolution(deal, played), `${deal}`).toBe(true);
    }
  });
});

describe('written steps', () => {
  it('leave every tile of the top row and the lift at home', () => {
    for (const seed of range(1, 100)) {
      let board = dealBoard(FOUR, String(seed));
      for (const { stage, tile, moves } of solveByMethod(board, 'human')) {
        board = after(board, moves);
        if (tile && ['top', 'lift'].includes(stage))
          expect(board.flat().slice(0, tile), `seed ${seed}`).toEqual(range(1, tile));
      }
    }
  });

  it('end a lift that the board is in the middle of', () => {
    const lowered = after(createBoard(4, 4).with(1, [7, 6, 5, 8]), 'D3');
    const [{ stage, tile, moves }] = solveByMethod(lowered, 'human');
    expect([stage, tile, after(lowered, moves).flat().slice(0, 5)]).toEqual(['lift', 5, range(1, 5)]);
  });

  it('give parity the swap that its first move would undo', () => {
    const steps = solveByMethod(withLastRow(13, 14, 16, 15), 'human');
    expect(steps.map(({ stage, moves }) => `${stage} ${formatSolution(moves)}`)).toEqual([
      'door D4',
      'door R4 U4',
      'parity L4 L4 D4 L4 U4 L4 D4 L4 U4',
      'parity L4',
    ]);
  });
});

describe('stages', () => {
  it('splits a solve by the method into its own counts, which add up', () => {
    for (const seed of 'abcdefgh') {
      const deal = dealBoard(FOUR, seed);
      const log = movesOf(planByMethod(deal, 'human', { isBeforeDoor: true })).map((move, index) => ({
        move,
        tick: 10 * index,
      }));
      const splits = splitsOf(deal, log, log.at(-1).tick);
      const sum = (name) => splits.reduce((total, split) => total + split[name], 0);
      expect(splits.map(({ moves }) => moves)).toEqual(splits.map(({ methodMoves }) => methodMoves));
      expect([sum('moves'), sum('ticks')]).toEqual([log.length, log.at(-1).tick]);
    }
  });
});

import { describe, expect, it } from 'vitest';
import { range } from '../../../../src/engine/numbers.js';
import { createRandom, pick } from '../../../../src/engine/random.js';
import { listMistakes, listStages } from '../../../../src/games/sixteen/cli/review.js';
import { areHome, createBoard } from '../../../../src/games/sixteen/engine/board.js';
import { dealBoard } from '../../../../src/games/sixteen/engine/deal.js';
import { boardAfter } from '../../../../src/games/sixteen/engine/move.js';
import { formatSolution } from '../../../../src/games/sixteen/engine/options.js';
import { isScattered } from '../../../../src/games/sixteen/method/finished-work.js';
import { MOST_SLIPS, Review } from '../../../../src/games/sixteen/method/review.js';
import { Tutor } from '../../../../src/games/sixteen/method/tutor.js';
import { cli } from '../../../cli/harness.js';
import { matchOf, openApp } from '../../../support/arcade.js';
import { allMoves } from '../engine/distances.js';

/** The top row is done, and the method lifts 5 with D1 L3 U1. */
const AT_LIFT = { tiles: [1, 2, 3, 4, 9, 7, 8, 6, 10, 5, 12, 11, 13, 15, 14, 16] };

const mistakesIn = (moves, options = AT_LIFT) => listMistakes(matchOf('sixteen', options, moves));

function tutorsMoves(deal) {
  const [tutor, played] = [new Tutor(deal), []];
  for (let board = deal, advice = tutor.advise(board, played); advice; advice = tutor.advise(board, played)) {
    played.push(advice.cue.move);
    board = boardAfter(board, [advice.cue.move]);
  }
  return formatSolution(played);
}

describe('mistakes', () => {
  it.each([
    ['D1 R2 U1', { turn: 2, played: 'R2', better: 'L3', reason: 'brokeWork' }],
    ['D1 R2 L2 L3 U1', { turn: 2, played: 'R2', better: 'L3', reason: 'undone' }],
    ['D1 U1', { turn: 2, played: 'U1', better: 'L3', reason: 'undidGoodMove' }],
    [`D1 ${'L4 '.repeat(80)}`, { turn: 2, played: 'L4', better: 'L3', reason: 'longStage' }],
  ])('name their turn and reason (%#)', (moves, mistake) => {
    expect(mistakesIn(moves)).toEqual([mistake]);
  });

  it('are not held against tiles that come back, or a game with no move', () => {
    expect(mistakesIn('D1 D2 L4 U1 U2')).toEqual([]);
    expect(mistakesIn('')).toEqual([]);
  });

  it('are never found in what the tutor plays, on boards of every shape', () => {
    for (const rows of range(2, 6)) {
      for (const cols of range(2, 6)) {
        const moves = tutorsMoves(dealBoard({ rows, cols }, 'test'));
        expect(mistakesIn(moves, { rows, cols }), `${cols}×${rows}`).toEqual([]);
      }
    }
  });

  it('stop at a limit in a long log', () => {
    expect(mistakesIn('L4 R4 '.repeat(500))).toHaveLength(MOST_SLIPS);
  });
});

it('takes back a slip as the tutor does', () => {
  const match = matchOf('sixteen', { tiles: [...range(1, 13), 16, 14, 15] }, 'D2 R2 D3');
  const way = new Review(match).wayFrom(3, match.state.board).slice(0, 2);
  expect(way.map(({ cue }) => `${cue.phase} ${formatSolution([cue.move])}`)).toEqual([
    'takeBack U3',
    'takeBack L2',
  ]);
});

it('calls tiles scattered just when no turning of one line brings them home', () => {
  const random = createRandom('scatter');
  const [size, finished] = [{ rows: 3, cols: 4 }, range(1, 6)];
  const slides = allMoves(size).flatMap((move) => range(0, 3).map((times) => Array(times).fill(move)));
  for (let trial = 0; trial < 200; trial++) {
    const board = boardAfter(
      createBoard(3, 4),
      range(0, trial % 4).map(() => pick(random, allMoves(size))),
    );
    expect(isScattered(board, finished)).toBe(
      !slides.some((slide) => areHome(boardAfter(board, slide), finished)),
    );
  }
});

it('leaves the end of a blind solve out of its stages', () => {
  const match = matchOf('sixteen', { ...AT_LIFT, event: 'blind' }, 'D1 L3 U1 done');
  expect(listStages(match)).toMatchObject([{ stage: 'lift', turn: 1, moves: 3 }]);
});

it('review --json gives mistakes and stages', async () => {
  const file = 'test/fixtures/format-1/replays/sixteen-2026-12-20-110000-solved.json';
  const { mistakes, stages } = JSON.parse((await cli(`review ${file} --json`)).stdout);
  const { moves } = JSON.parse((await cli(`replay ${file} --json`)).stdout);
  expect(mistakes).toBeInstanceOf(Array);
  expect(stages.reduce((sum, stage) => sum + stage.moves, 0)).toBe(moves);
});

describe('on screen', () => {
  const review = (options, moves) => openApp({ watch: matchOf('sixteen', options, moves), role: 'review' });

  it("jumps to a mistake, says why, and shows the method's move", () => {
    const { screen, worker } = review(AT_LIFT, 'D1 R2 U1').press('pagedown');
    for (const words of ['carries off 1★', 'You: ► row 2 right', 'Method: ◄ row 3 left'])
      expect(screen).toContain(words);
    expect(worker.waiting).toEqual([]);
  });

  it("says when a move that is not the method's is no mistake", () => {
    expect(review(AT_LIFT, 'L4 D1 L3 U1').screen).toContain('Yours is another way');
    expect(review(AT_LIFT, 'D1 L3 U1').screen).not.toContain('another way');
    expect(review(AT_LIFT, 'D1 R2 U1').press('pagedown').screen).not.toContain('another way');
  });

  it('goes from stage to stage, by key or click', () => {
    const arcade = review({}, tutorsMoves(dealBoard({ rows: 4, cols: 4 }, 'test')));
    expect(arcade.press('pagedown').screen).toContain('►Lift');
    expect(arcade.click(arcade.find('Door')).screen).toContain('►Door');
  });
});

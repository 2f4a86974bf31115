import { expect, test } from 'vitest';
import { createRandom } from '../../../../src/engine/random.js';
import { drawNesShape, nesLevelAfter } from '../../../../src/games/tetris/engine/nes.js';
import { pieceCells, SHAPES } from '../../../../src/games/tetris/engine/piece.js';
import { tetrisRules } from '../../../../src/games/tetris/engine/rules.js';
import { tetrisRate } from '../../../../src/games/tetris/engine/state.js';
import { solveTetris } from '../../../../src/games/tetris/solver/solve.js';
import { I_DOWN_THE_RIGHT, openRight, play, rows, start, wellAfter, withPlayer } from './games.js';

const nes = (options, moves = '') => wellAfter({ mode: 'nes', ...options }, moves);

/** As column and row, each counted from 1 at the top left of what is seen. */
const cellsOf = ({ piece }) =>
  pieceCells(piece)
    .map(([x, y]) => `${x + 1},${y - 1}`)
    .join(' ');

function framesUntil(from, isDone) {
  let state = from;
  while (!isDone(state.wells[0])) state = tetrisRules.tick(state);
  return state.ticks - from.ticks;
}

test('starts at level 0, and at no more than 29', () => {
  expect(nes({}).level).toBe(0);
  expect(tetrisRules.parseOptions({ mode: 'nes', level: 30 }).problem).toMatchObject({ min: 0, max: 29 });
});

test("a row takes the console's frames at every level", () => {
  const frames = Array.from({ length: 30 }, (_, level) =>
    framesUntil(start({ mode: 'nes', level, queue: 'O' }), ({ piece }) => piece.y === 5),
  );
  expect(frames.map((three) => three / 3).join(' ')).toBe(
    '48 43 38 33 28 23 18 13 8 6 5 5 5 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2 1',
  );
});

test.each([
  [0, 10],
  [5, 60],
  [9, 100],
  [12, 100],
  [15, 100],
  [16, 110],
  [18, 130],
  [19, 140],
  [29, 240],
])('from level %i, the level rises at %i lines and then every ten', (first, lines) => {
  const steps = [];
  for (let level = first, done = 0; steps.length < 20; done++) {
    if (nesLevelAfter(level, done, 1) === level) continue;
    steps.push(done + 1);
    level++;
  }
  expect(steps).toEqual(steps.map((_, step) => lines + 10 * step));
});

test.each([
  [1, 40],
  [2, 100],
  [3, 300],
  [4, 1200],
])('%i lines score %i times one more than the level', (lines, points) => {
  const scoreAt = (level) => nes({ level, queue: 'I', field: openRight(lines) }, I_DOWN_THE_RIGHT).score;
  expect([0, 18].map(scoreAt)).toEqual([points, 19 * points]);
});

test('a clear scores by the level after it', () => {
  const before = withPlayer(start({ mode: 'nes', level: 18, queue: 'I', field: openRight(4) }), {
    lines: 128,
  });
  expect(play(before, I_DOWN_THE_RIGHT).wells[0]).toMatchObject({ level: 19, score: 24_000 });
});

test.each([
  ['T', '5,1 6,1 7,1 6,2', '6,0 5,1 6,1 6,2', '6,0 5,1 6,1 7,1', '6,0 6,1 7,1 6,2'],
  ['J', '5,1 6,1 7,1 7,2', '6,0 6,1 5,2 6,2', '5,0 5,1 6,1 7,1', '6,0 7,0 6,1 6,2'],
  ['L', '5,1 6,1 7,1 5,2', '5,0 6,0 6,1 6,2', '7,0 5,1 6,1 7,1', '6,0 6,1 6,2 7,2'],
  ['S', '6,1 7,1 5,2 6,2', '6,0 6,1 7,1 7,2'],
  ['Z', '5,1 6,1 6,2 7,2', '7,0 6,1 7,1 6,2'],
  ['I', '4,1 5,1 6,1 7,1', '6,-1 6,0 6,1 6,2'],
  ['O', '5,1 6,1 5,2 6,2'],
])('%s enters and turns by right-handed Nintendo rotation', (queue, ...states) => {
  for (let turns = 0; turns <= 4; turns++) {
    expect(cellsOf(nes({ queue }, 'cw '.repeat(turns)))).toBe(states[turns % states.length]);
    expect(cellsOf(nes({ queue }, 'ccw '.repeat(turns)))).toBe(states[(4 - turns) % states.length]);
  }
});

test.each([
  ['kick', 'cw wall-left', 'cw'],
  ['hold', '', 'hold'],
  ['half turn', '', '180'],
])('there is no %s', (_, before, move) => {
  const state = play(start({ mode: 'nes', queue: 'I' }), before);
  expect(play(state, move)).toBe(state);
});

test('a piece locks when gravity can move it no further, however it is shifted', () => {
  const resting = play(start({ mode: 'nes', level: 18, queue: 'O' }), '+54 +2 left');
  expect([resting.wells[0].pieces, play(resting, '+1').wells[0].pieces]).toEqual([0, 1]);
});

test("soft drop earns a point a row, takes gravity's place, and locks on the stack", () => {
  expect(nes({ queue: 'O' }, 'down down').score).toBe(2);
  expect(nes({ queue: 'O' }, 'push +2 '.repeat(19))).toMatchObject({ score: 18, pieces: 1 });
  expect(nes({ queue: 'O', level: 19 }, '+2 push '.repeat(5))).toMatchObject({ score: 5, piece: { y: 7 } });
});

test('the entry delay is 10 frames for the bottom two rows, and 2 more for each four above, to 18', () => {
  const delays = Array.from({ length: 19 }, (_, height) => {
    const locked = play(
      start({ mode: 'nes', queue: 'O', field: rows(height, 'GG........') }),
      'wall-left floor push',
    );
    return framesUntil(locked, ({ piece }) => piece);
  });
  expect(delays.join(' ')).toBe('10 10 12 12 12 12 14 14 14 14 16 16 16 16 18 18 18 18 18');
});

test('a clear adds 18 frames, and drop skips both delays', () => {
  const ready = play(start({ mode: 'nes', queue: 'IT', field: openRight(1) }), 'cw wall-right floor');
  expect(framesUntil(play(ready, 'push'), ({ piece }) => piece)).toBe(28);
  expect(play(ready, 'drop').wells[0].piece.shape).toBe('T');
});

test('a piece is drawn from eight, and once more from seven on a repeat or the eighth', () => {
  const counts = Object.fromEntries(SHAPES.map((shape) => [shape, 0]));
  for (let pair = 0; pair < 56; pair++) {
    const draws = [((pair % 8) + 0.5) / 8, (Math.floor(pair / 8) + 0.5) / 7];
    counts[drawNesShape(() => draws.shift(), 'T')]++;
  }
  expect(counts).toEqual({ I: 9, J: 9, L: 9, O: 9, S: 9, T: 2, Z: 9 });
});

test('one piece is previewed, and about one in 28 is a repeat', () => {
  const random = createRandom('repeats');
  const deals = Array.from({ length: 1400 }, () => start({ mode: 'nes' }, String(random())).wells[0]);
  const repeats = deals.filter(({ piece, previews }) => piece.shape === previews[0].shape);
  expect(deals[0].previews).toHaveLength(1);
  expect(Math.abs(repeats.length - 50)).toBeLessThan(21);
});

test('the drought counts the pieces since an I, and the Tetris rate the lines cleared by fours', () => {
  expect(nes({ queue: 'OSZIT' }, 'drop drop drop drop').drought).toEqual({ length: 1, longest: 3 });
  expect(tetrisRate(nes({ queue: 'II', field: openRight(5) }, I_DOWN_THE_RIGHT.repeat(2)))).toBe(0.8);
});

test('the bot keeps a well going', () => {
  const { pieces, state } = solveTetris(start({ mode: 'nes', level: 18 }), { pieces: 100 });
  expect([pieces, state.outcome]).toEqual([100, undefined]);
  expect(state.wells[0].lines).toBeGreaterThan(34);
});

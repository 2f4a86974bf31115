import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isLineBlank } from '../../../../src/games/tetris/engine/board.js';
import { pieceCells, SHAPES } from '../../../../src/games/tetris/engine/piece.js';
import { modeOf } from '../../../../src/games/tetris/engine/variant.js';
import { act } from '../../../../src/games/tetris/engine/well.js';
import { jobs } from '../../../../src/games/tetris/solver/jobs.js';
import { findPerfectClear } from '../../../../src/games/tetris/solver/perfect-clear/find.js';
import { play, rows, start } from '../engine/games.js';
import { restsByRules } from './by-rules.js';

const OPENER = ['GGGG....GG', 'GGGG...GGG', 'GGGG..GGGG', 'GGGG...GGG'];
const BLANK = '..........';
const T_GAP = ['GGG...GGGG', 'GGGG.GGGGG'];
const NEVER_CANCELLED = { isCancelled: () => false };

const follow = (state, plans) =>
  play(state, plans.flatMap(({ moves }) => moves.map(({ action }) => action)).join(' '));
const isEmpty = ({ board }) => board.every(isLineBlank);

/** `searched` holds the positions that have failed already. */
function canClearByRules(mode, well, pieces, searched = new Set()) {
  const filled = well.board.slice(-4).flatMap((line) => line.map((cell) => cell === '.'));
  const position = [pieces, well.hold?.shape, filled].join();
  if (pieces === 0 || searched.has(position)) return false;
  searched.add(position);
  return [...new Set([well, act(mode, well, 'hold', 0)])]
    .flatMap((holding) => restsByRules(mode, holding))
    .filter(({ piece, board, lines }) => pieceCells(piece)[0][1] >= board.length - 4 + lines)
    .map((resting) => act(mode, resting, 'drop', 0))
    .some((after) => isEmpty(after) || canClearByRules(mode, after, pieces - 1, searched));
}

/** Full lines with a ragged cave of `gaps` cells, dug by a walk that stays in four columns. */
function cave(height, left, gaps, steps) {
  const field = rows(height, 'GGGGGGGGGG').map((row) => [...row]);
  let [x, y] = [left, 0];
  for (const [dx, dy] of steps) {
    if (field.flat().filter((cell) => cell === '.').length === gaps) break;
    field[y][x] = '.';
    [x, y] = [Math.min(left + 3, Math.max(left, x + dx)), Math.min(height - 1, Math.max(0, y + dy))];
  }
  return field.map((row) => row.join(''));
}

test('finds a perfect clear just when a plain search of the rules does, and its moves make it', () => {
  const step = fc.constantFrom([1, 0], [-1, 0], [0, 1], [0, -1]);
  const answers = { true: 0, false: 0 };
  fc.assert(
    fc.property(
      fc.constantFrom('zen', 'zen', 'zen', 'classic', 'nes'),
      fc.constantFrom([3, 0], [3, 1], [4, 0], [4, 0]),
      fc.integer({ min: 0, max: 6 }),
      fc.constantFrom(1, 2, 2, 2, 3),
      fc.array(step, { minLength: 80, maxLength: 80 }),
      fc.array(fc.constantFrom(...SHAPES, 'T', 'L', 'J'), { minLength: 4, maxLength: 4 }),
      fc.constantFrom('', '', 'hold', 'floor'),
      (mode, [height, lift], left, pieces, steps, queue, first) => {
        const field = cave(height, left, 4 * pieces, steps);
        // Full lines have a test of their own.
        fc.pre(field.every((row) => row.includes('.')));
        const state = play(
          start({ mode, field: [...field, ...rows(lift, BLANK)], queue: queue.join('') }),
          first,
        );
        const plans = findPerfectClear({ state, pieces });
        expect(plans !== undefined).toBe(canClearByRules(modeOf(state), state.wells[0], pieces));
        if (plans) expect(isEmpty(follow(state, plans).wells[0])).toBe(true);
        answers[plans !== undefined]++;
      },
    ),
    { numRuns: 30 },
  );
  expect(Math.min(answers.true, answers.false)).toBeGreaterThan(2);
});

test.each([
  ['the usual opener', OPENER, 'TIJL', 3, 3],
  ['too few pieces', OPENER, 'TIJL', 2, undefined],
  ['a field that no number of pieces fills', ['GGGGGGG...'], 'TIJL', 10, undefined],
  ['five lines', rows(5, 'GGGGGG....'), 'IIIIII', 5, undefined],
  ['two lines before four', [], 'OOOOOOOOOOO', 10, 5],
  ['four lines from nothing, past the previews', [], 'TSZOILJTSZO', 10, 10],
  ['a piece across a line that went before it', ['..GGGGGG..', 'GGGGGGGG..', '..GGGGGGGG'], 'OO', 2, 2],
  ['lines that were full in the set-up', [...rows(4, 'GGGGGGGGG.'), 'GGGGGGGGGG'], 'I', 1, 1],
  ['a floating stack', [...T_GAP, ...rows(5, BLANK)], 'TO', 1, 1],
  ['a floating gap that holds no piece up', [...rows(2, 'GGGG..GGGG'), BLANK], 'OO', 1, undefined],
  ['a stack over a blank row and another stack', [...T_GAP, BLANK, ...rows(2, 'GGGG..GGGG')], 'TO', 2, 2],
])('%s', (_, field, queue, pieces, expected) => {
  expect(findPerfectClear({ state: start({ field, queue }), pieces })?.length).toBe(expected);
});

test('with no number of pieces it uses those in view, to the last', () => {
  const field = rows(4, 'GGGG......');
  expect(findPerfectClear({ state: start({ field, queue: 'OOOOOOS' }) })).toHaveLength(6);
  expect(findPerfectClear({ state: start({ field, queue: 'OOOOOSO' }) })).toBeUndefined();
});

test('stops when it is cancelled', () => {
  expect(findPerfectClear({ state: start({ field: OPENER, queue: 'TIJL' }) }, () => true)).toBeUndefined();
});

test('hints count down to a perfect clear, and are the bot’s where there is none', () => {
  let state = start({ mode: 'zen', field: OPENER, queue: 'TIJL' });
  const ask = (job) => jobs[job]({ state, well: 0, level: 'expert', seed: '' }, NEVER_CANCELLED);
  for (const left of [3, 2, 1]) {
    expect(ask('hint').piecesToClear).toBe(left);
    state = follow(state, [ask('hint')]);
  }
  expect(isEmpty(state.wells[0])).toBe(true);
  state = start({ mode: 'zen', field: ['GGGGGGG...'] });
  expect(ask('hint')).toEqual(ask('plan'));
});

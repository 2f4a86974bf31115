import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { startMatch } from '../../../../src/engine/match.js';
import { isLineBlank } from '../../../../src/games/tetris/engine/board.js';
import { SHAPES } from '../../../../src/games/tetris/engine/piece.js';
import { tetrisRules } from '../../../../src/games/tetris/engine/rules.js';
import { OPENER_IDS, openerLesson } from '../../../../src/games/tetris/lessons/openers.js';
import { jobs } from '../../../../src/games/tetris/solver/jobs.js';
import { findPerfectClear } from '../../../../src/games/tetris/solver/perfect-clear/find.js';
import { keysOf } from '../../../../src/games/tetris/solver/review/keys.js';
import { reviewPieces } from '../../../../src/games/tetris/solver/review/review.js';
import { solveTetris } from '../../../../src/games/tetris/solver/solve.js';
import { successOf } from '../../../support/results.js';
import { openRight, play, start, T_SLOT } from '../engine/games.js';

const OPENER = ['GGGG....GG', 'GGGG...GGG', 'GGGG..GGGG', 'GGGG...GGG'];

/** A word such as `+30` lets that many ticks pass. */
function matchOf(options, text) {
  const match = successOf(startMatch(tetrisRules, options, 'test'));
  for (const word of text.split(' ').filter(Boolean)) {
    if (word.startsWith('+')) match.advance(Number(word));
    else match.play(successOf(tetrisRules.parseMove(word)));
  }
  return match;
}

const wordsOf = (moves) => moves.map(({ action }) => action).join(' ');
const review = (options, text) => [...reviewPieces(matchOf(options, text))];
const reasonsIn = (pieces) =>
  pieces.flatMap(({ turn, mistake }) => (mistake ? [`${turn} ${mistake.reason}`] : []));

describe('mistakes', () => {
  test.each([
    ['a hole', { queue: 'SIOL' }, 'drop', ['1 hole']],
    ['a hole where an opener would start', { queue: 'SIOL' }, 'cw wall-left drop', ['1 hole']],
    ['a hole that could not be helped', { mode: 'classic', queue: 'SZ' }, 'drop', []],
    ['a covered well', { field: openRight(5), queue: 'OLJ' }, 'wall-right drop', ['1 coveredWell']],
    ['a T spent beside its slot', { field: T_SLOT, queue: 'TSZO' }, 'wall-right drop', ['1 missedTSpin']],
    ['a T kept for its slot', { field: T_SLOT, queue: 'TOZS' }, 'hold wall-right drop', []],
    ['no spin in a sprint', { mode: 'sprint', field: T_SLOT, queue: 'TSZO' }, 'wall-right drop', []],
    ['a spoilt perfect clear', { field: OPENER, queue: 'ITJL' }, 'wall-left drop', ['1 missedPerfectClear']],
    [
      'a skim',
      { mode: 'sprint', field: ['GGGGGGGG..', ...openRight(4)], queue: 'LO' },
      'ccw wall-right drop',
      [],
    ],
    ['the roof of a T-slot', { field: ['GGG...GGGG', 'GGGG.GGGGG'], queue: 'IOT' }, 'wall-left drop', []],
    ['an overhang that is tucked under', { queue: 'SL' }, 'drop wall-right floor wall-left drop', []],
  ])('%s', (_, options, moves, expected) => {
    expect(reasonsIn(review(options, moves))).toEqual(expected);
  });

  test.each(OPENER_IDS)('the opener %s has none, whole or left after six pieces', (id) => {
    const { options, solution } = openerLesson(id).deal({ seed: 'a', past: [] });
    const unfinished = solution.split(/(?<=drop)/, 6).join('');
    expect([solution, unfinished].flatMap((moves) => reasonsIn(review(options, moves)))).toEqual([]);
  });

  test.each(['marathon', 'dig', 'classic', 'nes'])('the bot makes next to none in %s', (mode) => {
    const { moves } = solveTetris(start({ mode }), { pieces: 8 });
    const pieces = review({ mode }, wordsOf(moves));
    expect(pieces.map(({ turn }) => turn)).toEqual(Array.from({ length: 8 }, (_, index) => index + 1));
    expect(reasonsIn(pieces).length).toBeLessThan(2);
  });

  test.each(['marathon', 'classic', 'survival', 'nes'])(
    'pieces that are left to fall in %s are found out',
    (mode) => {
      const match = matchOf({ mode, level: 8, queue: 'OTSZ' }, '+700');
      const pieces = [...reviewPieces(match)];
      expect(pieces).toHaveLength(match.state.wells[0].pieces);
      expect(reasonsIn(pieces).length).toBeGreaterThan(0);
    },
  );

  test('a piece that a round cut short is judged on the next round’s board', () => {
    const rivalTopsOut = 'bot:drop '.repeat(15);
    const pieces = review({ mode: 'versus', rounds: 2 }, `drop left ${rivalTopsOut} +180 right drop`);
    expect(pieces.map(({ turn, keys }) => `${turn} ${keys}`)).toEqual(['1 drop', '2 right,drop']);
    expect(pieces[1].well.board.every(isLineBlank)).toBe(true);
  });

  test('garbage that rises under a piece does not move its marks', () => {
    const [{ played, mistake }] = review({ mode: 'survival', queue: 'SIOL' }, '+130 drop');
    expect([played.cells.at(-1), mistake.cells]).toEqual([[4, 39], [[5, 39]]]);
  });

  test('pieces that could not be seen change nothing', () => {
    const withNext = (queue) => review({ queue: `SLOZTJ${queue}` }, 'drop')[0].mistake;
    expect(withNext('III').reason).toBe('hole');
    expect(withNext('ZZZ')).toEqual(withNext('III'));
  });

  test('every reason is true of the board, and the better placement is free of it', () => {
    const coveredIn = ({ board }) =>
      board.flatMap((line, y) =>
        line.flatMap((cell, x) =>
          cell === '.' && board.slice(0, y).some((above) => above[x] !== '.') ? [`${x},${y}`] : [],
        ),
      );
    const depthOf = ({ board }, x) => [...board, ['G']].findIndex((line) => line[x] !== '.');
    const found = new Set();
    const piece = fc.tuple(
      fc.constantFrom('', 'cw', 'ccw', '180', 'hold'),
      fc.constantFrom(
        '',
        'left',
        'right',
        'left left',
        'right right',
        'wall-left',
        'wall-right',
        'wall-right',
      ),
    );
    const game = fc.tuple(
      fc.constantFrom([], OPENER, OPENER, T_SLOT, T_SLOT, openRight(4)),
      fc.shuffledSubarray([...SHAPES], { minLength: 4 }),
      fc.array(piece, { minLength: 1, maxLength: 2 }),
    );
    const oneOfEach = [
      [[], [...'SIOL'], [['', '']]],
      [openRight(4), [...'OLJS'], [['', 'wall-right']]],
      [T_SLOT, [...'SZOL'], [['', 'wall-right']]],
      [OPENER, [...'ITJL'], [['', 'wall-left']]],
    ].map((example) => [example]);
    fc.assert(
      fc.property(game, ([field, shapes, keys]) => {
        const options = { field, queue: (field === T_SLOT ? 'T' : '') + shapes.join('') };
        const turns = keys.map((words) => `${words.join(' ')} drop`);
        for (const { turn, mistake } of review(options, turns.join(' '))) {
          if (!mistake) continue;
          const { reason, cells, better, playedMoves } = mistake;
          const before = play(start(options), turns.slice(0, turn - 1).join(' '));
          const [after, instead] = [turns[turn - 1], wordsOf(better.moves)].map((text) => play(before, text));
          const [was, is, would] = [before, after, instead].map(({ wells }) => wells[0]);
          found.add(reason);
          expect(play(before, wordsOf(playedMoves)).wells[0].board).toEqual(is.board);
          expect(would.lastLock.cells).toEqual(better.cells);
          const leadsToClear = would.board.every(isLineBlank) || !!findPerfectClear({ state: instead });
          if (reason === 'missedPerfectClear') {
            expect([leadsToClear, findPerfectClear({ state: after })]).toEqual([true, undefined]);
          } else if (reason === 'missedTSpin') {
            expect([would.lastLock.kind, is.lastLock.spin === 'full' && is.lines > was.lines]).toEqual([
              'tSpinDouble',
              false,
            ]);
          } else {
            for (const [x, y] of cells) {
              const fallen = y + is.lastLock.rows.filter((row) => row > y).length;
              expect(y).toBeLessThan(depthOf(was, x));
              expect(coveredIn(is)).toContain(`${x},${fallen}`);
              const wall = Math.max(...[x - 1, x + 1].map((beside) => depthOf(was, beside)));
              if (reason === 'coveredWell') expect(depthOf(was, x) - wall).toBeGreaterThanOrEqual(3);
            }
            if (!leadsToClear) expect(coveredIn(would).length).toBeLessThanOrEqual(coveredIn(was).length);
          }
        }
      }),
      { numRuns: 16, examples: oneOfEach },
    );
    expect([...found].sort()).toEqual(['coveredWell', 'hole', 'missedPerfectClear', 'missedTSpin']);
  });
});

describe('keys', () => {
  test.each([
    ['left auto-left cw auto-left down down floor drop', 'wall-left cw floor drop'],
    ['left left repeat-left repeat-left right drop', 'wall-left right drop'],
    ['rush-right left drop', 'wall-right left drop'],
  ])('%s took the presses %s', (actions, keys) => {
    expect(keysOf(actions.split(' ')).join(' ')).toBe(keys);
  });

  test.each([
    ['left left left drop', 'wall-left drop'],
    ['cw cw cw drop', 'ccw drop'],
    ['cw cw drop', 'cw cw drop'],
    ['180 drop hold cw cw drop', 'hold 180 drop'],
    ['left right +2000', ''],
  ])('the fewest for the last piece of %s are %s', (moves, fewest) => {
    const pieces = review({ queue: 'TTT' }, moves);
    expect(pieces[moves.includes('hold') ? 1 : 0].fewestKeys.join(' ')).toBe(fewest);
  });
});

test('the job reports each mistake as it is found, and stops when cancelled', () => {
  const match = matchOf({ queue: 'SIOL' }, 'drop drop drop drop');
  const reports = [];
  const rest = jobs.review(match, { isCancelled: () => false, report: (pieces) => reports.push(pieces) });
  expect(reports[0].map(({ turn }) => turn)).toEqual([1]);
  expect([...reports.flat(), ...rest]).toEqual([...reviewPieces(match)]);
  expect(jobs.review(match, { isCancelled: () => true })).toEqual([]);
});

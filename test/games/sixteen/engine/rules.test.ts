import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { startMatch } from '../../../../src/engine/match.js';
import { playMoves } from '../../../../src/engine/notation.js';
import { toRecording } from '../../../../src/engine/recording.js';
import { restoreMatch } from '../../../../src/engine/restore.js';
import { isSorted } from '../../../../src/games/sixteen/engine/board.js';
import { dealBoard, knownSolution } from '../../../../src/games/sixteen/engine/deal.js';
import { isSolution } from '../../../../src/games/sixteen/engine/move.js';
import { sixteenRules } from '../../../../src/games/sixteen/engine/rules.js';
import { checkBoard } from '../../../../src/games/sixteen/engine/tiles.js';
import { sixteenRuleBook, sixteenStandings } from '../../../../src/games/sixteen/rule-book.js';
import { explain } from '../../../../src/index.js';
import { problemOf, successOf } from '../../../support/results.js';
import { anySize } from './arbitraries.js';

const SORTED = { rows: 2, cols: 3, tiles: [1, 2, 3, 4, 5, 6] };
const start = (options, seed = 'seed') => successOf(startMatch(sixteenRules, options, seed));

describe("Loopover's notation", () => {
  const read = (text) => {
    const match = start({});
    const played = playMoves(match, text);
    return played.ok ? toRecording(match).moves : explain(played.problem);
  };

  it.each([
    ['1R0 -2C3', 'R1 U4 U4'],
    ['+1c0,\u22121r3', 'D1 L4'],
    ['R2 1R2 L1U2', 'R2 R3 L1 U2'],
    ['2R4', expect.stringContaining('There is no row 5')],
    ['0R1', expect.stringContaining('a count is from 1 to 99')],
    ['100C1', expect.stringContaining('a count is from 1 to 99')],
    ['1R01R2', expect.stringContaining('"1R01R2" is not a move')],
    ['-2R0L2', expect.stringContaining('"-2R0L2" is not a move')],
  ])('reads %j', (text, moves) => {
    expect(read(text)).toEqual(moves);
  });
});

describe('events', () => {
  it.each([
    ['L1 R1', undefined],
    ['L1 R1 done', 'won'],
    ['L1 DONE', 'lost'],
  ])('a blind solve of %s is %s, in its recording too', (moves, ending) => {
    const match = start({ ...SORTED, event: 'blind' });
    successOf(playMoves(match, moves));
    expect(successOf(restoreMatch(toRecording(match), [sixteenRuleBook])).ending).toBe(ending);
  });

  it('have a revision and records of their own, and other games keep theirs', () => {
    const matches = [undefined, 'blind', 'fewest'].map((event) => start({ event }));
    expect(matches.map((match) => toRecording(match).revision)).toEqual([1, 2, 2]);
    expect(matches.map(({ options }) => sixteenStandings.category(options))).toStrictEqual([
      { rows: 4, cols: 4 },
      { rows: 4, cols: 4, event: 'blind' },
      { rows: 4, cols: 4, event: 'fewest' },
    ]);
  });
});

describe('options', () => {
  it('default to a full 4 by 4 deal, and take typed numbers', () => {
    expect(successOf(sixteenRules.parseOptions({}))).toEqual({ rows: 4, cols: 4 });
    expect(successOf(sixteenRules.parseOptions({ rows: ' 3', shuffle: '7' }))).toEqual({
      rows: 3,
      cols: 4,
      shuffle: 7,
    });
  });

  it.each([
    [{ rows: 10 }, 'notInRange'],
    [{ shuffle: 0 }, 'notInRange'],
    [{ shuffle: 100_001 }, 'notInRange'],
    [{ tiles: '1,2' }, 'badOption'],
    [{ tiles: [1, 2, 3, 4] }, 'wrongTileCount'],
    [{ solution: 'L1' }, 'badOption'],
    [{ ...SORTED, solution: 'L1' }, 'badOption'],
  ])('refuse %j as %s', (options, code) => {
    expect(problemOf(sixteenRules.parseOptions(options)).code).toBe(code);
  });
});

describe('deals', () => {
  it('stay the same for a seed, as recordings need', () => {
    expect(start({ rows: 3, cols: 4 }).state.board.join(' ')).toMatchInlineSnapshot(
      `"2,8,3,10 6,7,11,4 1,12,5,9"`,
    );
    expect(start({ rows: 3, cols: 4, shuffle: 3 }).state.board.join(' ')).toMatchInlineSnapshot(
      `"3,6,1,2 5,10,7,8 9,4,11,12"`,
    );
  });

  it('are solvable and never sorted, and a short shuffle can be taken back', () => {
    const size = fc.oneof(anySize, fc.constant({ rows: 2, cols: 2 }));
    const shuffle = fc.option(fc.integer({ min: 1, max: 12 }), { nil: undefined });
    fc.assert(
      fc.property(size, shuffle, fc.string(), (size, shuffle, seed) => {
        const board = successOf(checkBoard(dealBoard({ ...size, shuffle }, seed)));
        const solution = knownSolution({ ...size, shuffle }, seed);
        expect(isSorted(board)).toBe(false);
        expect(solution?.length).toBe(shuffle);
        if (solution) expect(isSolution(board, solution)).toBe(true);
      }),
      { numRuns: 400 },
    );
  });
});

describe('play', () => {
  it('is won by a move that sorts the board, and goes on afterwards', () => {
    const match = start(SORTED);
    const first = match.state;
    expect(match.ending).toBeUndefined();
    successOf(playMoves(match, 'l2, R2'));
    expect(match.ending).toBe('won');
    successOf(playMoves(match, 'R1d3'));
    expect(match.ending).toBeUndefined();
    expect(match.state.board.join(' ')).toBe('3,1,6 4,5,2');
    expect(sixteenRules.figures(match.state)).toEqual({ moves: 4 });
    expect(isSorted(first.board)).toBe(true);
  });

  it.each([
    ['L3', 'There is no row 3: this board has rows 1 to 2.'],
    ['u0', 'There is no column 0: this board has columns 1 to 3.'],
    ['X1', '"X1" is not a move'],
    ['L', '"L" is not a move'],
  ])('refuses %s', (move, message) => {
    expect(explain(problemOf(playMoves(start(SORTED), move)))).toContain(message);
  });
});

describe('standings', () => {
  it('group games by size and shuffle, and treat given tiles as a set-up', () => {
    expect(sixteenStandings.category(SORTED)).toStrictEqual({ rows: 2, cols: 3 });
    expect(sixteenStandings.category({ rows: 5, cols: 4, shuffle: 3 })).toEqual({
      rows: 5,
      cols: 4,
      shuffle: 3,
    });
    expect([SORTED, { rows: 2, cols: 3 }].map(sixteenStandings.isSetUp)).toEqual([true, false]);
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MODE_NAMES } from '../../../../src/games/tetris/engine/modes.js';
import { BASIC_ACTIONS } from '../../../../src/games/tetris/engine/move.js';
import { tetrisRules } from '../../../../src/games/tetris/engine/rules.js';
import { tetrisStandings } from '../../../../src/games/tetris/rule-book.js';
import { explain } from '../../../../src/index.js';
import { problemOf, successOf } from '../../../support/results.js';
import { play, rows, start } from './games.js';

const parse = (options) => successOf(tetrisRules.parseOptions(options));

describe('options', () => {
  test.each([
    [undefined, { mode: 'marathon', level: 1 }],
    [
      { mode: ' Zen ', level: '20', queue: '' },
      { mode: 'zen', level: 20 },
    ],
    [{ mode: 'versus' }, { mode: 'versus', level: 1, opponent: 'medium' }],
    [{ opponent: 'HARD' }, { mode: 'versus', level: 1, opponent: 'hard' }],
    [{ queue: '\ufefft, i o\r\nSz' }, { mode: 'marathon', level: 1, queue: 'TIOSZ' }],
    [{ field: ['..........', 'xx__tt..GG'] }, { mode: 'marathon', level: 1, field: ['GG..TT..GG'] }],
  ])('%j reads as %j, which reads as itself', (given, options) => {
    expect(parse(given)).toStrictEqual(options);
    expect(parse(options)).toStrictEqual(options);
  });

  test.each([
    [{ level: 16 }, /"16".*1 to 15/],
    [{ mode: 'zen', level: 0 }, /"0".*1 to 20/],
    [{ mode: 'sprnt' }, /"sprnt".*sprint/],
    [{ mode: 'dig', opponent: 'easy' }, /"easy" in dig.*versus/],
    [{ queue: 'TIX' }, /"X" is not a piece; use I, J/],
    [{ queue: 'T\u017f' }, /is not a piece/],
    [{ field: ['GGG'] }, /Row 1.*"GGG".*10 cells/],
    [{ field: rows(24, 'G.........') }, /24 rows.*23/],
    [{ mode: 'classic', field: rows(21, 'G.........') }, /21 rows.*20/],
  ])('%j is refused', (options, message) => {
    const problem = problemOf(tetrisRules.parseOptions(options));
    expect(explain(problem)).toMatch(message);
    expect(explain(problem, 'es')).not.toBe(explain(problem));
  });
});

describe('notation', () => {
  test.each(['left', '180', 'auto-right', 'bot:drop', 'bot:wall-right'])(
    '%s is read in any case, and written back',
    (text) => {
      expect(tetrisRules.formatMove(successOf(tetrisRules.parseMove(text.toUpperCase())))).toBe(text);
    },
  );

  test.each(['', 'up', 'bot:', 'constructor'])('%j is not a move', (text) => {
    expect(explain(problemOf(tetrisRules.parseMove(text)))).toMatch(/use left, right, cw/);
  });

  test("only versus has a bot's well", () => {
    expect(explain(problemOf(tetrisRules.play(start(), { well: 1, action: 'drop' })))).toMatch(
      /marathon.*versus/,
    );
  });
});

describe('standings', () => {
  test.each([
    [{ level: 3 }, { mode: 'marathon', level: 3 }, 'score', false],
    [{ mode: 'sprint', level: 3 }, { mode: 'sprint' }, 'ticks', true],
    [{ opponent: 'easy' }, { mode: 'versus', opponent: 'easy' }, 'ticks', true],
  ])('%j is ranked with %j', (options, category, figure, needsWin) => {
    expect(tetrisStandings.category(parse(options))).toEqual(category);
    expect(tetrisStandings.measures(parse(options))[0]).toMatchObject({ figure, needsWin });
  });

  test('a field or a queue is a set-up position', () => {
    const options = [{}, { field: ['..........'] }, { queue: 'T' }, { field: ['G.........'] }];
    expect(options.map((given) => tetrisStandings.isSetUp(parse(given)))).toEqual([false, false, true, true]);
  });
});

test('play never changes an earlier state, and keeps every block that it has not cleared', () => {
  const words = fc.array(fc.constantFrom(...BASIC_ACTIONS, 'wall-left', 'wall-right', '+25'), {
    minLength: 60,
    maxLength: 150,
  });
  fc.assert(
    fc.property(
      fc.constantFrom(...MODE_NAMES),
      fc.integer({ min: 1, max: 15 }),
      fc.string(),
      words,
      (mode, level, seed, moves) => {
        let state = start({ mode, level, field: rows(4, 'GGG....GGG') }, seed);
        const history = [];
        for (const move of moves) {
          history.push([state, JSON.stringify(state)]);
          if (!state.outcome) state = play(state, move);
        }
        expect(history.filter(([earlier, text]) => JSON.stringify(earlier) !== text)).toEqual([]);
        const { board, pieces, lines, garbage } = state.wells[0];
        const blocks = board.flat().filter((cell) => cell !== '.').length;
        expect(blocks).toBe(24 + 4 * pieces + 9 * (garbage.dug + garbage.shown) - 10 * lines);
      },
    ),
    { numRuns: 40 },
  );
});

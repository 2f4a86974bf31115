import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { startMatch } from '../../../../src/engine/match.js';
import { playMoves } from '../../../../src/engine/notation.js';
import { boardRows, openColumns } from '../../../../src/games/connect4/engine/board.js';
import {
  dropDisc,
  emptyPosition,
  isFinished,
  positionAfter,
} from '../../../../src/games/connect4/engine/position.js';
import { connect4Rules } from '../../../../src/games/connect4/engine/rules.js';
import { connect4Standings } from '../../../../src/games/connect4/rule-book.js';
import { explain } from '../../../../src/index.js';
import { HeadlessGame } from '../../../support/controllers.js';
import { problemOf, successOf } from '../../../support/results.js';

function matchAfter(moves, options = {}) {
  const match = successOf(startMatch(connect4Rules, options, 'seed'));
  successOf(playMoves(match, moves));
  return match;
}

/** Every winning cell, found by looking at the whole board. */
function scanForLines({ cols, rows, stacks }) {
  const found = new Set();
  for (let cell = 0; cell < cols * rows; cell++) {
    for (const [right, up] of [
      [1, 0],
      [0, 1],
      [1, 1],
      [-1, 1],
    ]) {
      const line = [0, 1, 2, 3].map((step) => [
        (cell % cols) + step * right,
        Math.floor(cell / cols) + step * up,
      ]);
      const discs = line.map(([column, row]) => stacks[column]?.[row]);
      if (!discs[0] || discs.some((disc) => disc !== discs[0])) continue;
      for (const [column, row] of line) found.add(`${column + 1},${row + 1}`);
    }
  }
  return [...found].sort();
}

describe('play', () => {
  test('starts as 6x6 for two people, and stacks discs from the bottom', () => {
    const { options, state } = matchAfter('4453');
    expect(options).toEqual({ cols: 6, rows: 6, opponent: 'human', first: 'you' });
    expect(boardRows(state)).toEqual(['......', '......', '......', '......', '...2..', '..211.']);
    expect(state).toMatchObject({ toMove: 1, lastDisc: [3, 1], moves: [4, 4, 5, 3], status: 'playing' });
  });

  test.each([
    ['a row', { cols: 8, rows: 4 }, '5566778', 1, '5,1 6,1 7,1 8,1'],
    ['a column', { cols: 4, rows: 7 }, '12121232', 2, '2,1 2,2 2,3 2,4'],
    ['a rising line', { cols: 7, rows: 4 }, '45566767717', 1, '4,1 5,2 6,3 7,4'],
    ['a falling line', { cols: 5, rows: 7 }, '43322121151', 1, '1,4 2,3 3,2 4,1'],
    ['five in a row', { cols: 7 }, '112244553', 1, '1,1 2,1 3,1 4,1 5,1'],
  ])('wins with %s', (_name, size, moves, winner, line) => {
    const { state } = matchAfter(moves, size);
    expect(state).toMatchObject({ status: 'won', winner });
    expect(state.line.join(' ')).toBe(line);
  });

  test('finds the same lines as a scan of the whole board, on every size', () => {
    const sizes = fc.record({ cols: fc.integer({ min: 4, max: 8 }), rows: fc.integer({ min: 4, max: 7 }) });
    fc.assert(
      fc.property(sizes, fc.infiniteStream(fc.nat()), (size, choices) => {
        let position = emptyPosition(size);
        while (!isFinished(position)) {
          const open = openColumns(position);
          position = successOf(dropDisc(position, open[choices.next().value % open.length]));
          expect(position.line.map(String)).toEqual(scanForLines(position));
        }
      }),
      { numRuns: 50 },
    );
  });

  test('draws on a full board', () => {
    const match = matchAfter('1212212134344343', { cols: 4, rows: 4 });
    expect(match.state).toMatchObject({ status: 'draw', winner: null, line: [] });
    expect(match.ending).toBe('draw');
  });

  test('gives the outcome and the disc count for "you", in either seat', () => {
    const first = matchAfter('1212121');
    const second = matchAfter('1212121', { first: 'computer' });
    expect([first.ending, connect4Rules.figures(first.state)]).toEqual(['won', { discs: 4, moves: 7 }]);
    expect([second.ending, connect4Rules.figures(second.state)]).toEqual(['lost', { discs: 3, moves: 7 }]);
  });
});

describe('notation', () => {
  test.each(['4,4 5;3', '\ufeff44\r\n\r\n53\r\n', '４４５３'])('reads %j as 4453', (text) => {
    expect(matchAfter(text).state.moves).toEqual([4, 4, 5, 3]);
  });

  test.each([
    ['40', 'Move 2 ("0"): There is no column 0: use 1 to 6.'],
    ['9', 'Move 1 ("9"): There is no column 9: use 1 to 6.'],
    ['1111111', 'Move 7 ("1"): Column 1 is full: choose another.'],
    ['12121212', 'Move 8 ("2"): The game is already over.'],
    ['4x', 'Move 2 ("x"): "x" is not a column: use column numbers from 1, as in 4453.'],
  ])('refuses %s', (text, message) => {
    const problem = problemOf(playMoves(matchAfter(''), text));
    expect(explain(problem)).toBe(message);
    expect(explain(problem, 'es')).toMatch(/^Jugada \d.*(columna|terminó)/i);
  });
});

describe('a puzzle', () => {
  const puzzle = { cols: 7, opponent: 'perfect', opening: '13344', winIn: 2 };

  test('starts after its opening with you to move, and cannot be taken back further', () => {
    const match = matchAfter('', puzzle);
    expect(match.state).toMatchObject({ you: 2, toMove: 2, moves: [1, 3, 3, 4, 4] });
    expect(controllerOf(match).run('undo')).toBe(false);
  });

  test('is won on the last disc allowed, and lost if that disc does not win', () => {
    expect(matchAfter('526', puzzle).ending).toBe('won');
    const missed = matchAfter('527', puzzle);
    expect([missed.ending, missed.state.status]).toEqual(['lost', 'missed']);
    expect(problemOf(missed.play(1))).toEqual({ code: 'gameOver' });
  });

  test.each([
    ['47', 'move 2 is in a column that the board does not have'],
    ['1111111', 'move 7 is in a full column'],
    ['1212121', 'move 7 ends the game'],
    ['4a', 'opening cannot be "4a"'],
  ])('refuses the opening %s', (opening, cause) => {
    expect(explain(problemOf(connect4Rules.parseOptions({ opening })))).toContain(cause);
  });
});

describe('standings', () => {
  const { category, measures, isSetUp } = connect4Standings;
  const parse = (options) => successOf(connect4Rules.parseOptions(options));

  test('rank wins against the computer by discs, puzzles by time, and two people not at all', () => {
    const figures = (options) => measures(parse(options)).map(({ figure }) => figure);
    expect(figures({ opponent: 'hard' })).toEqual(['discs', 'ticks']);
    expect(figures({ opponent: 'perfect', opening: '44', winIn: 3 })).toEqual(['ticks']);
    expect(figures({})).toEqual([]);
  });

  test('keep puzzles apart from whole games, in a category that is valid options', () => {
    const puzzle = parse({ opponent: 'perfect', opening: '44', winIn: 3 });
    expect(category(parse(category(puzzle)))).toEqual({ cols: 6, rows: 6, opponent: 'perfect', winIn: 3 });
    expect([isSetUp(puzzle), isSetUp(parse({ opening: '44' })), isSetUp(parse({}))]).toEqual([
      false,
      true,
      false,
    ]);
  });
});

function controllerOf(match) {
  const run = new HeadlessGame('connect4');
  run.current.start({ match });
  return run.controller;
}

test('a line played all at once gives what its discs give one by one, or stops where they do', () => {
  const size = fc.record({ cols: fc.integer({ min: 4, max: 8 }), rows: fc.integer({ min: 4, max: 7 }) });
  const games = size.chain((board) =>
    fc.tuple(
      fc.constant(board),
      fc.array(fc.integer({ min: 1, max: board.cols }), { maxLength: 30, size: 'max' }),
    ),
  );
  fc.assert(
    fc.property(games, ([board, columns]) => {
      let position = emptyPosition(board);
      for (const [index, column] of columns.entries()) {
        const dropped = dropDisc(position, column);
        const atOnce = positionAfter(board, columns.slice(0, index + 1));
        if (!dropped.ok) {
          expect(problemOf(atOnce)).toMatchObject({ number: index + 1, cause: dropped.problem });
          break;
        }
        expect(atOnce).toEqual(dropped);
        position = dropped.value;
      }
    }),
    { seed: 4, numRuns: 300 },
  );
});

import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../../src/engine/random.js';
import {
  addToBoard,
  createBlankBoard,
  createPiece,
  isLineComplete,
  isOnBoard,
  isValidPosition,
  removeCompleteLines,
  visibleRows,
} from '../../../../src/games/tetris/engine/board.js';

const boardOf = (...lines) => lines.map((line) => [...line]);
const T = { shape: 'T', rotation: 0, colour: 'Z', x: 0, y: 0 };

describe('the board functions', () => {
  test('a blank board is 10 by 20, with rows of its own', () => {
    const board = createBlankBoard();
    expect(visibleRows(board)).toEqual(new Array(20).fill('..........'));
    expect(new Set(board).size).toBe(20);
    expect(createBlankBoard(40)).toHaveLength(40);
  });

  test.each([
    [0, 0, undefined, true],
    [9, 19, undefined, true],
    [10, 0, undefined, false],
    [0, -1, undefined, false],
    [-1, 0, undefined, false],
    [0, 20, undefined, false],
    [0, 39, 40, true],
  ])('isOnBoard(%i, %i, %s) is %s', (x, y, height, expected) => {
    expect(isOnBoard(x, y, height)).toBe(expected);
  });

  test('a line is complete with no empty cell', () => {
    const board = boardOf('IIIIGGTTTZ', 'IIIIGGTTT.');
    expect([0, 1, 2].map((y) => isLineComplete(board, y))).toEqual([true, false, false]);
  });

  test('complete lines go in place, next to each other or not', () => {
    const board = boardOf('T.........', 'GGGGGGGGGG', '.S........', 'GGGGGGGGGG', 'IIIIIIIIII');
    expect(removeCompleteLines(board)).toBe(3);
    expect(visibleRows(board)).toEqual([...new Array(3).fill('..........'), 'T.........', '.S........']);
    expect(new Set(board).size).toBe(5);
  });

  test('a new piece is centred at the top, in any shape, rotation and colour', () => {
    const random = createRandom('pieces');
    const pieces = Array.from({ length: 3000 }, () => createPiece(random));
    expect(new Set(pieces.map(({ shape, rotation, colour }) => shape + rotation + colour)).size).toBe(
      7 * 4 * 7,
    );
    expect(pieces.every(({ shape, x, y }) => y === 0 && x === (shape === 'O' ? 4 : 3))).toBe(true);
    expect(pieces.every((piece) => isValidPosition(createBlankBoard(), piece))).toBe(true);
  });

  test.each([
    [0, 0, true],
    [7, 1, true],
    [-1, 0, false],
    [8, 0, false],
    [0, -1, false],
    [0, 2, false],
    [2, 1, false],
  ])('isValidPosition at an offset of %i, %i is %s', (dx, dy, expected) => {
    expect(isValidPosition(boardOf('..........', '..........', '....G.....'), T, dx, dy)).toBe(expected);
  });

  test('a piece is written in its colour', () => {
    const board = createBlankBoard(2);
    addToBoard(board, T);
    expect(visibleRows(board)).toEqual(['.Z........', 'ZZZ.......']);
  });
});

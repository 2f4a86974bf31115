import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../../src/engine/random.js';
import {
  createBoard,
  isSorted,
  rotateDown,
  rotateLeft,
  rotateRight,
  rotateUp,
} from '../../../../src/games/sixteen/engine/board.js';
import { shuffleBoard } from '../../../../src/games/sixteen/engine/deal.js';
import { checkBoard, isOddPermutation } from '../../../../src/games/sixteen/engine/tiles.js';
import { problemOf } from '../../../support/results.js';
import { boardsByDistance } from './distances.js';

describe('the board functions', () => {
  it('creates a sorted board, rows first', () => {
    expect(JSON.stringify(createBoard(2, 3))).toBe('[[1,2,3],[4,5,6]]');
    expect(isSorted(createBoard(9, 2))).toBe(true);
  });

  it.each([1, 10, 2.5, Number.NaN])('refuses a side of %s', (side) => {
    expect(() => createBoard(side, 4)).toThrow(RangeError);
    expect(() => createBoard(4, side)).toThrow(RangeError);
  });

  it.each([
    [rotateLeft, '1,2,3 5,6,4 7,8,9'],
    [rotateRight, '1,2,3 6,4,5 7,8,9'],
    [rotateUp, '1,5,3 4,8,6 7,2,9'],
    [rotateDown, '1,8,3 4,2,6 7,5,9'],
  ])('%o rotates in place, and refuses a bad index', (rotate, expected) => {
    const board = createBoard(3, 3);
    for (const index of [-1, 3, 0.5, Number.NaN]) expect(rotate(board, index)).toBe(false);
    expect(isSorted(board)).toBe(true);
    expect(rotate(board, 1)).toBe(true);
    expect(board.join(' ')).toBe(expected);
    expect(isSorted(board)).toBe(false);
  });

  it.each([
    [2, 2, [1, 4, 10, 8, 1]],
    [2, 3, [1, 7, 31, 115, 274, 253, 36, 3]],
    [3, 3, [1, 12, 96, 736, 5208, 28674, 89497, 54741, 2475]],
  ])('reaches the known number of %i by %i boards at each distance', (rows, cols, counts) => {
    expect(boardsByDistance(rows, cols).map((layer) => layer.length)).toEqual(counts);
  });
});

describe('shuffleBoard', () => {
  const random = createRandom('shuffle');
  const shuffledBoard = (rows, cols, moves) => {
    const board = createBoard(rows, cols);
    shuffleBoard(board, random, moves);
    return board;
  };

  it('reaches every 2 by 2 board about equally often', () => {
    const counts = new Map();
    for (let deal = 0; deal < 1200; deal++) {
      const key = shuffledBoard(2, 2).join();
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(counts.size).toBe(24);
    expect(Math.min(...counts.values())).toBeGreaterThan(25);
  });

  it('reaches both parities unless both sides are odd', () => {
    const parities = (side) =>
      new Set(Array.from({ length: 20 }, () => isOddPermutation(shuffledBoard(side, side).flat())));
    expect(parities(4)).toEqual(new Set([true, false]));
    expect(parities(5)).toEqual(new Set([false]));
  });

  it('plays the number of rotations asked for, none cancelling', () => {
    const twoAway = boardsByDistance(4, 5, 2)[2].map(String);
    for (let deal = 0; deal < 50; deal++) expect(twoAway).toContain(String(shuffledBoard(4, 5, 2)));
    expect(isSorted(shuffledBoard(4, 5, 0))).toBe(true);
  });

  it.each([-1, 1.5, 100_001, Number.POSITIVE_INFINITY])('refuses %s rotations', (moves) => {
    expect(() => shuffledBoard(3, 3, moves)).toThrow(RangeError);
  });
});

describe('checkBoard', () => {
  it.each([
    ['null', 'notABoard'],
    ['[1,2,3,4]', 'notABoard'],
    ['[[1,2],[3]]', 'notABoard'],
    ['[]', 'badSide'],
    ['[[1],[2]]', 'badSide'],
    ['[[1,2],[3,"4"]]', 'notATile'],
    ['[[1,2],[3,[4]]]', 'notATile'],
    ['[[1,2],[3,3]]', 'repeatedTile'],
    ['[[2,1,3],[4,5,6],[7,8,9]]', 'unsolvable'],
  ])('refuses %s as %s', (json, code) => {
    expect(problemOf(checkBoard(JSON.parse(json))).code).toBe(code);
  });
});

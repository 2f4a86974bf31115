import { expect, test } from 'vitest';
import { cellAt, mirrored, positionAhead, withCells } from '../../../../src/games/tetris/engine/position.js';
import { play, start } from './games.js';

test('a mirror turns the rows round, and swaps J with L and S with Z', () => {
  expect(mirrored({ field: ['J.....SS..', 'JJJG.SS.TI'], queue: 'IJLOSTZ', hold: 'Z' })).toEqual({
    field: ['..ZZ.....L', 'IT.ZZ.GLLL'],
    queue: 'ILJOZTS',
    hold: 'S',
  });
});

test('a field grows to a painted cell, and shrinks when it is erased', () => {
  const field = withCells(['GG........'], [[9, 2]], 'T');
  expect(field).toEqual(['.........T', '..........', 'GG........']);
  expect([cellAt(field, [9, 2]), cellAt(field, [0, 0]), cellAt(field, [0, 5])]).toEqual(['T', 'G', '.']);
  expect(withCells(field, [[9, 2]], '.')).toEqual(['GG........']);
});

test.each(['zen', 'classic', 'nes'])('the pieces ahead in %s are those that would have come', (mode) => {
  let state = play(start({ mode }), 'drop');
  const { queue } = positionAhead(state, 9);
  let dealt = '';
  for (const move of 'wall-left wall-right down '.repeat(3).trim().split(' ')) {
    dealt += state.wells[0].piece.shape;
    state = play(state, `${move} drop`);
  }
  expect(queue.slice(0, 9)).toBe(dealt);
});

test('the pieces ahead end with a bag', () => {
  const state = play(start({ mode: 'zen' }), 'drop drop drop');
  expect([positionAhead(state).queue.length, positionAhead(state, 12).queue.length]).toEqual([11, 18]);
});

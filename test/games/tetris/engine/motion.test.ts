import { describe, expect, test } from 'vitest';
import { createBlankBoard } from '../../../../src/games/tetris/engine/board.js';
import { SRS_KICKS } from '../../../../src/games/tetris/engine/kicks.js';
import { ghostOf, turned } from '../../../../src/games/tetris/engine/motion.js';
import { pieceCells } from '../../../../src/games/tetris/engine/piece.js';
import { play, rows, stackOf, start, wellAfter } from './games.js';

describe('moving a piece', () => {
  test.each([
    ['I', ['...IIII...']],
    ['J', ['...J......', '...JJJ....']],
    ['L', ['.....L....', '...LLL....']],
    ['O', ['....OO....', '....OO....']],
    ['S', ['....SS....', '...SS.....']],
    ['T', ['....T.....', '...TTT....']],
    ['Z', ['...ZZ.....', '....ZZ....']],
  ])('%s appears flat side down, and drops one row into view', (queue, stack) => {
    expect(Math.max(...pieceCells(wellAfter({ queue }, '').piece).map(([, y]) => y))).toBe(20);
    expect(stackOf(wellAfter({ queue }, 'drop'))).toEqual(stack);
  });

  test('a piece that cannot drop stays where it appeared', () => {
    expect(wellAfter({ queue: 'T', field: rows(20, '....G.....') }, '').piece.y).toBe(18);
  });

  test.each([
    ['T', 'cw wall-left ccw', ['.T........', 'TTT.......']],
    ['I', 'cw wall-right cw', ['......IIII']],
    ['T', 'floor cw', ['...T......', '...TT.....', '...T......']],
    ['T', 'floor 180', ['...TTT....', '....T.....']],
    ['T', 'cw wall-left 180', ['.T........', 'TT........', '.T........']],
  ])('%s kicks with %s', (queue, moves, stack) => {
    expect(stackOf(wellAfter({ queue }, `${moves} drop`))).toEqual(stack);
  });

  test('a half turn kicks down from upside down', () => {
    const board = createBlankBoard(4);
    board[0][1] = 'G';
    const piece = { shape: 'T', rotation: 2, colour: 'T', x: 0, y: 0 };
    expect(turned(board, piece, 2, SRS_KICKS)).toEqual({ piece: { ...piece, rotation: 0, y: 1 }, kick: 2 });
  });

  test.each(['left', 'wall-left', 'auto-left', 'rush-left', 'down', 'floor', 'hold'])(
    'a blocked %s changes nothing',
    (move) => {
      const state = play(start(), 'hold wall-left floor');
      expect(play(state, move)).toBe(state);
    },
  );

  test('the ghost is where a drop locks', () => {
    const state = start({ field: ['....G.....'] });
    const { board, piece } = state.wells[0];
    expect(play(state, 'drop').wells[0].lastLock.cells).toEqual(pieceCells(ghostOf(board, piece)));
  });

  test('hold swaps once a piece, and the held piece starts again from the top', () => {
    const held = play(start({ queue: 'TIO' }), 'cw left hold');
    expect(held.wells[0]).toMatchObject({ piece: { shape: 'I' }, hold: { shape: 'T' }, isHoldUsed: true });
    const [back] = play(held, 'drop hold').wells;
    expect(back.piece).toEqual(wellAfter({ queue: 'T' }, '').piece);
    expect(back.hold.shape).toBe('O');
  });
});

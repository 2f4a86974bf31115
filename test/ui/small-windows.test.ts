import { expect, it } from 'vitest';
import { parseId } from '../../src/games/sixteen/engine/id.js';
import { wrapText } from '../../src/ui/draw/wrap.js';
import { playGame } from '../support/arcade.js';

it.each([23, 22, 21])('plays Tetris in %i rows, as under the status line of tmux', (rows) => {
  expect(playGame('tetris', {}, { size: [80, rows] }).press('left').moves).toBe('left');
});

it('keeps the hold in a narrow versus', () => {
  const arcade = playGame('tetris', { mode: 'versus' }, { size: [66, 24] });
  expect(arcade.screen).toContain(arcade.words.tetris.hold);
});

it('does not let a long ID cover the board', () => {
  const { screen } = playGame('sixteen', { rows: 9, cols: 9 }, { size: [40, 14] });
  expect(screen).toMatch(/^ *9 ◄/m);
  expect(screen).toContain('(f copy ID)');
});

it('wraps an ID so that its lines can be pasted back', () => {
  const tiles = Array.from({ length: 81 }, (_, index) => index + 1);
  for (let width = 20; width <= 80; width++) {
    expect(parseId(wrapText(`9x9:${tiles}`, width).join('\n')).value.tiles).toEqual(tiles);
  }
});

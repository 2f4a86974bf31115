import type { Canvas } from '../../../ui/draw/canvas.js';
import type { BoardPicture } from './board-picture.js';
import { columnLeft, type Layout } from './layout.js';
import { paintOpenFrame } from './round-board.js';
import { connect4Styles } from './styles.js';

/** The board with one character a disc, for a small terminal or one without block characters. */
export function paintLetterBoard(
  canvas: Canvas,
  layout: Layout,
  { cols, rows, discs, inHand }: BoardPicture,
): void {
  const { theme } = canvas;
  const { letters } = connect4Styles(theme);
  const { across, down, boardRow, boardRows } = layout;
  const xOf = (column: number): number => columnLeft(layout, cols, column) + ((across - 1) >> 1);
  const yOf = (row: number): number => boardRow + Math.round(((rows - row) * down) / 2) + (down >> 2);
  for (let column = 1; column <= cols; column++) {
    const line = { x: columnLeft(layout, cols, column) - 1, y: boardRow, width: 1, height: boardRows };
    if (across > 2) canvas.fill(line, '│', theme.faint);
    for (let row = 1; row <= rows; row++) canvas.put(xOf(column), yOf(row), '·', theme.faint);
  }
  paintOpenFrame(canvas, layout);
  for (const { column, row, side, role } of discs.filter((disc) => yOf(disc.row) >= boardRow)) {
    const { glyph, style } = letters[side];
    const brackets = { plain: '', faded: '', last: '()', winning: '[]' }[role];
    const shown = brackets && across > 2 ? `${brackets.charAt(0)}${glyph}${brackets.charAt(1)}` : glyph;
    canvas.text(
      xOf(column) - (shown.length >> 1),
      yOf(row),
      shown,
      role === 'winning' ? theme.selected : style,
    );
  }
  if (inHand) canvas.put(xOf(inHand.column), 0, letters[inHand.side].glyph, letters[inHand.side].style);
}

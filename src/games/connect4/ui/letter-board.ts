import type { Canvas } from '../../../ui/draw/canvas.js';
import { colourOfDisc, glyphOfDisc } from '../../../ui/figures/disc.js';
import { inkOn } from '../../../ui/figures/labels.js';
import type { Place, PlacedDisc } from '../../../ui/figures/slab-plan.js';
import { columnLeft, type Layout } from './layout.js';

const BRACKETS = { dot: '()', star: '[]' };

/** The board with one character a disc, for a small terminal or one without block characters. */
export function paintLetterBoard(
  canvas: Canvas,
  layout: Layout,
  discs: readonly PlacedDisc[],
  target: Place | undefined,
): void {
  const { theme } = canvas;
  const { cols, rows, across, down, body, face } = layout;
  const xOf = (column: number): number => columnLeft(layout, column) + ((across - 1) >> 1);
  const yOf = (row: number): number =>
    row === rows + 1 ? layout.hand : face.y + Math.round((rows - row) * down) + (down >> 1);
  for (let column = 1; column <= cols + 1; column++) {
    const line = { ...face, x: columnLeft(layout, column) - 1, width: 1 };
    if (across > 2 || column === 1 || column > cols) canvas.fill(line, '│', theme.faint);
    for (let row = 1; row <= rows && column <= cols; row++)
      canvas.put(xOf(column), yOf(row), '·', theme.faint);
  }
  canvas.text(0, face.y + face.height, `└${'─'.repeat(body.width - 2)}┘`, theme.faint);
  if (target) canvas.put(xOf(target.column), yOf(target.row), '▼', theme.accent);
  for (const { column, row, side, mark } of discs) {
    if (row < rows + 1 && yOf(row) < face.y) continue;
    const glyph = glyphOfDisc(theme, side);
    const shown = mark && across > 2 ? [...BRACKETS[mark]].join(glyph) : glyph;
    const fg = inkOn(theme, colourOfDisc(theme, side), theme.palette?.backdrop[1] ?? 0);
    const style = mark === 'star' ? theme.selected : theme.style({ fg });
    canvas.text(xOf(column) - (shown.length >> 1), yOf(row), shown, style);
  }
}

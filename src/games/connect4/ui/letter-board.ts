import type { Style } from '../../../terminal/cells.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Point } from '../../../ui/draw/geometry.js';
import { colourOfDisc, glyphOfDisc } from '../../../ui/figures/disc.js';
import { inkOn } from '../../../ui/figures/labels.js';
import type { Place, PlacedDisc } from '../../../ui/figures/slab-plan.js';
import { columnLeft, type Layout } from './layout.js';

const BRACKETS = { dot: '()', star: '[]' };

export function middleOfHole(layout: Layout, { column, row }: Place): Point {
  const { rows, across, down, face, hand } = layout;
  return {
    x: columnLeft(layout, column) + ((across - 1) >> 1),
    y: row === rows + 1 ? hand : face.y + Math.round((rows - row) * down) + (down >> 1),
  };
}

/** The board with one character a disc, for a small terminal or one without block characters. */
export function paintLetterBoard(
  canvas: Canvas,
  layout: Layout,
  discs: readonly PlacedDisc[],
  target: Place | undefined,
): void {
  const { theme } = canvas;
  const { cols, rows, across, body, face } = layout;
  const put = (place: Place, text: string, style: Style): void => {
    const { x, y } = middleOfHole(layout, place);
    if (place.row >= rows + 1 || y >= face.y) canvas.text(x - (text.length >> 1), y, text, style);
  };
  for (let column = 1; column <= cols + 1; column++) {
    const line = { ...face, x: columnLeft(layout, column) - 1, width: 1 };
    if (across > 2 || column === 1 || column > cols) canvas.fill(line, '│', theme.faint);
    for (let row = 1; row <= rows && column <= cols; row++) put({ column, row }, '·', theme.faint);
  }
  canvas.text(0, face.y + face.height, `└${'─'.repeat(body.width - 2)}┘`, theme.faint);
  if (target) put(target, '▼', theme.accent);
  for (const { column, row, side, mark } of discs) {
    const glyph = glyphOfDisc(theme, side);
    const shown = mark && across > 2 ? [...BRACKETS[mark]].join(glyph) : glyph;
    const fg = inkOn(theme, colourOfDisc(theme, side), theme.palette?.backdrop[1] ?? 0);
    const style = mark === 'star' ? theme.selected : theme.style({ fg });
    put({ column, row }, shown, style);
  }
}

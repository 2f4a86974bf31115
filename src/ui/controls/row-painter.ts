import { shorten } from '../../i18n/printable.js';
import type { Canvas } from '../draw/canvas.js';
import { drawSelection } from '../figures/grounds.js';
import type { Control, Row } from './rows.js';

export function paintRow(canvas: Canvas, row: Row, isSelected: boolean, select: () => void): void {
  const { theme, width } = canvas;
  const whole = { x: 0, y: 0, width, height: 1 };
  if (row.kind === 'line') {
    row.paint(canvas.region({ ...whole, x: 1, width: width - 2 }));
    return;
  }
  const selected = isSelected ? drawSelection(canvas, whole) : undefined;
  const valueTone = row.kind === 'choice' ? 'strong' : (row.kind === 'button' && row.tone) || 'dim';
  const [labelStyle, valueStyle] =
    selected !== undefined ? [selected, selected] : [theme.text, theme[valueTone]];
  const shown = valueText(row, width - row.label.length - 4, isSelected);
  canvas.text(1, 0, shorten(row.label, width - 2 - (shown ? shown.length + 1 : 0)), labelStyle);
  canvas.textBefore(width - 1, 0, shown, valueStyle);
  canvas.onMouse(whole, {
    press({ x }) {
      select();
      const valueStart = width - 1 - shown.length;
      if (row.kind === 'button') row.choose();
      else if (row.kind === 'choice' && x >= valueStart - 1) row.step(x <= valueStart + 1 ? -1 : 1);
    },
  });
}

function valueText(row: Control, room: number, isSelected: boolean): string {
  if (row.kind === 'button') return row.value ?? '';
  if (row.kind === 'choice') return `‹ ${shorten(row.value, room - 3)} ›`;
  const typed = isSelected ? `${row.value}_` : row.value || row.placeholder;
  return typed.length > room ? `…${typed.slice(typed.length - room + 1)}` : typed;
}

/** Arrows in the last column, where there is more above or below. */
export function paintScrollMarks(canvas: Canvas, scroll: number, rows: number): void {
  const { theme, width, height } = canvas;
  if (scroll > 0) canvas.put(width - 1, 0, '▲', theme.accent);
  if (scroll + height < rows) canvas.put(width - 1, height - 1, '▼', theme.accent);
}

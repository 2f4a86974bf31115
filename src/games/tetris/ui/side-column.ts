import { wrapText } from '../../../i18n/printable.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Status } from '../../../ui/message-line.js';
import type { Stat } from './stats.js';

/** A name and its value share a row from this width. */
const PAIR_WIDTH = 18;

/** Figures from row `top` down, and the name of the last clear under them, against the side nearest the well. */
export function paintSideColumn(
  canvas: Canvas,
  top: number,
  stats: readonly Stat[],
  callouts: readonly Status[],
  side: 'left' | 'right',
): void {
  const { theme, width } = canvas;
  const write = (y: number, text: string, style: number): void => {
    canvas.text(side === 'left' ? width - text.length : 0, y, text, style);
  };
  let y = top;
  for (const { label, value } of stats) {
    if (width >= PAIR_WIDTH) canvas.pair(y, label, value);
    else {
      write(y++, label, theme.dim);
      write(y, value, theme.strong);
    }
    y++;
  }
  const lines = callouts.flatMap(({ text, tone }) => wrapText(text, width).map((words) => ({ words, tone })));
  const first = Math.min(y + 2, Math.max(y, canvas.height - lines.length));
  for (const [index, { words, tone }] of lines.entries()) write(first + index, words, theme[tone]);
}

import type { Canvas } from '../draw/canvas.js';

/** Arrows in the last column, where there is more above or below. */
export function paintScrollMarks(canvas: Canvas, scroll: number, rows: number): void {
  const { theme, width, height } = canvas;
  if (scroll > 0) canvas.put(width - 1, 0, '▲', theme.accent);
  if (scroll + height < rows) canvas.put(width - 1, height - 1, '▼', theme.accent);
}

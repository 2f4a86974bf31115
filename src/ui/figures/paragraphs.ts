import { wrapText } from '../../i18n/printable.js';
import type { Canvas } from '../draw/canvas.js';
import type { Status } from '../message-line.js';

/** With a blank row between them. */
export function rowsOfParagraphs(paragraphs: readonly Status[], width: number): number {
  return paragraphs.reduce((rows, { text }) => rows + wrapText(text, width).length + 1, -1);
}

/** The blank rows go if the words would not fit. */
export function paintParagraphs(canvas: Canvas, paragraphs: readonly Status[]): void {
  const gap = Number(rowsOfParagraphs(paragraphs, canvas.width) <= canvas.height);
  let y = 0;
  for (const { text, tone } of paragraphs) y = canvas.paragraph(y, text, canvas.theme[tone]) + gap;
}

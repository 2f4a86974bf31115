import type { Canvas } from '../draw/canvas.js';
import { drawBigText, measureBigText, scaleToFit } from './big-text.js';
import { drawPanel } from './grounds.js';

interface Banner {
  /** In big letters, where there are any. */
  readonly sign: string;
  readonly lines: readonly string[];
  readonly scale: number;
  readonly width: number;
  /** How far down the canvas it is, from 0 to 1. */
  readonly middle: number;
}

/** A sign and a few words, over a board. */
export function drawBanner(canvas: Canvas, { sign, lines, scale, width, middle }: Banner): void {
  const { theme } = canvas;
  const colour = theme.colourOf('accent');
  const signRows = scaleToFit(sign, canvas, scale, theme) === scale ? measureBigText(sign, scale).height : 0;
  const top = 1 + signRows + (signRows > 0 && lines.length > 0 ? 1 : 0);
  const height = top + lines.length + 1;
  const y = Math.round(middle * canvas.height - height / 2);
  const banner = canvas.above().region({ x: (canvas.width - width) >> 1, y, width, height });
  drawPanel(banner, { area: banner.whole, edge: colour });
  if (signRows > 0)
    drawBigText(banner, {
      text: sign,
      at: { x: width >> 1, y: 1 },
      align: 'centre',
      scale,
      colour,
      isOptional: true,
    });
  for (const [index, line] of lines.entries())
    banner.centred(top + index, line, index === 0 ? theme.strong : theme.dim);
}

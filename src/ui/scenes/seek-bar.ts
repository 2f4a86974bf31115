import type { Canvas } from '../draw/canvas.js';
import type { Point } from '../draw/geometry.js';
import { drawMeter } from '../figures/graphs.js';
import { drawSelection } from '../figures/grounds.js';

export interface SeekBar {
  readonly title: string;
  readonly isPlaying: boolean;
  readonly position: string;
  /** These go from 0 at the start of the game to 1 at its end. */
  readonly share: number;
  readonly marks: readonly number[];
  seek(share: number): void;
}

export function paintSeekBar(
  canvas: Canvas,
  { title, isPlaying, position, share, marks, seek }: SeekBar,
): void {
  const { theme } = canvas;
  const afterTitle =
    canvas.text(1, 0, title, drawSelection(canvas, { x: 0, y: 0, width: title.length + 2, height: 1 })) + 1;
  const left = canvas.text(afterTitle + 1, 0, isPlaying ? '► ' : '║ ', theme.accent);
  canvas.textBefore(canvas.width - 1, 0, position, theme.text);
  const span = canvas.width - left - position.length - 3;
  if (span < 2) return;
  const columnOf = (point: number): number => left + Math.round(point * span);
  drawMeter(canvas, {
    area: { x: left, y: 0, width: span + 1, height: 1 },
    share: (columnOf(share) - left + 0.4) / (span + 1),
    colour: theme.colourOf('accent'),
  });
  for (const mark of marks) canvas.put(columnOf(mark), 0, '×', theme.bad);
  canvas.put(columnOf(share), 0, '●', marks.includes(share) ? theme.bad : theme.strong);
  const follow = ({ x }: Point): void => seek(x / span);
  canvas.onMouse({ x: left, y: 0, width: span + 1, height: 1 }, { press: follow, drag: follow });
}

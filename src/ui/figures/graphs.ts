import { clamp, range } from '../../engine/numbers.js';
import type { Rgb } from '../../terminal/colours.js';
import type { Sprite } from '../../terminal/sprite.js';
import { figure, LEVELS } from '../draw/canvas.js';
import { along, mix, shade } from '../draw/colour.js';
import { cover, length } from '../draw/distance.js';
import type { Rect } from '../draw/geometry.js';
import { pillOf } from './grounds.js';

export interface Meter {
  /** One row. */
  readonly area: Rect;
  /** From 0 to 1. */
  readonly share: number;
  readonly colour: Rgb;
}

/** How far along something is. */
export const drawMeter = figure<Meter>({
  cells(canvas, { area, share, colour }) {
    const { theme } = canvas;
    const done = Math.round(clamp(share, 0, 1) * area.width);
    canvas.fill(area, theme.hasShades && !theme.needsShapes ? '━' : '─', theme.faint);
    canvas.fill({ ...area, width: done }, '━', theme.style({ fg: colour, bold: !theme.palette }));
  },
  pixels(canvas, { area, share, colour }, cell, palette) {
    const width = area.width * cell.width;
    const height = Math.ceil(cell.height / 4);
    const track = (ink: Rgb): Sprite => pillOf('meter', ink, { width, height }, height / 2);
    const y = (cell.height - height) / 2;
    const inside = canvas.region(area);
    inside.place(
      track(palette.isStark ? shade(palette.line, -0.7) : palette.line),
      { x: 0, y },
      LEVELS.board,
    );
    // The same sprite slides in from the left, so that no share needs one of its own.
    inside.place(track(colour), { x: (clamp(share, 0, 1) - 1) * width, y }, LEVELS.board + 1, {
      isClipped: true,
    });
  },
});

export interface Chart {
  readonly area: Rect;
  /** From left to right, each from 0 to 1. They are spread over the width. */
  readonly values: readonly number[];
}

const EIGHTHS = ' ▁▂▃▄▅▆▇█';

/** Eases from each value to the next. */
function valueAt(values: readonly number[], share: number): number {
  const place = clamp(share, 0, 1) * (values.length - 1);
  const [from = 0, to = from] = values.slice(Math.floor(place));
  return from + ((to - from) * (1 - Math.cos(Math.PI * (place % 1)))) / 2;
}

/** A curve with the area under it filled. */
export const drawChart = figure<Chart>({
  cells(canvas, { area, values }) {
    const { theme } = canvas;
    const ends = [theme.colourOf('purple'), theme.colourOf('accent')];
    for (let x = 0; x < area.width; x++) {
      const across = x / Math.max(1, area.width - 1);
      const eighths = 1 + Math.round(valueAt(values, across) * (8 * area.height - 1));
      for (let row = 0; 8 * row < eighths; row++) {
        const y = area.y + area.height - 1 - row;
        const bright = along(ends, theme.hasBlends ? across : 1);
        const ground = canvas.backgroundAt(area.x + x, y);
        const fg =
          theme.hasBlends && ground !== undefined
            ? mix(ground, bright, 0.55 + (0.45 * (row + 1)) / area.height)
            : bright;
        const glyph = EIGHTHS.charAt(Math.min(8, eighths - 8 * row));
        canvas.put(area.x + x, y, glyph, theme.style({ fg, bg: glyph === '█' ? fg : undefined }));
      }
    }
  },
  pixels(canvas, { area, values }, cell, palette) {
    const [width, height] = [area.width * cell.width, area.height * cell.height];
    const thickness = cell.height / 12;
    const ends = [palette.hues.purple, palette.accent];
    let tops: number[] | undefined;
    const chart: Sprite = {
      key: `chart ${ends} ${values}`,
      width,
      height,
      shade(pixel, x, y) {
        tops ??= range(0, width).map(
          (across) => 2 * thickness + (1 - valueAt(values, across / width)) * (height - 4 * thickness),
        );
        const [top = 0, next = top] = [tops[Math.floor(x)], tops[Math.ceil(x)]];
        const colour = along(ends, x / width);
        pixel.over(colour, 0.45 * cover(top - y) * (1 - y / height));
        pixel.over(colour, cover(Math.abs(y - top) / length(1, next - top) - thickness));
      },
    };
    canvas.place(chart, { x: area.x * cell.width, y: area.y * cell.height }, LEVELS.board, {
      isOptional: true,
    });
  },
});

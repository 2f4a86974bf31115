import type { Rgb } from '../../terminal/colours.js';
import type { Sprite } from '../../terminal/sprite.js';
import { figure, LEVELS } from '../draw/canvas.js';
import { cover, toRoundedBox } from '../draw/distance.js';
import type { Point } from '../draw/geometry.js';
import { HalfBlocks } from './half-blocks.js';

export interface Mosaic {
  readonly at: Point;
  /** Row by row. */
  readonly colours: readonly Rgb[];
  readonly cols: number;
  /** Of each square, in columns and in half rows. */
  readonly side: number;
}

/** A small picture of coloured squares. It needs colour and block glyphs. */
export const drawMosaic = figure<Mosaic>({
  cells(canvas, { at, colours, cols, side }) {
    const height = Math.ceil(((colours.length / cols) * side) / 2);
    const dots = new HalfBlocks(canvas.region({ ...at, width: cols * side, height }));
    for (const [place, colour] of colours.entries()) {
      dots.fill(
        { x: (place % cols) * side, y: Math.floor(place / cols) * side, width: side, height: side },
        colour,
      );
    }
    dots.paint();
  },
  pixels(canvas, { at, colours, cols, side }, cell) {
    const step = Math.floor(side * Math.min(cell.width, cell.height / 2));
    const square = step - Math.max(1, Math.round(step / 10));
    const picture: Sprite = {
      key: `mosaic ${colours}`,
      width: cols * step,
      height: (colours.length / cols) * step,
      shade: (pixel, x, y) =>
        pixel.over(
          colours[Math.floor(y / step) * cols + Math.floor(x / step)] as Rgb,
          cover(toRoundedBox((x % step) - square / 2, (y % step) - square / 2, square, square, square / 5)),
        ),
    };
    canvas.place(picture, { x: at.x * cell.width, y: at.y * cell.height }, LEVELS.board, {
      isOptional: true,
    });
  },
});

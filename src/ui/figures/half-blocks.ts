import type { Style } from '../../terminal/cells.js';
import type { Rgb } from '../../terminal/colours.js';
import type { Canvas } from '../draw/canvas.js';
import type { Rect } from '../draw/geometry.js';
import { memo, perTheme } from '../draw/theme.js';

const CLEAR = -1;

const knownStyles = perTheme(() => memo<Style>());

/** A picture in square dots, two to a cell, over the whole of a canvas. Areas are in columns and half rows. */
export class HalfBlocks {
  readonly #canvas: Canvas;
  readonly #dots: Int32Array;

  constructor(canvas: Canvas) {
    this.#canvas = canvas;
    this.#dots = new Int32Array(2 * canvas.width * canvas.height).fill(CLEAR);
  }

  fill({ x, y, width, height }: Rect, colour: Rgb): void {
    const across = this.#canvas.width;
    const [left, right] = [Math.max(0, x), Math.min(x + width, across)];
    for (let row = Math.max(0, y); row < y + height && left < right; row++) {
      this.#dots.fill(colour, row * across + left, row * across + right);
    }
  }

  /** Where no dot is set, what is on the canvas shows through. */
  paint(): void {
    const canvas = this.#canvas;
    const { theme, width, height } = canvas;
    const styleOf = (fg: Rgb, bg: Rgb): Style =>
      knownStyles(theme)(`${fg} ${bg}`, () => theme.style({ fg, bg: bg === CLEAR ? undefined : bg }));
    for (let y = 0; y < height; y++) {
      let [top, bottom, glyph, style] = [CLEAR, CLEAR, '', 0];
      for (let x = 0; x < width; x++) {
        const [upper, lower] = [
          this.#dots[2 * y * width + x] as Rgb,
          this.#dots[(2 * y + 1) * width + x] as Rgb,
        ];
        if (upper === CLEAR && lower === CLEAR) continue;
        if (upper !== top || lower !== bottom) {
          [top, bottom] = [upper, lower];
          // A font's upper block often leaves a hairline above it, so the lower one is used where it can be.
          glyph = top === bottom ? ' ' : bottom === CLEAR ? '▀' : '▄';
          style = bottom === CLEAR ? styleOf(top, bottom) : styleOf(bottom, top);
        }
        canvas.put(x, y, glyph, style);
      }
    }
  }
}

import { type Style, style } from '../../terminal/cells.js';
import type { Canvas } from './canvas.js';
import type { Point, Rect, Size } from './geometry.js';

/** What a pixel is made of. `glyph` fills a cell whose two pixels agree, repeating if it is longer than one. */
export interface Ink {
  readonly colour: number | undefined;
  readonly glyph: string;
  readonly style: Style;
}

export const BLANK: Ink = { colour: undefined, glyph: ' ', style: style({}) };

/** A flat colour. The glyph cannot be seen on screen, but it is there for anyone who copies the text. */
export function flatInk(colour: number | undefined, glyph = ' '): Ink {
  return { colour, glyph, style: style({ fg: glyph === ' ' ? undefined : colour, bg: colour }) };
}

export function glyphInk(glyph: string, glyphStyle: Style = BLANK.style): Ink {
  return { colour: undefined, glyph, style: glyphStyle };
}

/** A picture in square pixels, two to a cell, so that boards can grow and move in half-row steps. */
export class Pixels implements Size {
  readonly width: number;
  readonly height: number;
  readonly #inks: Ink[];

  /** `rows` is in cells, and everything else in pixels. */
  constructor(width: number, rows: number, ground: Ink) {
    this.width = width;
    this.height = 2 * rows;
    this.#inks = new Array(width * this.height).fill(ground);
  }

  fill({ x, y, width, height }: Rect, ink: Ink): void {
    const left = Math.max(0, x);
    const right = Math.min(x + width, this.width);
    for (let row = Math.max(0, y); row < Math.min(y + height, this.height) && left < right; row++) {
      this.#inks.fill(ink, row * this.width + left, row * this.width + right);
    }
  }

  get(x: number, y: number): Ink | undefined {
    return this.#inks[y * this.width + x];
  }

  set(x: number, y: number, ink: Ink): void {
    if (x >= 0 && x < this.width && y >= 0 && y < this.height) this.#inks[y * this.width + x] = ink;
  }

  paint(canvas: Canvas, at: Point): void {
    for (let row = 0; row < this.height / 2; row++) {
      for (let x = 0; x < this.width; x++) {
        const top = this.#inks[2 * row * this.width + x] as Ink;
        const bottom = this.#inks[(2 * row + 1) * this.width + x] as Ink;
        const ink = top === bottom ? top : mix(top, bottom, canvas.theme.unicode);
        canvas.put(at.x + x, at.y + row, ink.glyph.charAt(x % ink.glyph.length), ink.style);
      }
    }
  }
}

function mix(top: Ink, bottom: Ink, hasHalfBlocks: boolean): Ink {
  const isEmpty = (ink: Ink): boolean => ink.glyph.startsWith(' ');
  const [shown, other, half] = isEmpty(top) ? [bottom, top, '▄'] : [top, bottom, '▀'];
  if (!hasHalfBlocks) return shown;
  if (shown.colour !== undefined && other.colour !== undefined) {
    return glyphInk(half, style({ fg: shown.colour, bg: other.colour }));
  }
  return isEmpty(other) && shown.glyph === '█' ? glyphInk(half, shown.style) : shown;
}

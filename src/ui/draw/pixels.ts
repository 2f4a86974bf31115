import { type Style, style } from '../../terminal/cells.js';
import type { Canvas } from './canvas.js';
import type { Point, Rect, Size } from './geometry.js';

/** What a pixel is made of. `glyph` fills a cell whose pixels all agree, repeating if it is longer than one. */
export interface Ink {
  readonly colour: number | undefined;
  readonly glyph: string;
  readonly style: Style;
}

export const BLANK: Ink = { colour: undefined, glyph: ' ', style: style({}) };

/** Indexed by the quarters that are inked: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

/** A flat colour. The glyph cannot be seen on screen, but it is there for anyone who copies the text. */
export function flatInk(colour: number | undefined, glyph = ' '): Ink {
  return { colour, glyph, style: style({ fg: glyph === ' ' ? undefined : colour, bg: colour }) };
}

export function glyphInk(glyph: string, glyphStyle: Style = BLANK.style): Ink {
  return { colour: undefined, glyph, style: glyphStyle };
}

/**
 * A picture finer than the terminal's cells, so that boards can grow and move in half-row steps.
 * A cell is two pixels tall, and one wide for square pixels or two for curves.
 */
export class Pixels implements Size {
  readonly width: number;
  readonly height: number;
  readonly #perColumn: 1 | 2;
  readonly #inks: Ink[];

  /** The size is in cells, and everything else in pixels. */
  constructor(columns: number, rows: number, ground: Ink, perColumn: 1 | 2 = 1) {
    this.width = columns * perColumn;
    this.height = 2 * rows;
    this.#perColumn = perColumn;
    this.#inks = new Array(this.width * this.height).fill(ground);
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
    const { width } = this;
    const inks = this.#inks;
    const right = this.#perColumn - 1;
    for (let row = 0; row < this.height / 2; row++) {
      for (let column = 0; column < width / this.#perColumn; column++) {
        const top = 2 * row * width + column * this.#perColumn;
        const bottom = top + width;
        const first = inks[top] as Ink;
        const isFlat =
          first === inks[bottom] && first === inks[top + right] && first === inks[bottom + right];
        const ink = isFlat
          ? first
          : mix(
              [first, inks[top + right], inks[bottom], inks[bottom + right]] as Ink[],
              canvas.theme.unicode,
            );
        canvas.put(at.x + column, at.y + row, ink.glyph.charAt(column % ink.glyph.length), ink.style);
      }
    }
  }
}

/** A cell shows two inks at most: the first that is not empty, over whichever else covers most. */
function mix(quarters: readonly Ink[], hasBlocks: boolean): Ink {
  const isEmpty = (ink: Ink): boolean => ink.glyph.startsWith(' ');
  const front = quarters.find((ink) => !isEmpty(ink)) ?? (quarters[0] as Ink);
  if (!hasBlocks) return front;
  const others = quarters.filter((ink) => ink !== front);
  const back = others.find((ink, index) => others.includes(ink, index + 1)) ?? (others[0] as Ink);
  const glyph = QUADRANTS.charAt(
    quarters.reduce((bits, ink, index) => bits + (ink === front ? 1 << index : 0), 0),
  );
  if (front.colour !== undefined && back.colour !== undefined)
    return glyphInk(glyph, style({ fg: front.colour, bg: back.colour }));
  return isEmpty(back) && front.glyph === '█' ? glyphInk(glyph, front.style) : front;
}

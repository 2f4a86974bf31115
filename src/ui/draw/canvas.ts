import { shorten, toAscii, wrapText } from '../../i18n/printable.js';
import { type Cells, layer, type Style } from '../../terminal/cells.js';
import type { Point, Rect, Size } from './geometry.js';
import type { Theme } from './theme.js';

/** Gets a point relative to the area that was pressed. */
interface MouseHandler {
  press(point: Point): void;
  /** Follows the pointer, outside the area too, until the button is let go. */
  drag?(point: Point): void;
}

/** Something that can be clicked, in the coordinates of its widget. */
export interface Hotspot {
  readonly area: Rect;
  readonly handler: MouseHandler;
}

/** Corners clockwise from the top left, then the horizontal and vertical strokes. */
export const ROUND_FRAME = '╭╮╯╰─│';
export const DOUBLE_FRAME = '╔╗╝╚═║';

/** A clipped rectangle of cells to paint on. What is painted keeps the canvas's ground unless it brings its own. */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  readonly theme: Theme;
  readonly #cells: Cells;
  readonly #hotspots: Hotspot[];
  readonly #origin: Point;
  readonly #ground: Style;

  constructor(cells: Cells, theme: Theme, hotspots: Hotspot[], area: Rect, ground: Style) {
    this.#cells = cells;
    this.theme = theme;
    this.#hotspots = hotspots;
    this.#origin = area;
    this.#ground = ground;
    this.width = area.width;
    this.height = area.height;
  }

  /** A part of this canvas, with its own origin. Given a ground, it is filled with it. */
  region(area: Rect, ground?: Style): Canvas {
    const inside = {
      x: this.#origin.x + area.x,
      y: this.#origin.y + area.y,
      width: Math.max(0, Math.min(area.width, this.width - area.x)),
      height: Math.max(0, Math.min(area.height, this.height - area.y)),
    };
    const region = new Canvas(this.#cells, this.theme, this.#hotspots, inside, ground ?? this.#ground);
    if (ground !== undefined) region.clear();
    return region;
  }

  clear(): void {
    this.fill({ x: 0, y: 0, width: this.width, height: this.height }, ' ', this.#ground);
  }

  fill({ x, y, width, height }: Rect, character: string, style: Style): void {
    const glyph = this.theme.unicode ? character : toAscii(character);
    const layered = layer(style, this.#ground);
    const left = this.#origin.x + Math.max(0, x);
    const right = this.#origin.x + Math.min(x + width, this.width);
    const bottom = Math.min(y + height, this.height);
    for (let row = Math.max(0, y); row < bottom; row++) {
      this.#cells.fillRow(left, right, this.#origin.y + row, glyph, layered);
    }
  }

  put(x: number, y: number, character: string, style: Style): void {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return;
    const glyph = this.theme.unicode ? character : toAscii(character);
    this.#cells.put(this.#origin.x + x, this.#origin.y + y, glyph, layer(style, this.#ground));
  }

  /** Returns the column after the text. */
  text(x: number, y: number, text: string, style: Style = this.theme.text): number {
    let column = x;
    for (const character of text) this.put(column++, y, character, style);
    return column;
  }

  /** Text that ends just before the column `right`. */
  textBefore(right: number, y: number, text: string, style?: Style): void {
    this.text(right - text.length, y, text, style);
  }

  centred(y: number, text: string, style?: Style): void {
    this.text(Math.max(0, (this.width - text.length) >> 1), y, text, style);
  }

  /** A name on the left and its value on the right. */
  pair(y: number, name: string, value: string, valueStyle: Style = this.theme.strong): void {
    this.text(0, y, shorten(name, this.width - value.length - 1), this.theme.dim);
    this.textBefore(this.width, y, value, valueStyle);
  }

  /** Wraps text to the canvas, and returns the row after it. */
  paragraph(y: number, text: string, style?: Style): number {
    const lines = wrapText(text, this.width);
    for (const [index, line] of lines.entries()) this.text(0, y + index, line, style);
    return y + lines.length;
  }

  frame({ x, y, width, height }: Rect, style: Style, strokes = ROUND_FRAME): void {
    const stroke = (index: number): string => strokes.charAt(index);
    const across = stroke(4).repeat(Math.max(0, width - 2));
    this.text(x, y, `${stroke(0)}${across}${stroke(1)}`, style);
    this.text(x, y + height - 1, `${stroke(3)}${across}${stroke(2)}`, style);
    for (const side of [x, x + width - 1]) {
      this.fill({ x: side, y: y + 1, width: 1, height: height - 2 }, stroke(5), style);
    }
  }

  /** Makes an area clickable until the next paint, so the mouse always finds what the eye sees. */
  onMouse(area: Rect, handler: MouseHandler): void {
    this.#hotspots.push({
      area: { ...area, x: this.#origin.x + area.x, y: this.#origin.y + area.y },
      handler,
    });
  }
}

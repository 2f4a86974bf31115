import { SECOND_CELL, shorten, toAscii, wrapText } from '../../i18n/printable.js';
import type { Cells, Style } from '../../terminal/cells.js';
import { backgroundOf } from '../../terminal/cells.js';
import type { Rgb } from '../../terminal/colours.js';
import { DEFAULT_COLOUR, rgbOf } from '../../terminal/colours.js';
import type { Sprite } from '../../terminal/sprite.js';
import type { CellSize } from '../../terminal/sprite-layer.js';
import type { Point, Rect, Size } from './geometry.js';
import type { Palette } from './palettes.js';
import type { RetainedParts } from './retained.js';
import type { Theme } from './theme.js';

/** Gets a point relative to the area that was pressed. */
interface MouseHandler {
  press(point: Point): void;
  pressRight?(point: Point): void;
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

/** Where a sprite lies among the others of its canvas, from back to front. Each has room for one more just over it. */
export const LEVELS = {
  backdrop: 0,
  panel: 2,
  board: 4,
  behind: 6,
  piece: 8,
  front: 10,
  effect: 12,
} as const;
export const LEVELS_A_LAYER = 16;

export interface SpriteOptions {
  /** Cuts it off at this canvas's edges. Otherwise it may spill over them, as a glow does. */
  readonly isClipped?: boolean;
  /** For an effect: the frame does not wait for it to be drawn. */
  readonly isOptional?: boolean;
}

/** What a widget's canvases share. */
export interface Surface {
  readonly cells: Cells;
  readonly theme: Theme;
  readonly hotspots: Hotspot[];
  /** Without it, every part is painted afresh. */
  readonly parts?: RetainedParts<Hotspot> | undefined;
}

/**
 * A clipped rectangle of cells to paint on. What is painted keeps the background under it unless it brings its own.
 * A game paints text and figures. Only a figure asks whether the frame is in cells or in pixels.
 */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  readonly theme: Theme;
  readonly #surface: Surface;
  readonly #area: Rect;
  /** Every sprite of a higher layer lies over all those of a lower. */
  readonly #layer: number;

  constructor(surface: Surface, area: Rect, layer: number) {
    this.#surface = surface;
    this.theme = surface.theme;
    this.#area = area;
    this.#layer = layer;
    this.width = area.width;
    this.height = area.height;
  }

  get whole(): Rect {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  /** The size of a cell, if this frame is in pixels. */
  get cell(): CellSize | undefined {
    return this.#surface.cells.sprites?.cell;
  }

  /** A part of this canvas, with its own origin. */
  region(area: Rect): Canvas {
    const inside = {
      x: this.#area.x + area.x,
      y: this.#area.y + area.y,
      width: Math.max(0, Math.min(area.width, this.width - area.x)),
      height: Math.max(0, Math.min(area.height, this.height - area.y)),
    };
    return new Canvas(this.#surface, inside, this.#layer);
  }

  /** The same canvas, for what lies over all that is painted on this one: a banner, a result. */
  above(): Canvas {
    return new Canvas(this.#surface, this.#area, this.#layer + 1);
  }

  /** Paints, or repeats what the same call painted in the last frame. See `retained`. */
  retain<Spec>(paint: Painter<Spec>, spec: Spec): void {
    const { cells, theme, hotspots, parts } = this.#surface;
    const area = this.#area;
    const inputs = [paint, area.x, area.y, area.width, area.height, this.#layer, spec];
    if (!parts) paint(this, spec);
    else
      parts.paint(cells, hotspots, inputs, (target) =>
        paint(new Canvas({ cells: target, theme, hotspots, parts }, area, this.#layer), spec),
      );
  }

  /** Blanks an area, to a colour or else to the terminal's own background. */
  erase({ x, y, width, height }: Rect, colour?: Rgb): void {
    const blank = this.theme.style({ bg: colour });
    const left = this.#area.x + Math.max(0, x);
    const right = this.#area.x + Math.min(x + width, this.width);
    for (let row = Math.max(0, y); row < Math.min(y + height, this.height); row++) {
      this.#surface.cells.fillRow(left, right, this.#area.y + row, ' ', blank);
    }
  }

  fill({ x, y, width, height }: Rect, character: string, style: Style): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.put(column, row, character, style);
    }
  }

  put(x: number, y: number, character: string, style: Style): void {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return;
    const glyph = this.theme.unicode ? character : toAscii(character);
    this.#surface.cells.put(this.#area.x + x, this.#area.y + y, glyph, style);
  }

  /** What is painted there so far. */
  at(x: number, y: number): Readonly<[Style, string]> | undefined {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return undefined;
    return this.#surface.cells.at(this.#area.x + x, this.#area.y + y);
  }

  /** The colour behind a cell. Undefined for the terminal's own, as it is under a sprite. */
  backgroundAt(x: number, y: number): Rgb | undefined {
    const cell = this.at(x, y);
    return cell && backgroundOf(cell[0]) !== DEFAULT_COLOUR ? rgbOf(backgroundOf(cell[0])) : undefined;
  }

  /** Takes a cell for each unit of the text's length, so a player's own must be `inCells`. Returns the column after it. */
  text(x: number, y: number, text: string, style: Style = this.theme.text): number {
    let column = x;
    for (const character of text) {
      this.put(column++, y, character, style);
      if (character.length === 2) this.put(column++, y, SECOND_CELL, style);
    }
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
    this.#surface.hotspots.push({
      area: { ...area, x: this.#area.x + area.x, y: this.#area.y + area.y },
      handler,
    });
  }

  /** Shows a sprite with its top left corner so many pixels from this canvas's. */
  place(
    sprite: Sprite,
    at: Point,
    level: number,
    { isClipped, isOptional = false }: SpriteOptions = {},
  ): void {
    const { cells } = this.#surface;
    if (!cells.sprites) return;
    const { width: across, height: down } = cells.sprites.cell;
    const [x, y] = [(cells.left + this.#area.x) * across, (cells.top + this.#area.y) * down];
    const clip = isClipped
      ? { x, y, width: this.width * across, height: this.height * down }
      : {
          x: cells.left * across,
          y: cells.top * down,
          width: cells.width * across,
          height: cells.height * down,
        };
    cells.sprites.place(
      sprite,
      x + Math.round(at.x),
      y + Math.round(at.y),
      this.#layer * LEVELS_A_LAYER + level,
      clip,
      isOptional,
    );
  }

  /** Stretches a small, smooth sprite over an area of cells. */
  stretch(sprite: Sprite, area: Rect, level: number, { isOptional = false }: SpriteOptions = {}): void {
    const { cells } = this.#surface;
    const [x, y] = [Math.max(0, area.x), Math.max(0, area.y)];
    const box = {
      x: cells.left + this.#area.x + x,
      y: cells.top + this.#area.y + y,
      width: Math.min(area.x + area.width, this.width) - x,
      height: Math.min(area.y + area.height, this.height) - y,
    };
    cells.sprites?.stretch(sprite, box, this.#layer * LEVELS_A_LAYER + level, isOptional);
  }

  /** Has a sprite sent between frames, so that it is there when it is first placed. */
  expect(sprite: Sprite): void {
    this.#surface.cells.sprites?.expect(sprite);
  }
}

type Painter<Spec> = (canvas: Canvas, spec: Spec) => void;

/**
 * A painter that runs only when its spec, its place or the theme differs from the last frame's. It must go by nothing
 * else. Plain data in the spec is compared by value and the rest by identity, so none of it may be changed in place.
 */
export function retained<Spec>(paint: Painter<Spec>): Painter<Spec> {
  return (canvas, spec) => canvas.retain(paint, spec);
}

/** A thing that a scene can show, and how each of the two renderers draws it. */
export function figure<Spec>(renderers: {
  cells(canvas: Canvas, spec: Spec): void;
  /** A frame in pixels always has a palette. */
  pixels(canvas: Canvas, spec: Spec, cell: CellSize, palette: Palette): void;
}): Painter<Spec> {
  return (canvas, spec) => {
    const { cell, theme } = canvas;
    if (cell && theme.palette) renderers.pixels(canvas, spec, cell, theme.palette);
    else renderers.cells(canvas, spec);
  };
}

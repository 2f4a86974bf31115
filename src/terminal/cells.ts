import type { Colour } from './colours.js';
import { COLOUR_BITS, DEFAULT_COLOUR } from './colours.js';
import type { SpriteLayer } from './sprite-layer.js';

/** Flags, foreground and background, packed into the number that blessed keeps for a cell. */
export type Style = number;

export interface StyleSpec {
  /** Undefined is the terminal's default. */
  fg?: Colour;
  bg?: Colour;
  bold?: boolean;
  underline?: boolean;
  inverse?: boolean;
}

/** A rectangle to paint on, with its top left cell at 0, 0. */
export interface Cells {
  readonly width: number;
  readonly height: number;
  /** Present for a frame that is painted in pixels. */
  readonly sprites: SpriteLayer | undefined;
  /** Where the rectangle is on the screen. */
  readonly left: number;
  readonly top: number;
  /** What is painted so far. Undefined outside the rectangle. */
  at(x: number, y: number): Readonly<[Style, string]> | undefined;
  /**
   * Keeps the cell's background unless the style has one, and does nothing outside the rectangle.
   * A character that would not fill exactly one cell shows as `?`, unless it is wide and `SECOND_CELL` follows.
   */
  put(x: number, y: number, character: string, style: Style): void;
  /** Replaces the cells of a row, backgrounds too, from `left` up to but not including `right`. */
  fillRow(left: number, right: number, y: number, character: string, style: Style): void;
}

const COLOUR_MASK = 2 ** COLOUR_BITS - 1;
const FOREGROUND_SHIFT = COLOUR_BITS;

export const BOLD = 1 << (2 * COLOUR_BITS);
export const UNDERLINE = 2 << (2 * COLOUR_BITS);
export const INVERSE = 4 << (2 * COLOUR_BITS);

export function style({ fg, bg, bold, underline, inverse }: StyleSpec): Style {
  const flags = (bold ? BOLD : 0) | (underline ? UNDERLINE : 0) | (inverse ? INVERSE : 0);
  return (
    flags |
    (((fg ?? DEFAULT_COLOUR) & COLOUR_MASK) << FOREGROUND_SHIFT) |
    ((bg ?? DEFAULT_COLOUR) & COLOUR_MASK)
  );
}

/** `over`, taking the background of `under` if it has none. */
export function layer(over: Style, under: Style): Style {
  return backgroundOf(over) === DEFAULT_COLOUR ? (over & ~COLOUR_MASK) | backgroundOf(under) : over;
}

export function withoutBackground(packed: Style): Style {
  return (packed & ~COLOUR_MASK) | DEFAULT_COLOUR;
}

export function foregroundOf(packed: Style): Colour {
  return (packed >> FOREGROUND_SHIFT) & COLOUR_MASK;
}

export function backgroundOf(packed: Style): Colour {
  return packed & COLOUR_MASK;
}

export function flagsOf(packed: Style): number {
  return packed & (BOLD | UNDERLINE | INVERSE);
}

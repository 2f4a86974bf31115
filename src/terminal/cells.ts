/** blessed's packed attribute: nine bits each of flags, foreground and background. */
export type Style = number;

export interface StyleSpec {
  /** A palette number. Undefined is the terminal's default. */
  fg?: number;
  bg?: number;
  bold?: boolean;
  underline?: boolean;
  inverse?: boolean;
}

/** A rectangle to paint on, with its top left cell at 0, 0. */
export interface Cells {
  readonly width: number;
  readonly height: number;
  /** Does nothing outside the rectangle. A character that would not fill exactly one cell shows as `?`. */
  put(x: number, y: number, character: string, style: Style): void;
  /** As `put`, for the cells of a row from `left` up to but not including `right`. */
  fillRow(left: number, right: number, y: number, character: string, style: Style): void;
}

export const DEFAULT_COLOUR = 0x1ff;
export const BOLD = 1 << 18;
export const UNDERLINE = 2 << 18;
export const INVERSE = 8 << 18;

const COLOUR_MASK = 0x1ff;
const FOREGROUND_SHIFT = 9;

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

export function foregroundOf(packed: Style): number {
  return (packed >> FOREGROUND_SHIFT) & COLOUR_MASK;
}

export function backgroundOf(packed: Style): number {
  return packed & COLOUR_MASK;
}

export function flagsOf(packed: Style): number {
  return packed & (BOLD | UNDERLINE | INVERSE);
}

import { range } from '../../engine/numbers.js';
import type { Style } from '../../terminal/cells.js';
import { foregroundOf } from '../../terminal/cells.js';
import type { Colour, Rgb } from '../../terminal/colours.js';
import { rgbOf } from '../../terminal/colours.js';
import { mix, readable, shade } from '../draw/colour.js';
import type { Point } from '../draw/geometry.js';
import type { Hue, Palette } from '../draw/palettes.js';
import type { Theme } from '../draw/theme.js';
import { memo, perTheme } from '../draw/theme.js';

/** A column and a row, counted in blocks. */
export type Square = readonly [x: number, y: number];

export interface BlockLook {
  /** `live` is in the player's hands, `ghost` is where it would land, and `outline` is advice. `rubble` is dull. */
  readonly kind: 'solid' | 'rubble' | 'live' | 'ghost' | 'outline';
  readonly hue: Hue;
  /** A side, in columns or in half rows. An odd one needs shades, but for 1, which needs only Unicode. */
  readonly size: number;
  /** A flash, from 0 to `FULL_LIGHT`. */
  readonly light?: number;
}

export const FULL_LIGHT = 3;

export const whitenessOf = ({ light = 0 }: BlockLook): number => (0.7 * light) / FULL_LIGHT;

/** Grey would be lost beside rubble, so an outline without a hue is as bright as text. A thin yellow line is lost on white. */
export function outlineColourOf({ hue }: BlockLook, palette: Palette): Rgb {
  if (hue === 'grey') return palette.text;
  const colour = palette.hues[hue];
  return palette.isLight && !palette.isStark ? readable(shade(colour, -0.4), palette.well) : colour;
}

interface Mark {
  readonly glyph: string;
  readonly ink: Style;
}

/** Half a cell. It has one colour for each shade of a chessboard. */
interface Dot extends Point {
  readonly colours: readonly Colour[];
}

/** A block's colours, each from its left side at 0 to its right at 1. */
interface Tones {
  face(across: number, down: number): Rgb;
  top(across: number): Rgb;
  readonly foot: Rgb;
}

/** Rounding an edge to 256 colours would change its hue. These are the left and right edge for each body. */
const EDGES_AT_256 = new Map(
  [
    [44, 159, 87],
    [220, 230, 228],
    [135, 219, 177],
    [77, 194, 120],
    [203, 224, 210],
    [33, 153, 75],
    [208, 223, 215],
    [60, 146, 103],
  ]
    .map((numbers) => numbers.map(rgbOf))
    .map(([body, ...edges]) => [body, edges]),
);

const between = (from: number, to: number, share: number): number => from + (to - from) * share;
const keyOf = ({ kind, hue, size, light = 0 }: BlockLook): string => `${kind}${hue}${size}${light}`;

const stamps = perTheme(() => memo<(Point & Mark)[]>());
const dots = perTheme(() => memo<Dot[]>());

/** The cells of one block of an even size. */
export function stampOf(look: BlockLook, theme: Theme): readonly (Point & Mark)[] {
  return stamps(theme)(keyOf(look), () =>
    range(0, look.size / 2 - 1).flatMap((y) =>
      range(0, look.size - 1).map((x) => ({ x, y, ...markAt(look, theme, x, y) })),
    ),
  );
}

/** The half cells of one block of an odd size. */
export function dotsOf(look: BlockLook, theme: Theme): readonly Dot[] {
  return dots(theme)(keyOf(look), () =>
    range(0, look.size - 1).flatMap((y) =>
      range(0, look.size - 1).flatMap((x) => {
        const colours = dotAt(look, theme, x, y).map((fg) => foregroundOf(theme.style({ fg })));
        return colours.length > 0 ? [{ x, y, colours }] : [];
      }),
    ),
  );
}

function markAt(look: BlockLook, theme: Theme, x: number, y: number): Mark {
  const { kind, size } = look;
  const { palette, hasShades, needsShapes, unicode } = theme;
  const colour = palette?.hues[look.hue];
  const onGround = (glyph: string, fg: Rgb | undefined): Mark => ({
    glyph,
    ink: theme.style({ fg, bg: palette?.well, bold: kind === 'outline' }),
  });
  if (kind === 'outline')
    return onGround(
      unicode ? boxAt(size, x, y) : '()'.charAt(x % 2),
      palette && outlineColourOf(look, palette),
    );
  if (kind === 'ghost' && (!hasShades || needsShapes)) return onGround('░', colour);
  // With eight colours grey is also a piece's colour, so rubble is stippled instead of filled.
  const isStippled = unicode && colour === palette?.hues.orange;
  if (palette && kind === 'rubble' && !isStippled && (!hasShades || needsShapes)) {
    const bg = hasShades ? shade(colour as Rgb, whitenessOf(look)) : colour;
    const glyph = unicode ? rubbleAt(size, x, y) : flatGlyph(look, theme, x);
    return { glyph, ink: theme.style({ fg: palette.well, bg }) };
  }
  if (!palette || !hasShades) return { glyph: flatGlyph(look, theme, x), ink: theme.ink(look.hue) };
  const tones = tonesOf(look, theme, palette);
  const [across, last] = [x / (size - 1), size / 2 - 1];
  const face = tones.face(across, last && y / last);
  if (y === 0) return { glyph: '▇', ink: theme.style({ fg: face, bg: tones.top(across) }) };
  if (y === last && kind !== 'ghost') return { glyph: '▁', ink: theme.style({ fg: tones.foot, bg: face }) };
  return { glyph: '█', ink: theme.style({ fg: face, bg: face }) };
}

function flatGlyph({ kind, light }: BlockLook, { palette, unicode }: Theme, x: number): string {
  if (kind === 'live') return '█';
  if (!unicode) return light ? '#' : kind === 'rubble' ? '%' : '[]'.charAt(x % 2);
  if (kind === 'rubble') return light ? '█' : '▒';
  return Boolean(palette) === Boolean(light) ? '▓' : '█';
}

/** A mark in the middle of each block, so that they can be counted. */
function rubbleAt(size: number, x: number, y: number): string {
  if (size === 2) return '><'.charAt(x);
  const row = y === 0 ? '╲╱' : y === size / 2 - 1 ? '╱╲' : '  ';
  return row.charAt(x - size / 2 + 1) || ' ';
}

/** A frame round one block. */
function boxAt(size: number, x: number, y: number): string {
  if (size === 2) return '[]'.charAt(x);
  const row = y === 0 ? '┌─┐' : y === size / 2 - 1 ? '└─┘' : '│ │';
  return row.charAt(x === 0 ? 0 : x === size - 1 ? 2 : 1);
}

/** None where the ground shows through. */
function dotAt(look: BlockLook, theme: Theme, x: number, y: number): Rgb[] {
  const { kind, size } = look;
  const { palette } = theme;
  const colour = theme.colourOf(look.hue);
  if (!palette || !theme.hasShades) return [colour, colour];
  // One dot has no room for edges, so neighbours differ instead.
  if (size === 1) {
    const step = theme.hasBlends || kind === 'rubble' ? 0.14 : 0;
    return [step, -step / 2].map((amount) => shade(shade(colour, amount), whitenessOf(look)));
  }
  const isInside = Math.min(x, y) > 0 && Math.max(x, y) < size - 1;
  const isHollow = kind === 'outline' || (theme.needsShapes && (kind === 'ghost' || kind === 'rubble'));
  if (isInside && isHollow) return [];
  const tones = tonesOf(look, theme, palette);
  const across = x / (size - 1);
  const face = tones.face(across, y / (size - 1));
  const [upper, lower] = theme.hasBlends ? [0.45, 0.25] : [1, 0];
  const edged =
    y === 0 ? mix(face, tones.top(across), upper) : y === size - 1 ? mix(face, tones.foot, lower) : face;
  const dot =
    kind === 'outline' ? outlineColourOf(look, palette) : kind === 'ghost' && isHollow ? tones.top(0) : edged;
  return [dot, dot];
}

/** What text on a ghost stands on. */
export function ghostGroundOf(hue: Hue, theme: Theme): Rgb | undefined {
  const { palette, hasShades, needsShapes } = theme;
  if (!palette || !hasShades || needsShapes) return palette?.well;
  return tonesOf({ kind: 'ghost', hue, size: 2 }, theme, palette).face(0, 0);
}

function tonesOf(look: BlockLook, theme: Theme, palette: Palette): Tones {
  const { kind, size, light } = look;
  const colour = palette.hues[look.hue];
  if (kind === 'ghost') {
    const flat = palette.isLight ? shade(colour, 0.72) : shade(colour, -0.72);
    return {
      face: (across) => (theme.hasBlends ? mix(palette.well, colour, between(0.36, 0.28, across)) : flat),
      top: () => (theme.hasBlends ? mix(palette.well, colour, 0.8) : colour),
      foot: theme.hasBlends ? mix(palette.well, colour, 0.2) : flat,
    };
  }
  if (!theme.hasBlends) {
    const [left = shade(colour, 0.7), right = shade(colour, 0.4)] = EDGES_AT_256.get(colour) ?? [];
    const body = !light ? colour : light < FULL_LIGHT ? right : left;
    return { face: () => body, top: (across) => (across === 0 ? left : right), foot: shade(colour, -0.4) };
  }
  const tone = (amount: number): Rgb => shade(shade(colour, amount), whitenessOf(look));
  const shine = kind === 'rubble' ? 0.5 : 1;
  const isSmall = size === 2;
  return {
    face: (across, down) =>
      tone(isSmall ? between(0.06, -0.08, across) : between(0.18, -0.1, across) - 0.1 * down),
    top: (across) => tone(shine * (isSmall ? between(0.55, 0.3, across) : between(0.6, 0.39, across))),
    foot: tone(-0.55),
  };
}

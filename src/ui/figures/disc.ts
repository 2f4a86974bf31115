import { clamp } from '../../engine/numbers.js';
import type { Rgb } from '../../terminal/colours.js';
import type { Pixel, Sprite } from '../../terminal/sprite.js';
import type { Canvas } from '../draw/canvas.js';
import { BLACK, contrast, shade, WHITE } from '../draw/colour.js';
import { cover, glow, length, outline } from '../draw/distance.js';
import type { Point } from '../draw/geometry.js';
import type { Palette } from '../draw/palettes.js';
import type { Theme } from '../draw/theme.js';
import { memo } from '../draw/theme.js';
import { inkOn } from './labels.js';

export interface DiscLook {
  /** Which of the palette's two. The second is a ring where the theme needs shapes. */
  readonly side: 0 | 1;
  readonly mark?: 'dot' | 'star' | undefined;
}

/** A disc's inks are the star's, and then a face, a recess and a dot for each side. Those before them are for its ground. */
const MARK_INK = 4;
const faceInk = (side: number): number => MARK_INK + 1 + 3 * side;

/** As shares of the radius. */
const OPENING = 0.48;
const RECESS = 0.6;
const DIAMOND = 0.6;
const DOT = 0.27;

/** In columns. A smaller disc has too few cells for a recess. */
const DETAILED_RADIUS = 3.4;

export const isRing = (theme: Theme, { side }: DiscLook): boolean => side === 1 && theme.needsShapes;

export function colourOfDisc({ palette }: Theme, side: 0 | 1): Rgb {
  return palette?.discs[side] ?? WHITE;
}

/** For a disc of one character. */
export function glyphOfDisc(theme: Theme, side: 0 | 1): string {
  if (!theme.unicode) return 'XO'.charAt(side);
  return isRing(theme, { side }) ? '○' : '●';
}

/** White would be lost on a pale disc. A ring's dot lies on the hole. */
function colourOfDot(theme: Theme, side: 0 | 1): Rgb {
  const colour = colourOfDisc(theme, side);
  if (isRing(theme, { side }) || contrast(WHITE, colour) >= 2) return WHITE;
  return theme.hasShades ? shade(colour, -0.9) : BLACK;
}

export function colourOfInk(theme: Theme, ink: number): Rgb {
  if (ink === MARK_INK) return WHITE;
  const side = ink < faceInk(1) ? 0 : 1;
  const colour = colourOfDisc(theme, side);
  if (ink === faceInk(side)) return colour;
  return ink === faceInk(side) + 1 ? shade(colour, -0.2) : colourOfDot(theme, side);
}

/** Whether a disc's mark is a character, which looks better than a few blocks wherever it can be in the middle. */
export function hasGlyphMark(theme: Theme, radius: number, centre: Point): boolean {
  const isCentred = centre.x % 1 === 0.5 && centre.y % 1 === 0.5;
  return !theme.palette || radius < 2 || (isCentred && radius < DETAILED_RADIUS);
}

/** How far a point is from the middle of a disc or a hole. With half blocks alone, a small circle would be a plus sign. */
export function outlineOf({ palette, hasShades }: Theme, radius: number): (x: number, y: number) => number {
  return palette && !hasShades && radius < 2 ? toSquare : length;
}

const toSquare = (x: number, y: number): number => Math.max(Math.abs(x), Math.abs(y));

/** The ink at a point of a disc, if it has any there. Lengths are in columns, from its middle. */
export function discShape(
  theme: Theme,
  look: DiscLook,
  radius: number,
  showsMark: boolean,
): (x: number, y: number) => number | undefined {
  const { mark } = look;
  const face = faceInk(look.side);
  const opening = isRing(theme, look) ? OPENING * radius : 0;
  const recess = theme.hasShades && !opening && mark !== 'star' && radius >= DETAILED_RADIUS;
  // Without colour there is no white badge, so the whole disc changes.
  const toEdge = mark === 'star' && !theme.palette ? toSquare : outlineOf(theme, radius);
  const diamond = showsMark && mark === 'star' ? Math.max(1.5, DIAMOND * radius) : 0;
  // Between these two sizes a dot would come out as a bar.
  const dotRadius = radius < 4 && theme.hasShades ? 0.65 : Math.max(1.15, DOT * radius);
  const dot = showsMark && mark === 'dot' ? dotRadius : 0;
  return (x, y) => {
    const distance = length(x, y);
    if (toEdge(x, y) > radius) return undefined;
    if (distance < dot) return face + 2;
    if (Math.abs(x) + Math.abs(y) < diamond) return MARK_INK;
    if (distance < opening) return undefined;
    return recess && distance < RECESS * radius ? face + 1 : face;
  };
}

/** A mark as a character, in the cell at a disc's middle. */
export function putMark(canvas: Canvas, look: DiscLook, { x, y }: Point, radius: number): void {
  const { theme } = canvas;
  const { palette } = theme;
  const glyph = look.mark === 'star' ? '★' : '•';
  const colour = colourOfDisc(theme, look.side);
  const isOpen = isRing(theme, look);
  if (!palette) canvas.put(x, y, glyph, isOpen ? theme.strong : theme.selected);
  else if (look.mark === 'star') {
    const half = theme.style({ fg: WHITE, bg: colour });
    if (radius >= 2) canvas.text(x - 1, y, '▐ ▌', half);
    const [fg, bg] = isOpen ? [palette.text, palette.hole] : [inkOn(theme, colour, WHITE), WHITE];
    canvas.put(x, y, glyph, theme.style({ fg, bg }));
  } else if (isOpen) canvas.put(x, y, glyph, theme.style({ fg: palette.text, bg: palette.hole }));
  else {
    const fg = colourOfDot(theme, look.side);
    // A dark dot looks smaller than a light one.
    canvas.put(x, y, fg === WHITE ? glyph : '●', theme.style({ fg, bg: colour }));
  }
}

/** As shares of the radius, in pixels. */
const SPRITE_RECESS = 0.68;
const HALO = 0.45;

const sprites = memo<Sprite>();

/** A disc of so many pixels' radius, in the middle of its sprite. */
export function discSprite(theme: Theme, look: DiscLook, radius: number): Sprite {
  const colour = colourOfDisc(theme, look.side);
  const hasOpening = isRing(theme, look);
  const { hole } = theme.palette as Palette;
  const key = `disc ${colour} ${hole} ${look.side} ${look.mark} ${hasOpening} ${radius}`;
  return sprites(key, () => {
    const size = 2 * Math.ceil(look.mark === 'star' ? (1.06 + HALO) * radius : radius + 1);
    return {
      key,
      width: size,
      height: size,
      shade(pixel, left, top) {
        const [x, y] = [(left - size / 2) / radius, (top - size / 2) / radius];
        const distance = length(x, y);
        if (look.mark === 'star') pixel.over(shade(colour, 0.55), 0.85 * glow(distance - 1.04, HALO));
        if (distance > 1.2) return;
        shadeFace(pixel, colour, x, y, radius);
        if (hasOpening) {
          const inside = cover((distance - OPENING) * radius);
          // A winner lies over its own glow, which must not fill the opening.
          if (look.mark) pixel.over(hole, inside);
          else pixel.keep(1 - inside);
        } else if (look.side === 1 && look.mark !== 'star')
          pixel.over(shade(colour, -0.26), outline((distance - 0.34) * radius, 0.1 * radius));
        if (look.mark === 'dot') {
          if (!hasOpening) pixel.over(shade(colour, -0.4), 0.7 * cover((distance - 0.25) * radius));
          pixel.over(colourOfDot(theme, look.side), cover((distance - 0.2) * radius));
        }
        if (look.mark !== 'star') return;
        const star = toStar(x, y, hasOpening ? 0.44 : 0.54) * radius;
        if (!hasOpening) pixel.over(shade(colour, -0.5), 0.6 * glow(star, 0.2 * radius));
        pixel.over(WHITE, cover(star));
        pixel.over(WHITE, outline((distance - 1.05) * radius, 0.11 * radius));
      },
    };
  });
}

/** Lit from the upper left. The point is in radii from the middle. */
function shadeFace(pixel: Pixel, colour: Rgb, x: number, y: number, radius: number): void {
  const distance = length(x, y);
  const facing = -(0.6 * x + 0.8 * y) / (distance || 1);
  const bevel = clamp((distance - 0.84) / 0.16, 0, 1);
  const light = 0.02 - 0.1 * y + bevel * (0.4 * facing - 0.04);
  pixel.over(shade(colour, light), cover((distance - 1) * radius));
  const toRecess = (distance - SPRITE_RECESS) * radius;
  if (toRecess > 1) return;
  pixel.over(shade(colour, 0.12 * y - 0.1), cover(toRecess));
  pixel.over(shade(colour, -0.36 * facing - 0.04), outline(toRecess, 0.07 * radius));
}

const POINT_ANGLE = (2 * Math.PI) / 5;

/** To the nearest side of an upright five-pointed star. */
function toStar(x: number, y: number, reach: number): number {
  const turns = Math.atan2(x, -y) / POINT_ANGLE;
  const angle = Math.abs(turns - Math.round(turns)) * POINT_ANGLE;
  const [along, aside] = [length(x, y) * Math.cos(angle), length(x, y) * Math.sin(angle)];
  return (along - reach) * Math.sin(POINT_ANGLE / 4) + aside * Math.cos(POINT_ANGLE / 4);
}

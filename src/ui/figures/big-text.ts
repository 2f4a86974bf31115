import { range } from '../../engine/numbers.js';
import type { Style } from '../../terminal/cells.js';
import type { Rgb } from '../../terminal/colours.js';
import type { Sprite } from '../../terminal/sprite.js';
import { figure, LEVELS, retained } from '../draw/canvas.js';
import { along, shade } from '../draw/colour.js';
import { cover, glow } from '../draw/distance.js';
import type { Point, Size } from '../draw/geometry.js';
import { fits } from '../draw/geometry.js';
import type { Palette } from '../draw/palettes.js';
import type { Theme } from '../draw/theme.js';
import { memo } from '../draw/theme.js';
import { GRID_HEIGHT, gridWidth, type Letter, letterOf, STROKE, toStrokes } from './fonts.js';

export interface BigText {
  readonly text: string;
  /** The top left cell, or with `align` the top middle or the cell just past the top right. An accent goes in the row above. */
  readonly at: Point;
  readonly align?: 'centre' | 'right';
  /** 1 is three rows high, and 2 is five. */
  readonly scale: number;
  readonly colour: Rgb;
  /** By half a row, to share the air between the text above and the text below. */
  readonly isLowered?: boolean;
  /** One colour, with no gradient or glow: for a number on a tile. */
  readonly isFlat?: boolean;
  /** For a word that comes and goes: the frame does not wait for its sprites. */
  readonly isOptional?: boolean;
}

const DOT_ROWS = 5;
/** On the strokes' grid. */
const GLOW_REACH = 1.5;
const ACCENT_ROOM = 2.2;

const HALF_BLOCKS = ' ▀▄█';
const DIGITS = [...'0123456789'];

const lettersOf = (text: string): Letter[] => [...text].flatMap((character) => letterOf(character) ?? []);
const dotsAcross = ({ dots }: Letter): number => (dots[0] as string).length;

export function hasBigForm(text: string): boolean {
  return [...text].every(letterOf);
}

/** A mark between the thousands is so wide in big digits that it parts one number in two. */
export function withoutThousands(number: string): string {
  return number.replace(/[, ]/g, '');
}

export function hasAccent(text: string): boolean {
  return lettersOf(text).some(({ accent }) => accent);
}

/** In cells. It is the same for both renderers. */
export function measureBigText(text: string, scale: number): Size {
  let dots = -1;
  for (const character of text) {
    const letter = letterOf(character);
    if (letter) dots += dotsAcross(letter) + 1;
  }
  return { width: Math.max(0, dots) * scale, height: Math.ceil((DOT_ROWS * scale) / 2) };
}

/** The largest scale up to `most` at which a text fits, or 0 if it must be plain text. */
export function scaleToFit(text: string, room: Size, most: number, { unicode }: Theme): number {
  if (!unicode || !hasBigForm(text)) return 0;
  let scale = most;
  while (scale > 0 && !fits(measureBigText(text, scale), room)) scale--;
  return scale;
}

function leftOf({ text, at, align, scale }: BigText): number {
  const { width } = measureBigText(text, scale);
  return at.x - (align === 'right' ? width : align === 'centre' ? width >> 1 : 0);
}

/** From the top of a letter to its foot. */
function gradientOf({ colour, isFlat }: BigText, palette: Palette | undefined): Rgb[] {
  if (isFlat || !palette || palette.isStark) return [colour];
  return palette.isLight ? [colour, shade(colour, -0.35)] : [shade(colour, 0.85), colour];
}

/** Letters several rows high. Ask `scaleToFit` first: there are none in ASCII. */
export const drawBigText = retained(
  figure<BigText>({
    cells(canvas, spec) {
      const { theme } = canvas;
      const { scale, at } = spec;
      const drop = Number(spec.isLowered === true);
      const height = Math.ceil((DOT_ROWS * scale + drop) / 2);
      const gradient = gradientOf(spec, theme.palette);
      const colours = range(0, height - 1).map((row) =>
        along(gradient, theme.hasShades ? row / (height - 1) : 1),
      );
      const halves = colours.map((fg) => theme.style({ fg }));
      // A terminal's own full block may not quite fill its cell.
      const wholes = colours.map((fg) => theme.style({ fg, bg: fg }));
      let left = leftOf(spec);
      for (const letter of lettersOf(spec.text)) {
        const width = dotsAcross(letter) * scale;
        for (let column = 0; column < width; column++) {
          const dot = Math.floor(column / scale);
          const isInked = (halfRow: number): number =>
            Number(letter.dots[Math.floor((halfRow - drop) / scale)]?.[dot] === '#');
          for (let row = 0; row < height; row++) {
            const glyph = HALF_BLOCKS.charAt(isInked(2 * row) + 2 * isInked(2 * row + 1));
            if (glyph !== ' ')
              canvas.put(left + column, at.y + row, glyph, (glyph === '█' ? wholes : halves)[row] as Style);
          }
          if (letter.accent?.[dot] === '#')
            canvas.put(left + column, at.y - 1, drop ? '▄' : '▀', halves[0] as Style);
        }
        left += width + scale;
      }
    },
    pixels(canvas, spec, cell, palette) {
      const { scale, at, text, isOptional } = spec;
      const gradient = gradientOf(spec, palette);
      const hasGlow = gradient.length > 1 && !palette.isLight;
      // As tall as its cells allow, unless the letters would then touch.
      const unit = scale * Math.min((2.5 * cell.height) / (GRID_HEIGHT + STROKE), 0.76 * cell.width);
      const spriteOf = (character: string): Sprite => letterSprite(character, unit, gradient, hasGlow);
      let left = leftOf(spec);
      for (const character of text) {
        const letter = letterOf(character);
        if (!letter) continue;
        const sprite = spriteOf(character);
        const width = dotsAcross(letter) * scale;
        const x = (left + width / 2) * cell.width - sprite.width / 2;
        const y =
          (at.y + 1.25 * scale + (spec.isLowered ? 0.5 : 0)) * cell.height -
          (sprite.height + (letter.accent ? ACCENT_ROOM * unit : 0)) / 2;
        if (character !== ' ') canvas.place(sprite, { x, y }, LEVELS.front + 1, { isOptional });
        left += width + scale;
      }
      if (/\d/.test(text) && !isOptional) for (const digit of DIGITS) canvas.expect(spriteOf(digit));
    },
  }),
);

const letterSprites = memo<Sprite>();

function letterSprite(character: string, unit: number, gradient: readonly Rgb[], hasGlow: boolean): Sprite {
  const key = `letter ${character} ${unit} ${gradient} ${hasGlow}`;
  return letterSprites(key, () => {
    const letter = letterOf(character) as Letter;
    const { strokes } = letter;
    const margin = STROKE / 2 + (hasGlow ? GLOW_REACH : 0.7);
    const top = margin + (letter.accent ? ACCENT_ROOM : 0);
    return {
      key,
      width: Math.ceil((gridWidth(dotsAcross(letter)) + 2 * margin) * unit),
      height: Math.ceil((top + GRID_HEIGHT + margin) * unit),
      shade(pixel, x, y) {
        const down = y / unit - top;
        const distance = toStrokes(strokes, x / unit - margin, down) - STROKE / 2;
        if (hasGlow) pixel.over(gradient.at(-1) as Rgb, 0.3 * glow(distance, GLOW_REACH));
        pixel.over(along(gradient, down / GRID_HEIGHT), cover(distance * unit));
      },
    };
  });
}

import type { Rgb } from '../../terminal/colours.js';
import type { Sprite } from '../../terminal/sprite.js';
import { BLACK, shade, WHITE } from '../draw/colour.js';
import { cover, glow, length, outline, toRoundedBox, toSegment } from '../draw/distance.js';
import type { Size } from '../draw/geometry.js';
import { memo } from '../draw/theme.js';
import { GRID_HEIGHT, gridWidth, type Letter, letterOf, STROKE, toStrokes } from './fonts.js';
import type { Way } from './tile-grid.js';

// A tile is put together from a face, digits and marks. Only the face is its own: all tiles share the rest.

const CORNER = 0.16;
const LIP = 0.06;
/** A digit is black that lets a little of the face through, and so suits every colour. */
const INK_OPACITY = 0.88;

const known = memo<Sprite>();

/** `shade` is given each pixel from the sprite's middle. */
function centred(name: string, size: Size, draw: Sprite['shade']): Sprite {
  const [width, height] = [Math.ceil(size.width), Math.ceil(size.height)];
  return known(`${name} ${width} ${height}`, () => ({
    key: name,
    width,
    height,
    shade: (pixel, x, y) => draw(pixel, x - width / 2, y - height / 2),
  }));
}

export const cornerOf = ({ width, height }: Size): number => CORNER * Math.min(width, height);
export const lipOf = ({ height }: Size): number => Math.max(1, Math.round(LIP * height));

/** It is lit from above, and is nowhere darker than `colour` behind the number. */
export function faceSprite(colour: Rgb, size: Size): Sprite {
  const { width, height } = size;
  const [radius, lip] = [cornerOf(size), lipOf(size)];
  let lipColour: Rgb | undefined;
  let row = { y: Number.NaN, colour };
  return centred(`tile ${colour}`, size, (pixel, x, y) => {
    lipColour ??= shade(colour, -0.45);
    if (row.y !== y)
      row = { y, colour: shade(colour, y < 1.5 - height / 2 ? 0.5 : 0.05 - (0.2 * y) / height) };
    pixel.over(lipColour);
    pixel.over(row.colour, y < 0 ? 1 : cover(toRoundedBox(x, y + lip, width, height, radius)));
    pixel.keep(cover(toRoundedBox(x, y, width, height, radius)));
  });
}

export function lightSprite(opacity: number, size: Size): Sprite {
  return centred(`tile light ${opacity}`, size, (pixel, x, y) =>
    pixel.over(WHITE, opacity * cover(toRoundedBox(x, y, size.width, size.height, cornerOf(size)))),
  );
}

/** `height` is that of its ink. Digits stand side by side with their sprites touching. */
export function digitSprite(digit: string, height: number): Sprite {
  const unit = height / (GRID_HEIGHT + STROKE);
  const letter = letterOf(digit) as Letter;
  const width = gridWidth(letter.dots[0]?.length ?? 0);
  const size = { width: (width + STROKE + 0.3) * unit, height: height + 2 };
  let strokes: Letter['strokes'] | undefined;
  return centred(`tile digit ${digit}`, size, (pixel, x, y) => {
    strokes ??= letter.strokes;
    const distance = toStrokes(strokes, x / unit + width / 2, y / unit + GRID_HEIGHT / 2);
    pixel.over(BLACK, INK_OPACITY * cover((distance - STROKE / 2) * unit));
  });
}

/** Its faint edge shows it on the palest faces. */
export function dotSprite(radius: number): Sprite {
  const side = 2 * radius + 4;
  return centred(`tile dot ${radius}`, { width: side, height: side }, (pixel, x, y) => {
    pixel.over(BLACK, 0.3 * cover(length(x, y) - radius - 1));
    pixel.over(WHITE, cover(length(x, y) - radius));
  });
}

export interface Ring {
  /** What it goes round. */
  readonly around: Size;
  readonly radius: number;
  readonly thickness: number;
  /** How far it glows. */
  readonly reach: number;
  readonly colour: Rgb;
}

export function ringSprite({ around, radius, thickness, reach, colour }: Ring): Sprite {
  const margin = 2 * (thickness + reach + 1);
  const size = { width: around.width + margin, height: around.height + margin };
  return centred(`tile ring ${colour} ${radius} ${thickness} ${reach}`, size, (pixel, x, y) => {
    const distance = toRoundedBox(x, y, around.width, around.height, radius) - thickness;
    if (reach > 0 && distance > -1) pixel.over(colour, 0.55 * glow(distance, reach));
    pixel.over(colour, outline(distance, thickness + 0.5));
  });
}

/** A chevron on a disc. */
export function badgeSprite(way: Way, radius: number, colour: Rgb, ink: Rgb): Sprite {
  const side = 2 * radius + 2;
  const name = `tile badge ${way.x} ${way.y} ${colour} ${ink}`;
  return centred(name, { width: side, height: side }, (pixel, x, y) => {
    const [ahead, aside] = [x * way.x + y * way.y, Math.abs(x * way.y + y * way.x)];
    const arm = 0.45 * radius;
    pixel.over(colour, cover(length(x, y) - radius));
    pixel.over(ink, cover(toSegment(ahead - 0.65 * arm, aside, -arm, arm) - 0.15 * radius));
  });
}

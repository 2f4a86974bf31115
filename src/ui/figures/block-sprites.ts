import { clamp } from '../../engine/numbers.js';
import type { Rgb } from '../../terminal/colours.js';
import type { Pixel, Sprite } from '../../terminal/sprite.js';
import type { CellSize } from '../../terminal/sprite-layer.js';
import { mix, shade, WHITE } from '../draw/colour.js';
import { cover, glow, outline, toRoundedBox } from '../draw/distance.js';
import type { Point, Size } from '../draw/geometry.js';
import type { Palette } from '../draw/palettes.js';
import { memo } from '../draw/theme.js';
import type { BlockLook, Square } from './block-stamps.js';
import { outlineColourOf, whitenessOf } from './block-stamps.js';

// Shares of a block's width.
const CORNER = 0.14;
const RIM = 0.17;
const GLOW_REACH = 0.9;

/** `x` and `y` are from the block's middle. */
type Shader = (pixel: Pixel, x: number, y: number) => void;

/** Several blocks as one sprite, which starts `margin` pixels above and to the left of the square `first`. */
export interface Group {
  readonly sprite: Sprite;
  readonly first: Square;
  readonly margin: number;
}

const sprites = memo<Sprite>();
const groups = memo<Group>();
const shapeNames = new WeakMap<readonly Square[], string>();

/** Spelling out a list of lists is the slowest step in placing a piece. */
function nameOf(squares: readonly Square[]): string {
  const name = shapeNames.get(squares) ?? String(squares);
  shapeNames.set(squares, name);
  return name;
}

const pitchOf = ({ size }: BlockLook, cell: CellSize): Size => ({
  width: size * cell.width,
  height: (size * cell.height) / 2,
});

/** A hair is left between neighbours. */
const toBlock = (x: number, y: number, { width, height }: Size): number =>
  toRoundedBox(x, y, width - 0.8, height - 0.8, CORNER * width);

function single(key: string, pitch: Size, makeShader: () => Shader): Sprite {
  return sprites(`${key} ${pitch.width} ${pitch.height}`, () => {
    const shader = makeShader();
    return {
      key,
      width: pitch.width,
      height: Math.ceil(pitch.height),
      shade: (pixel, x, y) => shader(pixel, x - pitch.width / 2, y - pitch.height / 2),
    };
  });
}

export function blockSprite(look: BlockLook, cell: CellSize, palette: Palette, needsShapes: boolean): Sprite {
  const pitch = pitchOf(look, cell);
  const colour = palette.hues[look.hue];
  const isRubble = look.kind === 'rubble';
  const isHatched = isRubble && needsShapes;
  return single(`block ${colour} ${isRubble} ${isHatched}`, pitch, () => {
    const body = bevelled(colour, pitch, isRubble ? 0.5 : 1);
    if (!isHatched) return body;
    const dark = shade(colour, -0.6);
    return (pixel, x, y) => {
      body(pixel, x, y);
      const toCross = Math.abs(Math.abs(x) - Math.abs(y)) - 0.06 * pitch.width;
      pixel.over(dark, cover(Math.max(toCross, toBlock(x, y, pitch) + RIM * pitch.width)));
    };
  });
}

/** It lies over a block of any colour, so a flash needs few sprites. */
export function flashSprite(look: BlockLook, cell: CellSize): Sprite {
  const pitch = pitchOf(look, cell);
  const whiteness = whitenessOf(look);
  return single(
    `flash ${whiteness}`,
    pitch,
    () => (pixel, x, y) => pixel.over(WHITE, whiteness * cover(toBlock(x, y, pitch))),
  );
}

export function groupSprite(
  look: BlockLook,
  squares: readonly Square[],
  cell: CellSize,
  palette: Palette,
): Group {
  const { kind } = look;
  const pitch = pitchOf(look, cell);
  const colour = kind === 'outline' ? outlineColourOf(look, palette) : palette.hues[look.hue];
  const brightness = kind !== 'live' || palette.isStark ? 0 : palette.isLight ? 0.4 : 0.6;
  const name = `${kind} ${colour} ${brightness}`;
  return groups(`${name} ${pitch.width} ${pitch.height} ${nameOf(squares)}`, () => {
    const first: Square = [Math.min(...squares.map(([x]) => x)), Math.min(...squares.map(([, y]) => y))];
    // Turns that look alike share a key.
    const shape = squares.map(([x, y]): Square => [x - first[0], y - first[1]]);
    const margin = brightness > 0 ? Math.ceil(GLOW_REACH * pitch.width) : 0;
    const middles = shape.map(([x, y]) => ({
      x: margin + (x + 0.5) * pitch.width,
      y: margin + (y + 0.5) * pitch.height,
    }));
    const body = kind === 'live' ? bevelled(colour, pitch, 1) : hollow(colour, pitch, kind === 'ghost');
    const sprite: Sprite = {
      key: `${name} ${shape}`,
      width: Math.ceil(Math.max(...middles.map(({ x }) => x)) + pitch.width / 2 + margin),
      height: Math.ceil(Math.max(...middles.map(({ y }) => y)) + pitch.height / 2 + margin),
      shade(pixel, x, y) {
        let distance = Number.POSITIVE_INFINITY;
        let nearest = middles[0] as Point;
        for (const middle of middles) {
          const toThis = toBlock(x - middle.x, y - middle.y, pitch);
          if (toThis >= distance) continue;
          distance = toThis;
          nearest = middle;
        }
        if (margin > 0) pixel.over(colour, brightness * glow(distance, margin));
        if (distance < 1) body(pixel, x - nearest.x, y - nearest.y);
      },
    };
    return { sprite, first, margin };
  });
}

function bevelled(colour: Rgb, pitch: Size, shine: number): Shader {
  const { width, height } = pitch;
  const [faceTop, faceFoot] = [shade(colour, 0.2 * shine), shade(colour, -0.1)];
  const [rimTop, rimFoot] = [shade(colour, 0.42 * shine), shade(colour, -0.3)];
  const inner = 1 - 2 * RIM;
  return (pixel, x, y) => {
    const [across, down] = [x / width, y / height];
    const rim = mix(rimTop, rimFoot, clamp(0.45 + 0.9 * down + 0.35 * across, 0, 1));
    pixel.over(rim, cover(toBlock(x, y, pitch)));
    const face = cover(toRoundedBox(x, y, inner * width, inner * height, 0.06 * width));
    if (face === 0) return;
    pixel.over(mix(faceTop, faceFoot, down + 0.5), face);
    pixel.over(WHITE, 0.13 * shine * face * cover((down + 0.35 * across + 0.06) * height));
  };
}

/** A ghost is thin and tinted, and advice is bold and empty, so the two differ without colour. */
function hollow(colour: Rgb, pitch: Size, isGhost: boolean): Shader {
  const thickness = Math.max(1.2, (isGhost ? 0.05 : 0.12) * pitch.width);
  return (pixel, x, y) => {
    const distance = toBlock(x, y, pitch) + 0.4;
    if (isGhost) pixel.over(colour, 0.18 * cover(distance));
    pixel.over(colour, 0.95 * outline(distance, thickness));
  };
}

import type { Palette, Rgb } from './palettes.js';

// The 256-colour palette holds a cube of six levels each of red, green and blue.
const FIRST_CUBE_COLOUR = 16;
const LAST_CUBE_COLOUR = 231;

/** The gradient's colour at a point given as fractions across and down, if the theme has one. */
export function gradientColour(palette: Palette, across: number, down: number): number | undefined {
  if (!palette.gradient) return undefined;
  const [topLeft, topRight, bottomLeft, bottomRight] = palette.gradient.corners;
  const mix = (from: Rgb, to: Rgb, share: number): Rgb => {
    const channel = (index: 0 | 1 | 2): number => from[index] + (to[index] - from[index]) * share;
    return [channel(0), channel(1), channel(2)];
  };
  return cubeColour(mix(mix(topLeft, topRight, across), mix(bottomLeft, bottomRight, across), down));
}

/** A colour, faded most of the way into the theme's ground. */
export function fadedColour({ isLight }: Palette, colour: number): number {
  if (colour > LAST_CUBE_COLOUR) return isLight ? 252 : 238;
  const levels = levelsOf(colour);
  const brightest = Math.max(...levels);
  return cubeColour(levels.map((level) => (isLight ? 3 + level / brightest : (2 * level) / brightest - 0.1)));
}

/** A colour of the cube, part of the way to white. */
export function paleColour(colour: number): number {
  return cubeColour(levelsOf(colour).map((level) => level + 0.6 * (5 - level)));
}

/** Red, green and blue, from 0 to 5. */
function levelsOf(colour: number): number[] {
  return [36, 6, 1].map((place) => Math.floor((colour - FIRST_CUBE_COLOUR) / place) % 6);
}

function cubeColour(levels: readonly number[]): number {
  return FIRST_CUBE_COLOUR + levels.reduce((index, level) => 6 * index + Math.round(level), 0);
}

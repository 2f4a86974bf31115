import type { ThemeName } from '../../storage/settings.js';

export type Hue = 'cyan' | 'yellow' | 'purple' | 'green' | 'red' | 'blue' | 'orange' | 'grey';

/** A theme's colours, as numbers in the 256-colour palette. */
export interface Palette {
  readonly isLight?: true;
  /** For a player who needs every mark to be plain to see. */
  readonly isStark?: true;
  readonly ground: number;
  /** Bars, panels and dialogs. */
  readonly raised: number;
  /** The inside of a board. */
  readonly sunken: number;
  /** Every other column of a large board. */
  readonly stripe: number;
  /** The body of a board that has holes in it. */
  readonly slab: number;
  readonly text: number;
  readonly dim: number;
  /** Frames and grids. */
  readonly faint: number;
  readonly accent: number;
  /** Text on the accent. */
  readonly onAccent: number;
  readonly good: number;
  readonly bad: number;
  readonly warn: number;
  readonly hues: Readonly<Record<Hue, number>>;
  readonly gradient?: {
    /** Red, green and blue from 0 to 5 at the top left, top right, bottom left and bottom right. */
    readonly corners: readonly [Rgb, Rgb, Rgb, Rgb];
    readonly text: number;
  };
}

export type Rgb = readonly [number, number, number];

const DARK: Palette = {
  ground: 234,
  raised: 236,
  sunken: 232,
  stripe: 233,
  slab: 25,
  text: 253,
  dim: 246,
  faint: 240,
  accent: 75,
  onAccent: 16,
  good: 114,
  bad: 203,
  warn: 221,
  hues: { cyan: 44, yellow: 220, purple: 135, green: 77, red: 203, blue: 33, orange: 208, grey: 244 },
  gradient: {
    text: 231,
    corners: [
      [0, 1, 5],
      [4, 0, 3],
      [0, 3, 3],
      [5, 2, 0],
    ],
  },
};

export const PALETTES: Readonly<Record<Exclude<ThemeName, 'monochrome'>, Palette>> = {
  dark: DARK,
  light: {
    isLight: true,
    ground: 255,
    raised: 253,
    sunken: 231,
    stripe: 254,
    slab: 68,
    text: 235,
    dim: 241,
    faint: 248,
    accent: 25,
    onAccent: 231,
    good: 28,
    bad: 160,
    warn: 130,
    hues: { cyan: 38, yellow: 178, purple: 98, green: 34, red: 160, blue: 26, orange: 202, grey: 245 },
    gradient: {
      text: 16,
      corners: [
        [1, 4, 5],
        [4, 3, 5],
        [2, 5, 2],
        [5, 3, 1],
      ],
    },
  },
  // After Okabe and Ito: no pair depends on telling red from green.
  'colour-blind': {
    ...DARK,
    good: 117,
    bad: 208,
    warn: 227,
    hues: { cyan: 117, yellow: 227, purple: 175, green: 36, red: 166, blue: 26, orange: 214, grey: 244 },
    gradient: {
      text: 231,
      corners: [
        [0, 0, 3],
        [0, 2, 5],
        [2, 1, 0],
        [4, 2, 0],
      ],
    },
  },
  'high-contrast': {
    isStark: true,
    ground: 16,
    raised: 16,
    sunken: 16,
    stripe: 234,
    slab: 21,
    text: 231,
    dim: 254,
    faint: 250,
    accent: 226,
    onAccent: 16,
    good: 46,
    bad: 210,
    warn: 226,
    hues: { cyan: 51, yellow: 226, purple: 201, green: 46, red: 196, blue: 33, orange: 208, grey: 250 },
    gradient: {
      text: 231,
      corners: [
        [0, 0, 4],
        [3, 0, 4],
        [0, 2, 3],
        [3, 0, 0],
      ],
    },
  },
};

/** For terminals of 8 or 16 colours, where the nearest match would make two pieces look the same. */
export function basicPalette(colours: 8 | 16, isLight: boolean): Palette {
  const bright = colours === 16 ? 8 : 0;
  const [ground, text] = isLight ? [7 + bright, 0] : [0, 7];
  return {
    ground,
    raised: ground,
    sunken: ground,
    stripe: ground,
    slab: 4,
    text,
    dim: text,
    faint: bright || text,
    accent: isLight ? 4 : 6,
    onAccent: ground,
    good: 2,
    bad: 1,
    warn: isLight ? 5 : 3,
    hues: {
      cyan: 6,
      yellow: 3,
      purple: 5,
      green: 2,
      red: 1,
      blue: 4 + bright,
      orange: text,
      grey: bright || text,
    },
  };
}

import type { ThemeName } from '../../storage/settings.js';
import type { Capabilities } from '../../terminal/capabilities.js';
import type { Rgb } from '../../terminal/colours.js';
import { rgbOf } from '../../terminal/colours.js';

export type Hue = 'cyan' | 'yellow' | 'purple' | 'green' | 'red' | 'blue' | 'orange' | 'grey';

/** Top and bottom, or first and second. */
type Pair = readonly [Rgb, Rgb];

/** A theme's colours. Those from `text` to `warn` can be read on any from `backdrop` to `stripe`. */
export interface Palette {
  readonly isLight?: true;
  /** For a player who needs every mark to be plain to see: flat grounds, and frames round panels. */
  readonly isStark?: true;

  readonly backdrop: Pair;
  readonly bar: Rgb;
  readonly panel: Rgb;
  /** The inside of a board, and every other column of it. */
  readonly well: Rgb;
  readonly stripe: Rgb;

  readonly text: Rgb;
  readonly dim: Rgb;
  readonly accent: Rgb;
  readonly good: Rgb;
  readonly bad: Rgb;
  /** Also gold, for a record. */
  readonly warn: Rgb;

  /** Text on the accent. */
  readonly onAccent: Rgb;
  /** Frames, rules and tracks. Never text. */
  readonly line: Rgb;
  /** Lights in the backdrop's corners, in pixels. */
  readonly glows: Pair;
  readonly hues: Readonly<Record<Hue, Rgb>>;
  /** A board that has holes in it, a hole, and the two sides' discs. */
  readonly slab: Pair;
  readonly hole: Rgb;
  readonly discs: Pair;
  /** Nine colours in order, for things that are numbered. */
  readonly spectrum: readonly Rgb[];
}

const DARK: Palette = {
  backdrop: [0x0d1030, 0x22123f],
  bar: 0x090b1c,
  panel: 0x1b2048,
  well: 0x080a18,
  stripe: 0x0d1023,
  text: 0xeef1ff,
  dim: 0x98a0cc,
  accent: 0x5ec8ff,
  good: 0x5ef0a0,
  bad: 0xff5470,
  warn: 0xffd75e,
  onAccent: 0x090b1c,
  line: 0x343b6e,
  glows: [0x8a2be2, 0x1273d8],
  hues: {
    cyan: 0x22d3ee,
    yellow: 0xffcf33,
    purple: 0xb45cff,
    green: 0x4ade6a,
    red: 0xff4d6a,
    blue: 0x4478ff,
    orange: 0xff9130,
    grey: 0x59617f,
  },
  slab: [0x2a62f0, 0x1a3cb8],
  hole: 0x0b0f2b,
  discs: [0xff4057, 0xffd23a],
  spectrum: [0xff5d73, 0xff9a3d, 0xffd84a, 0x62de72, 0x2fd4d0, 0x4d9dff, 0x8f7bff, 0xcf6bff, 0xff72c2],
};

const LIGHT: Palette = {
  isLight: true,
  backdrop: [0xe9effd, 0xf1e6fa],
  bar: 0xd9dff5,
  panel: 0xffffff,
  well: 0xfcfdff,
  stripe: 0xf3f5fd,
  text: 0x1a1d3d,
  dim: 0x4f5685,
  accent: 0x0a5bb5,
  good: 0x0a6b3c,
  bad: 0xb81a40,
  warn: 0x855400,
  onAccent: 0xffffff,
  line: 0xb6bde2,
  glows: [0xe0b3ff, 0x9fd4ff],
  hues: {
    cyan: 0x0cb4d4,
    yellow: 0xf2b705,
    purple: 0x9d45f0,
    green: 0x27bb52,
    red: 0xf03a58,
    blue: 0x3366f0,
    orange: 0xf57d14,
    grey: 0x8a91ad,
  },
  slab: [0x3b76f5, 0x2450d0],
  hole: 0xf1f4ff,
  discs: [0xf5324b, 0xffc91f],
  spectrum: DARK.spectrum,
};

/** After Okabe and Ito: no pair depends on telling red from green. */
const COLOUR_BLIND: Palette = {
  ...DARK,
  backdrop: [0x0c1226, 0x141a36],
  good: 0x7cd0ff,
  bad: 0xff9a45,
  warn: 0xf5e85c,
  hues: {
    cyan: 0x6cc4f5,
    yellow: 0xf0e442,
    purple: 0xd98ab8,
    green: 0x00a87c,
    red: 0xdd5f00,
    blue: 0x1a6fd0,
    orange: 0xf0ab1a,
    grey: 0x59617f,
  },
  discs: [0xf06a00, 0xfaf07a],
  spectrum: [0xf0803c, 0xf2a33a, 0xf5d04c, 0xf3efb4, 0xc4e9f5, 0x7cc8f5, 0x529df0, 0x8f8cf5, 0xd9a0d9],
};

const HIGH_CONTRAST: Palette = {
  isStark: true,
  backdrop: [0, 0],
  bar: 0,
  panel: 0,
  well: 0,
  stripe: 0x1c1c1c,
  text: 0xffffff,
  dim: 0xe4e4e4,
  accent: 0xffff00,
  good: 0x00ff00,
  bad: 0xff8787,
  warn: 0xffff00,
  onAccent: 0,
  line: 0xbcbcbc,
  glows: [0, 0],
  hues: {
    cyan: 0x00ffff,
    yellow: 0xffff00,
    purple: 0xff00ff,
    green: 0x00ff00,
    red: 0xff0000,
    blue: 0x0087ff,
    orange: 0xff8700,
    grey: 0xbcbcbc,
  },
  slab: [0x0000ff, 0x0000ff],
  hole: 0,
  discs: [0xff5f5f, 0xffff00],
  spectrum: [0xff8787, 0xffaf5f, 0xffff00, 0x5fff5f, 0x00ffff, 0x87d7ff, 0xafafff, 0xff87ff, 0xffffff],
};

/** Turns palette numbers into the colours that they stand for. */
function numbered<Name extends string>(numbers: Record<Name, number>): Record<Name, Rgb> {
  return Object.fromEntries(
    Object.entries<number>(numbers).map(([name, number]) => [name, rgbOf(number)]),
  ) as Record<Name, Rgb>;
}

const flat = (number: number): Pair => [rgbOf(number), rgbOf(number)];

// Rounding a 24-bit palette to 256 colours gives grey bands and muddy pieces, so each theme has its own.

const DARK_256: Palette = {
  ...DARK,
  ...numbered({ bar: 232, panel: 236, well: 232, stripe: 233, hole: 233, line: 240, onAccent: 16 }),
  ...numbered({ text: 255, dim: 248, accent: 81, good: 85, bad: 210, warn: 221 }),
  backdrop: flat(234),
  hues: numbered({
    cyan: 44,
    yellow: 220,
    purple: 135,
    green: 77,
    red: 203,
    blue: 33,
    orange: 208,
    grey: 60,
  }),
  slab: flat(26),
  discs: [rgbOf(203), rgbOf(220)],
};

const LIGHT_256: Palette = {
  ...LIGHT,
  ...numbered({ bar: 253, panel: 231, well: 231, stripe: 255, hole: 231, line: 249, onAccent: 231 }),
  ...numbered({ text: 234, dim: 240, accent: 25, good: 22, bad: 124, warn: 58 }),
  backdrop: flat(254),
  hues: numbered({
    cyan: 38,
    yellow: 178,
    purple: 98,
    green: 34,
    red: 160,
    blue: 26,
    orange: 202,
    grey: 245,
  }),
  slab: flat(27),
  discs: [rgbOf(196), rgbOf(220)],
};

const COLOUR_BLIND_256: Palette = {
  ...DARK_256,
  ...numbered({ good: 117, bad: 208, warn: 227 }),
  hues: numbered({
    cyan: 117,
    yellow: 227,
    purple: 175,
    green: 36,
    red: 166,
    blue: 26,
    orange: 214,
    grey: 244,
  }),
  discs: [rgbOf(202), rgbOf(228)],
  spectrum: COLOUR_BLIND.spectrum,
};

const PALETTES: Readonly<
  Record<Exclude<ThemeName, 'monochrome'>, readonly [trueColour: Palette, at256: Palette]>
> = {
  dark: [DARK, DARK_256],
  light: [LIGHT, LIGHT_256],
  'colour-blind': [COLOUR_BLIND, COLOUR_BLIND_256],
  'high-contrast': [HIGH_CONTRAST, HIGH_CONTRAST],
};

/** For terminals of 8 or 16 colours, where the nearest match would make two pieces look the same. */
function basicPalette(colours: 8 | 16, isLight: boolean): Palette {
  const bright = colours === 16 ? 8 : 0;
  const [ground, text] = isLight ? [7 + bright, 0] : [0, 7];
  const faint = bright || text;
  return {
    ...(isLight && { isLight }),
    isStark: true,
    ...numbered({
      bar: ground,
      panel: ground,
      well: ground,
      stripe: ground,
      hole: ground,
      onAccent: ground,
      line: faint,
    }),
    ...numbered({
      text,
      dim: text,
      accent: isLight ? 4 : 6,
      good: 2,
      bad: isLight ? 1 : 1 + bright,
      warn: isLight ? 5 : 3,
    }),
    backdrop: flat(ground),
    glows: flat(ground),
    hues: numbered({
      cyan: 6,
      yellow: 3,
      purple: 5,
      green: 2,
      red: 1,
      blue: 4 + bright,
      orange: text,
      grey: faint,
    }),
    slab: flat(4),
    discs: [rgbOf(1 + bright), rgbOf(3 + bright)],
    spectrum: [1 + bright, 1 + bright, 3, 2, 2, 6, 6, 5 + bright, 5 + bright].map(rgbOf),
  };
}

/** Undefined where there is no colour. */
export function paletteFor(name: ThemeName, { colours, hasTrueColour }: Capabilities): Palette | undefined {
  if (name === 'monochrome' || colours === 0) return undefined;
  return colours === 256 ? PALETTES[name][hasTrueColour ? 0 : 1] : basicPalette(colours, name === 'light');
}

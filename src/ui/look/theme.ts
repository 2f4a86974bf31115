import type { ThemeName } from '../../storage/settings.js';
import type { Capabilities } from '../../terminal/capabilities.js';
import { type Style, style } from '../../terminal/cells.js';
import { basicPalette, type Hue, PALETTES, type Palette, type Rgb } from './palettes.js';

const FIRST_CUBE_COLOUR = 16;
const LAST_CUBE_COLOUR = 231;

export type Tone = 'text' | 'strong' | 'dim' | 'faint' | 'accent' | 'good' | 'bad' | 'warn';
type Fill = 'ground' | 'raised' | 'sunken' | 'selected';

/** Turns roles into styles. Each game's `look.ts` builds its own roles from these. */
export interface Theme extends Readonly<Record<Tone | Fill, Style>> {
  /** Absent in monochrome, where glyphs must carry every difference. */
  readonly palette: Palette | undefined;
  readonly unicode: boolean;
  /** A hue as the colour of a glyph. */
  ink(hue: Hue): Style;
}

export function createTheme(name: ThemeName, { colours, unicode }: Capabilities): Theme {
  if (name === 'monochrome' || colours === 0) return monochrome(unicode);
  return coloured(colours === 256 ? PALETTES[name] : basicPalette(colours, name === 'light'), unicode);
}

function coloured(palette: Palette, unicode: boolean): Theme {
  const { text } = palette;
  return {
    palette,
    unicode,
    ground: style({ fg: text, bg: palette.ground }),
    raised: style({ fg: text, bg: palette.raised }),
    sunken: style({ fg: text, bg: palette.sunken }),
    selected: style({ fg: palette.onAccent, bg: palette.accent }),
    text: style({ fg: text }),
    strong: style({ fg: text, bold: true }),
    dim: style({ fg: palette.dim }),
    faint: style({ fg: palette.faint }),
    accent: style({ fg: palette.accent, bold: true }),
    good: style({ fg: palette.good, bold: true }),
    bad: style({ fg: palette.bad, bold: true }),
    warn: style({ fg: palette.warn, bold: true }),
    ink: (hue) => style({ fg: palette.hues[hue] }),
  };
}

function monochrome(unicode: boolean): Theme {
  const plain = style({});
  const bold = style({ bold: true });
  const inverse = style({ inverse: true });
  return {
    palette: undefined,
    unicode,
    ground: plain,
    raised: plain,
    sunken: plain,
    selected: inverse,
    text: plain,
    strong: bold,
    dim: plain,
    faint: plain,
    accent: bold,
    good: bold,
    bad: bold,
    warn: bold,
    ink: () => plain,
  };
}

/** Whether a picture can be drawn in half rows of flat colour. */
export function hasHalfBlocks({ unicode, palette }: Theme): boolean {
  return unicode && palette?.gradient !== undefined;
}

/** The gradient's colour at a point given as fractions across and down, if the theme has one. */
export function gradientColour({ palette }: Theme, across: number, down: number): number | undefined {
  if (!palette?.gradient) return undefined;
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
  return cubeColour(levels.map((level) => (isLight ? 4 + level / brightest : (2 * level) / brightest - 0.1)));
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

/** Remembers what `build` makes of each theme, so that painting builds no styles. */
export function perTheme<Look>(build: (theme: Theme) => Look): (theme: Theme) => Look {
  const looks = new WeakMap<Theme, Look>();
  return (theme) => {
    const look = looks.get(theme) ?? build(theme);
    looks.set(theme, look);
    return look;
  };
}

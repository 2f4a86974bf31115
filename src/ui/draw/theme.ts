import type { ThemeName } from '../../storage/settings.js';
import type { Capabilities } from '../../terminal/capabilities.js';
import type { Style } from '../../terminal/cells.js';
import { style } from '../../terminal/cells.js';
import type { Colour, Rgb } from '../../terminal/colours.js';
import { nearestColour, rgbOf, trueColour } from '../../terminal/colours.js';
import type { CellSize } from '../../terminal/sprite-layer.js';
import { WHITE } from './colour.js';
import type { Hue, Palette } from './palettes.js';
import { paletteFor } from './palettes.js';

export type Tone = 'text' | 'strong' | 'dim' | 'faint' | 'accent' | 'good' | 'bad' | 'warn';

/** As a cell's style, but in true colours. */
export interface Ink {
  readonly fg?: Rgb | undefined;
  readonly bg?: Rgb | undefined;
  readonly bold?: boolean;
  readonly underline?: boolean;
}

/** A palette as one terminal can show it. Each tone is a style for text; `faint` is for lines alone. */
export interface Theme extends Readonly<Record<Tone | 'selected', Style>> {
  /** Absent in monochrome, where glyphs must carry every difference. */
  readonly palette: Palette | undefined;
  readonly unicode: boolean;
  /** Block glyphs and at least 256 colours: things can have lighter and darker edges. */
  readonly hasShades: boolean;
  /** And 24-bit colour: gradients and fades come out smooth. */
  readonly hasBlends: boolean;
  /** Nothing may be told by its colour alone. */
  readonly needsShapes: boolean;
  /** The size of a cell, if sprites are to be used. */
  readonly cell: CellSize | undefined;
  /** The nearest that the terminal has. In monochrome the colours are dropped. */
  style(ink: Ink): Style;
  /** The colour that the terminal would really show. */
  nearest(colour: Rgb): Rgb;
  /** A hue as the colour of a glyph. */
  ink(hue: Hue): Style;
  /** For a figure that takes a colour. In monochrome any will do. */
  colourOf(role: Exclude<Tone, 'strong' | 'faint'> | Hue): Rgb;
}

export function createTheme(name: ThemeName, capabilities: Capabilities): Theme {
  const { colours, unicode, hasTrueColour, cell } = capabilities;
  const palette = paletteFor(name, capabilities);
  const toColour = hasTrueColour || colours === 0 ? trueColour : nearestOf(colours);
  const shown = (rgb: Rgb | undefined): Colour | undefined =>
    palette && rgb !== undefined ? toColour(rgb) : undefined;
  const styleOf = ({ fg, bg, bold, underline }: Ink): Style =>
    style({ fg: shown(fg), bg: shown(bg), bold, underline });
  const strong = (fg: Rgb | undefined): Style => styleOf({ fg, bold: true });
  const hasShades = palette !== undefined && unicode && colours === 256;
  const roles = palette && { ...palette.hues, ...palette };
  return {
    palette,
    unicode,
    hasShades,
    hasBlends: hasShades && hasTrueColour === true,
    needsShapes: !palette || !unicode || name === 'colour-blind' || name === 'high-contrast',
    cell: hasShades ? cell : undefined,
    style: styleOf,
    nearest: (colour) => rgbOf(toColour(colour)),
    ink: (hue) => styleOf({ fg: palette?.hues[hue] }),
    colourOf: (role) => roles?.[role] ?? WHITE,
    selected: palette
      ? styleOf({ fg: palette.onAccent, bg: palette.accent, bold: colours === 256 })
      : style({ inverse: true }),
    text: styleOf({ fg: palette?.text }),
    strong: strong(palette?.text),
    dim: styleOf({ fg: palette?.dim }),
    // ASCII's strokes are thin and broken, and need more light to be seen.
    faint: styleOf({ fg: unicode ? palette?.line : palette?.dim }),
    accent: strong(palette?.accent),
    good: strong(palette?.good),
    bad: strong(palette?.bad),
    warn: strong(palette?.warn),
  };
}

/** Every frame asks for the same few colours again. */
function nearestOf(colours: 8 | 16 | 256): (rgb: Rgb) => Colour {
  const known = memo<Colour, Rgb>();
  return (rgb) => known(rgb, () => nearestColour(rgb, colours));
}

/** Remembers what `build` makes of each theme, so that painting builds no styles. */
export function perTheme<Styles>(build: (theme: Theme) => Styles): (theme: Theme) => Styles {
  const built = new WeakMap<Theme, Styles>();
  return (theme) => {
    const styles = built.get(theme) ?? build(theme);
    built.set(theme, styles);
    return styles;
  };
}

/** In all memos together. An entry is about 2 kB. */
export const MAX_MEMOS = 2000;

const filledMemos = new Set<Map<unknown, unknown>>();
let memoCount = 0;

/** For a new window size or theme, after which little of what was kept will be asked for again. */
export function forgetMemos(): void {
  for (const made of filledMemos) made.clear();
  filledMemos.clear();
  memoCount = 0;
}

/**
 * Keeps what is made for each key, so that a frame makes no sprite or stamp twice. A sprite keeps alive all that the
 * closures round it use, so make it where none uses a canvas.
 */
export function memo<Value, Key = string>(): (key: Key, make: () => Value) => Value {
  const made = new Map<Key, Value>();
  return (key, make) => {
    let value = made.get(key);
    if (value === undefined) {
      value = make();
      if (memoCount >= MAX_MEMOS) forgetMemos();
      memoCount++;
      filledMemos.add(made.set(key, value));
    }
    return value;
  };
}

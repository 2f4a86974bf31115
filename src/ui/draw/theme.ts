import type { ThemeName } from '../../storage/settings.js';
import type { Capabilities } from '../../terminal/capabilities.js';
import { type Style, style } from '../../terminal/cells.js';
import { basicPalette, type Hue, PALETTES, type Palette } from './palettes.js';

export type Tone = 'text' | 'strong' | 'dim' | 'faint' | 'accent' | 'good' | 'bad' | 'warn';
type Fill = 'ground' | 'raised' | 'sunken' | 'selected';

/** Turns roles into styles. Each game's `styles.ts` builds its own roles from these. */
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

/** Remembers what `build` makes of each theme, so that painting builds no styles. */
export function perTheme<Styles>(build: (theme: Theme) => Styles): (theme: Theme) => Styles {
  const built = new WeakMap<Theme, Styles>();
  return (theme) => {
    const styles = built.get(theme) ?? build(theme);
    built.set(theme, styles);
    return styles;
  };
}

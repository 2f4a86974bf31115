import { type Style, style } from '../../../terminal/cells.js';
import { fadedColour, paleColour } from '../../../ui/draw/colour-cube.js';
import type { Palette } from '../../../ui/draw/palettes.js';
import { BLANK, flatInk, glyphInk, type Ink } from '../../../ui/draw/pixels.js';
import { perTheme } from '../../../ui/draw/theme.js';
import type { Disc, Side } from './board-picture.js';

export interface DiscStyle {
  readonly rim: Ink;
  readonly centre: Ink;
  /** Squares the disc off. */
  readonly corners?: Ink;
}

type Pair = Readonly<Record<Side, DiscStyle>>;

interface RoundStyles {
  readonly outside: Ink;
  /** Absent without colour, where the board is only a frame. */
  readonly slab: Ink | undefined;
  readonly hole: Ink;
  readonly discs: Readonly<Record<Disc['role'], Pair>>;
  readonly inHand: Pair;
}

export interface Connect4Styles extends RoundStyles {
  readonly letters: Readonly<Record<Side, { glyph: string; style: Style }>>;
}

/** One side's discs are solid and the other's are rings, so that shape tells them apart as well as colour. */
function pair(solid: Ink, ring: Ink, opening: Ink, corners?: Ink): Pair {
  return { you: { rim: solid, centre: solid, corners }, other: { rim: ring, centre: opening, corners } };
}

function coloured(palette: Palette): RoundStyles {
  const [outside, hole] = [flatInk(palette.ground), flatInk(palette.sunken)];
  const [red, yellow] = [flatInk(palette.hues.red, '█'), flatInk(palette.hues.yellow, '█')];
  const fade = (colour: number): Ink =>
    palette.gradient
      ? flatInk(fadedColour(palette, colour), '░')
      : glyphInk('░', style({ fg: colour, bg: palette.sunken }));
  const light = (colour: number): Ink => flatInk(palette.gradient ? paleColour(colour) : palette.text, '▓');
  const last = pair(light(palette.hues.red), light(palette.hues.yellow), hole);
  const faded = pair(fade(palette.hues.red), fade(palette.hues.yellow), hole);
  return {
    outside,
    slab: flatInk(palette.slab),
    hole,
    discs: { plain: pair(red, yellow, hole), last, winning: pair(red, yellow, hole), faded },
    inHand: pair(red, yellow, outside),
  };
}

function monochrome(): RoundStyles {
  const solid = glyphInk('█');
  const plain = pair(solid, solid, BLANK);
  const squared = pair(solid, solid, BLANK, solid);
  const discs = { plain, last: squared, winning: squared, faded: plain };
  return { outside: BLANK, slab: undefined, hole: BLANK, discs, inHand: plain };
}

export const connect4Styles = perTheme(
  (theme): Connect4Styles => ({
    ...(theme.palette ? coloured(theme.palette) : monochrome()),
    letters: {
      you: { glyph: theme.unicode ? '●' : 'X', style: theme.ink('red') },
      other: { glyph: theme.unicode ? '○' : 'O', style: theme.ink('yellow') },
    },
  }),
);

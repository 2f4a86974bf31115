import type { Style } from '../../../terminal/cells.js';
import { BLANK, glyphInk, type Ink } from '../../../ui/draw/pixels.js';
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

function monochrome(): RoundStyles {
  const solid = glyphInk('█');
  const plain = pair(solid, solid, BLANK);
  const squared = pair(solid, solid, BLANK, solid);
  const discs = { plain, last: squared, winning: squared, faded: plain };
  return { outside: BLANK, slab: undefined, hole: BLANK, discs, inHand: plain };
}

export const connect4Styles = perTheme(
  (theme): Connect4Styles => ({
    ...monochrome(),
    letters: {
      you: { glyph: theme.unicode ? '●' : 'X', style: theme.ink('red') },
      other: { glyph: theme.unicode ? '○' : 'O', style: theme.ink('yellow') },
    },
  }),
);

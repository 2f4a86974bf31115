import type { Style } from '../../../terminal/cells.js';
import { BLANK, flatInk, glyphInk, type Ink } from '../../look/pixels.js';
import { fadedColour, perTheme } from '../../look/theme.js';
import type { Side } from './stage.js';

interface DiscLook {
  readonly rim: Ink;
  /** The other side's discs are rings, so that shape tells them apart as well as colour. */
  readonly centre: Ink;
}

export interface Connect4Look {
  readonly outside: Ink;
  /** Absent without colour, where the board is only a frame. */
  readonly slab: Ink | undefined;
  readonly hole: Ink;
  /** Behind the last disc and the winning ones. */
  readonly mark: Ink;
  readonly discs: Readonly<Record<Side, DiscLook>>;
  readonly faded: Readonly<Record<Side, DiscLook>>;
  readonly letters: Readonly<Record<Side, { glyph: string; style: Style }>>;
}

export const connect4Look = perTheme((theme): Connect4Look => {
  const { palette, unicode } = theme;
  const letters = {
    you: { glyph: unicode ? '●' : 'X', style: theme.ink('red') },
    other: { glyph: unicode ? '○' : 'O', style: theme.ink('yellow') },
  };
  const pair = (you: Ink, other: Ink, centre: Ink): Record<Side, DiscLook> => ({
    you: { rim: you, centre: you },
    other: { rim: other, centre },
  });
  if (!palette) {
    const [solid, shaded] = [glyphInk('█'), glyphInk('░')];
    return {
      outside: BLANK,
      slab: undefined,
      hole: BLANK,
      mark: solid,
      discs: pair(solid, solid, BLANK),
      faded: pair(shaded, shaded, BLANK),
      letters,
    };
  }
  const { red, yellow } = palette.hues;
  const hole = flatInk(palette.sunken);
  const fade = (colour: number): Ink =>
    flatInk(palette.gradient ? fadedColour(palette, colour) : colour, '░');
  return {
    outside: flatInk(palette.ground),
    slab: flatInk(palette.slab),
    hole,
    mark: flatInk(palette.text, '█'),
    discs: pair(flatInk(red, '█'), flatInk(yellow, '█'), hole),
    faded: pair(fade(red), fade(yellow), hole),
    letters,
  };
});

import type { Hue } from '../../../ui/draw/palettes.js';
import { BLANK, glyphInk, type Ink } from '../../../ui/draw/pixels.js';
import { perTheme, type Theme } from '../../../ui/draw/theme.js';
import type { Shape } from '../engine/piece.js';

import { type Block, HUES } from '../hues.js';

export interface TetrisStyles {
  /** Around the well, and behind the previews. */
  readonly outside: Ink;
  readonly locked: Readonly<Record<Block, Ink>>;
  readonly active: Readonly<Record<Shape, Ink>>;

  /** A used hold, and a stack that has topped out. */
  readonly spent: Ink;
  readonly flash: Ink;
  /** The left wall, the right wall, and the floor's left corner, middle and right corner. */
  readonly walls: string;
  /** What an empty cell is made of, at a cell size in pixels. */
  empty(size: number, isOddColumn: boolean): Ink;
  /** These two are outlines if they are of flat colour, and otherwise fill their cells. */
  ghost(size: number, colour: Shape): Ink;
  hint(size: number): Ink;
}

function byBlock(ink: (hue: Hue, block: Block) => Ink): Record<Block, Ink> {
  return Object.fromEntries(
    Object.entries(HUES).map(([block, hue]) => [block, ink(hue, block as Block)]),
  ) as Record<Block, Ink>;
}

/** Blocks told apart by their glyphs, with what colour there is. */
function drawn(theme: Theme): TetrisStyles {
  const glyphs = theme.unicode
    ? { active: '█', locked: theme.palette ? '█' : '▓', garbage: '▒', ghost: '░', hint: '[]' }
    : { active: '#', locked: '[]', garbage: '%', ghost: ':', hint: '()' };
  const dots = new Map([2, 4, 6].map((size) => [size, glyphInk('·'.padStart(size), theme.faint)]));
  const ghosts = byBlock((hue) => glyphInk(glyphs.ghost, theme.ink(hue)));
  const hint = glyphInk(glyphs.hint, theme.strong);
  return {
    outside: BLANK,
    locked: byBlock((hue, block) => glyphInk(block === 'G' ? glyphs.garbage : glyphs.locked, theme.ink(hue))),
    active: byBlock((hue) => glyphInk(glyphs.active, theme.ink(hue))),

    spent: glyphInk(glyphs.garbage, theme.dim),
    flash: glyphInk('═', theme.strong),
    walls: '││└─┘',
    empty: (size) => dots.get(size) ?? BLANK,
    ghost: (_, colour) => ghosts[colour],
    hint: () => hint,
  };
}

export const tetrisStyles = perTheme(drawn);

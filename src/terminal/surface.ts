import blessed from 'blessed';
import type { Cell, ScreenInternals } from './blessed-internals.js';
import { elementInternals, type Line, type Rectangle, screenInternals } from './blessed-internals.js';
import type { Cells, Style } from './cells.js';
import { backgroundOf, layer, withoutBackground } from './cells.js';
import { DEFAULT_COLOUR, rgbOf } from './colours.js';
import type { SpriteLayer } from './sprite-layer.js';

class ScreenCells implements Cells {
  readonly width: number;
  readonly height: number;
  readonly sprites: SpriteLayer | undefined;
  readonly #lines: readonly Line[];
  readonly left: number;
  readonly top: number;

  constructor({ lines, sprites }: ScreenInternals, { xi, xl, yi, yl }: Rectangle) {
    this.width = xl - xi;
    this.height = yl - yi;
    this.#lines = lines;
    this.sprites = sprites;
    this.left = xi;
    this.top = yi;
  }

  at(x: number, y: number): Cell | undefined {
    const isInside = x >= 0 && x < this.width && y >= 0 && y < this.height;
    return isInside ? this.#lines[this.top + y]?.[this.left + x] : undefined;
  }

  put(x: number, y: number, character: string, style: Style): void {
    const line = y >= 0 && y < this.height ? this.#lines[this.top + y] : undefined;
    const cell = x >= 0 && x < this.width ? line?.[this.left + x] : undefined;
    if (line === undefined || cell === undefined) return;
    cell[0] = layer(style, cell[0]);
    cell[1] = character;
    line.dirty = true;
  }

  fillRow(left: number, right: number, y: number, character: string, style: Style): void {
    const line = y >= 0 && y < this.height ? this.#lines[this.top + y] : undefined;
    if (line === undefined) return;
    const end = this.left + Math.min(right, this.width);
    for (let x = this.left + Math.max(left, 0); x < end; x++) {
      const cell = line[x];
      if (cell === undefined || (cell[0] === style && cell[1] === character)) continue;
      cell[0] = style;
      cell[1] = character;
      line.dirty = true;
    }
  }
}

/**
 * A blessed box that paints its own rectangle straight into the screen's cells, at every render and
 * before its children. Cells that `paint` skips keep what is under them.
 */
export function createSurface(
  parent: blessed.Widgets.Node,
  options: blessed.Widgets.BoxOptions,
  paint: (cells: Cells) => void,
): blessed.Widgets.BoxElement {
  const box = blessed.box({ ...options, parent, screen: parent.screen });
  const element = elementInternals(box);
  const screen = screenInternals(box.screen);
  element.render = (): Rectangle | undefined => {
    const area = element._getCoords(true);
    element.lpos = area;
    if (!area || area.xl <= area.xi || area.yl <= area.yi) return undefined;
    paint(new ScreenCells(screen, area));
    for (const child of element.children) {
      child.index = screen._ci++;
      child.render();
    }
    return area;
  };
  return box;
}

/** Sprites would hide the cells' own backgrounds, so each run of them becomes a sprite too. */
export function liftBackgrounds(lines: readonly Line[], sprites: SpriteLayer): void {
  for (let y = 0; y < lines.length; y++) {
    const line = lines[y] as Line;
    for (let x = 0; x < line.length; x++) {
      const colour = backgroundOf((line[x] as Cell)[0]);
      if (colour === DEFAULT_COLOUR) continue;
      const start = x;
      for (let cell = line[x]; cell && backgroundOf(cell[0]) === colour; cell = line[++x])
        cell[0] = withoutBackground(cell[0]);
      line.dirty = true;
      sprites.fillUnderText(rgbOf(colour), { x: start, y, width: x-- - start, height: 1 });
    }
  }
}

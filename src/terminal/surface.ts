import blessed from 'blessed';
import { elementInternals, type Line, type Rectangle, screenInternals } from './blessed-internals.js';
import type { Cells, Style } from './cells.js';

class ScreenCells implements Cells {
  readonly width: number;
  readonly height: number;
  readonly #lines: readonly Line[];
  readonly #left: number;
  readonly #top: number;

  constructor(lines: readonly Line[], { xi, xl, yi, yl }: Rectangle) {
    this.width = xl - xi;
    this.height = yl - yi;
    this.#lines = lines;
    this.#left = xi;
    this.#top = yi;
  }

  put(x: number, y: number, character: string, style: Style): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const line = this.#lines[this.#top + y];
    if (line === undefined) return;
    const cell = line[this.#left + x];
    if (cell === undefined || (cell[0] === style && cell[1] === character)) return;
    cell[0] = style;
    cell[1] = character;
    line.dirty = true;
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
    paint(new ScreenCells(screen.lines, area));
    for (const child of element.children) {
      child.index = screen._ci++;
      child.render();
    }
    return area;
  };
  return box;
}

// The parts of blessed 0.1.81 that its published types leave out.

import type blessed from 'blessed';
import type { Style } from './cells.js';
import type { SpriteLayer } from './sprite-layer.js';

export type Cell = [style: Style, character: string];
export type Line = Cell[] & { dirty?: boolean };

export interface ScreenInternals {
  /** What the widgets have painted. */
  lines: Line[];
  /** What the terminal shows. */
  olines: Line[];
  /** The style of a blank cell. */
  dattr: Style;
  /** Ours: where surfaces put their sprites, while a frame is painted in pixels. */
  sprites?: SpriteLayer | undefined;
  /** Position in the painting order, during a render. */
  _ci: number;
  /** Makes both buffers anew, blank, at the program's size. */
  alloc(): void;
  draw(): void;
}

/** Left and top are inside the rectangle; right and bottom (`xl`, `yl`) are just past it. */
export interface Rectangle {
  xi: number;
  xl: number;
  yi: number;
  yl: number;
}

export interface ElementInternals {
  children: ElementInternals[];
  index: number;
  /** Where it was last painted. */
  lpos: Rectangle | undefined;
  /** Undefined while hidden. */
  _getCoords(isRendering: boolean): Rectangle | undefined;
  render(): Rectangle | undefined;
}

export interface ModuleInternals {
  /** `_bound` says that blessed's process handlers are installed. */
  screen: { _bound?: boolean };
}

export function screenInternals(screen: blessed.Widgets.Screen): ScreenInternals {
  return screen as unknown as ScreenInternals;
}

export function elementInternals(element: blessed.Widgets.BlessedElement): ElementInternals {
  return element as unknown as ElementInternals;
}

export function moduleInternals(module: typeof blessed): ModuleInternals {
  return module as unknown as ModuleInternals;
}

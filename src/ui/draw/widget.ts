import type blessed from 'blessed';
import { createSurface } from '../../terminal/surface.js';
import { Canvas, type Hotspot } from './canvas.js';
import { contains, type Point, type Rect } from './geometry.js';
import { RetainedParts } from './retained.js';
import type { Theme } from './theme.js';

/** A blessed box that paints itself on a canvas, and knows what in it can be clicked. Made once and reused. */
export abstract class Widget {
  readonly #box: blessed.Widgets.BoxElement;
  readonly #parts = new RetainedParts<Hotspot>();
  #area: Rect | undefined;
  #hotspots: Hotspot[] = [];

  /** Its sprites lie over those of a widget on a lower `layer`. */
  constructor(parent: blessed.Widgets.Node, themeNow: () => Theme, layer: number) {
    this.#box = createSurface(parent, { hidden: true }, (cells) => {
      this.#hotspots = [];
      const { left, top, width, height, sprites } = cells;
      const theme = themeNow();
      this.#parts.beginFrame([theme, sprites?.cell, left, top, width, height]);
      const surface = { cells, theme, hotspots: this.#hotspots, parts: this.#parts };
      this.paint(new Canvas(surface, { x: 0, y: 0, width, height }, layer));
    });
  }

  protected abstract paint(canvas: Canvas): void;

  /** Shows the widget in `area`, or hides it if there is none. */
  place(area: Rect | undefined): void {
    this.#area = area && area.width > 0 && area.height > 0 ? area : undefined;
    this.#box.hidden = !this.#area;
    if (!this.#area) return;
    const { x, y, width, height } = this.#area;
    Object.assign(this.#box.position, { left: x, top: y, width, height });
  }

  covers(point: Point): boolean {
    return this.#area !== undefined && contains(this.#area, point);
  }

  /** The topmost hotspot at a point of the screen, in the screen's coordinates. */
  hotspotAt(point: Point): Hotspot | undefined {
    const origin = this.#area;
    if (!origin) return undefined;
    return this.#hotspots
      .map(({ area, handler }) => ({
        handler,
        area: { ...area, x: area.x + origin.x, y: area.y + origin.y },
      }))
      .findLast(({ area }) => contains(area, point));
  }
}

/** A widget whose content is given with each frame: a bar, a dialog or a message. */
export class Overlay extends Widget {
  #paint: ((canvas: Canvas) => void) | undefined;

  show(area: Rect | undefined, paint: (canvas: Canvas) => void): void {
    this.place(area);
    this.#paint = paint;
  }

  protected paint(canvas: Canvas): void {
    this.#paint?.(canvas);
  }
}

import { clamp } from '../../engine/numbers.js';
import type { Canvas } from './canvas.js';
import { centre, fits, type Size } from './geometry.js';

const SIDE_WIDTH = 20;
const MIN_GAP = 2;
const MAX_GAP = 6;

/** The first of `layouts` that fits, or else the last. They go from large to small. */
export function largestIn<Layout extends Size>(layouts: readonly Layout[], room: Size): Layout {
  return layouts.find((layout) => fits(layout, room)) ?? (layouts.at(-1) as Layout);
}

/** A board gives up some size to keep its side panel, but not so much that it is no longer handsome. */
export function largestWithSide<Layout extends Size>(
  layouts: readonly Layout[],
  room: Size,
  isHandsome: (layout: Layout) => boolean,
): Layout {
  const alone = largestIn(layouts, room);
  const beside = layouts.find((layout) =>
    fits(layout, { width: room.width - SIDE_WIDTH - MIN_GAP, height: room.height }),
  );
  return beside && isHandsome(beside) === isHandsome(alone) ? beside : alone;
}

/** Centres a board, with a panel to its right from row `top` if there is room. Returns the board's canvas. */
export function paintWithSide(
  canvas: Canvas,
  board: Size,
  top: number,
  paintSide: ((side: Canvas) => void) | undefined,
): Canvas {
  const area = centre(board, canvas);
  const spare = canvas.width - board.width - SIDE_WIDTH;
  if (!paintSide || spare < MIN_GAP) return canvas.region(area);
  const gap = clamp(spare >> 2, MIN_GAP, MAX_GAP);
  // The board keeps the middle where it can, and otherwise the two share it.
  const x = area.x >= SIDE_WIDTH + 2 * gap ? area.x : (spare - gap) >> 1;
  paintSide(
    canvas.region({ x: x + board.width + gap, y: area.y + top, width: SIDE_WIDTH, height: canvas.height }),
  );
  return canvas.region({ ...area, x });
}

import type { Rect, Size } from '../../look/geometry.js';
import { fits } from '../../look/geometry.js';
import { hasHalfBlocks, type Theme } from '../../look/theme.js';
import { pieceBoxWidth } from './piece-box.js';
import { wellSize } from './well-painter.js';

const CELL_SIZES = [6, 5, 4, 3, 2];
const WELL_GAP = 2;
const WIDE_STATS = 21;
const NARROW_STATS = 12;

/** Where everything goes. The sides are absent where there is no room. */
export interface Layout {
  /** The side of a cell in a well, and of one in a preview, in pixels. */
  readonly size: number;
  readonly previewSize: number;
  readonly wells: readonly Rect[];
  readonly stats?: Rect;
  readonly next?: Rect;
  readonly opponent?: Rect;
}

function wellsSize(size: number, wells: number): Size {
  const { width, height } = wellSize(size);
  return { width: wells * width + (wells - 1) * WELL_GAP, height };
}

function previewSizeOf(size: number, theme: Theme): number {
  return hasHalfBlocks(theme) ? Math.max(2, size - 1) : Math.max(2, size - 2);
}

function sizesFor(theme: Theme): number[] {
  return hasHalfBlocks(theme) ? CELL_SIZES : CELL_SIZES.filter((size) => size % 2 === 0);
}

export function measureWells(room: Size, wells: number, theme: Theme): Size {
  return wellsSize(sizesFor(theme).find((size) => fits(wellsSize(size, wells), room)) ?? 2, wells);
}

/** The largest cells with every side panel. Failing that, the wells and the previews, and then the wells alone. */
export function layOut(room: Size, wells: number, theme: Theme, isBoardOnly: boolean): Layout {
  const sizes = sizesFor(theme).filter((size) => fits(wellsSize(size, wells), room));
  const [largest = 2] = sizes;

  for (const hasStats of isBoardOnly ? [] : [true, false]) {
    for (const size of sizes) {
      const layout = withSides(room, wells, size, previewSizeOf(size, theme), hasStats);
      if (layout) return layout;
    }
  }
  const { width } = wellSize(largest);
  const [first, , second] = row(room, largest, wells === 2 ? [width, WELL_GAP, width] : [width], 0);
  return { size: largest, previewSize: 2, wells: [first, second].filter((area) => area !== undefined) };
}

function withSides(
  room: Size,
  wells: number,
  size: number,
  previewSize: number,
  hasStats: boolean,
): Layout | undefined {
  const well = wellSize(size).width;
  const box = pieceBoxWidth(previewSize);
  const narrow = Math.max(box, NARROW_STATS);
  const wide = Math.max(box, WIDE_STATS);
  // From roomy to tight: the width of the figures, that of the previews, and the gap between columns.
  const choices = [
    [wide, box, 2],
    [narrow, box, 1],
    [narrow, box - 2, 0],
  ] as const;
  for (const [statsWidth, next, gap] of choices) {
    const side = hasStats ? statsWidth : 0;
    // One well sits in the middle, so its right side takes as much room as its left.
    const widths = wells === 2 ? [side, well, next, well, side] : [side, well, Math.max(next, side)];
    if (widths.reduce((sum, width) => sum + width + gap, -gap) > room.width) continue;
    const [stats, own, right, other, opponent] = row(room, size, widths, gap) as [
      Rect,
      Rect,
      Rect,
      Rect?,
      Rect?,
    ];
    return {
      size,
      previewSize,
      wells: other ? [own, other] : [own],
      next: { ...right, width: next },
      ...(hasStats && { stats, opponent }),
    };
  }
  return undefined;
}

/** Columns as tall as a well, side by side in the middle of the room. */
function row(room: Size, size: number, widths: readonly number[], gap: number): Rect[] {
  const { height } = wellSize(size);
  let x = (room.width - widths.reduce((sum, width) => sum + width + gap, -gap)) >> 1;
  return widths.map((width) => {
    const area = { x, y: Math.max(0, (room.height - height) >> 1), width, height };
    x += width + gap;
    return area;
  });
}

import type { Rect, Size } from '../../../ui/draw/geometry.js';
import { fits } from '../../../ui/draw/geometry.js';
import type { Theme } from '../../../ui/draw/theme.js';
import { pieceBoxWidth } from './piece-box.js';
import { wellSize } from './well-painter.js';

const LARGER_CELLS = [6, 5, 4, 3];
const SMALLEST_CELL = 2;
const SIDES = ['both', 'left', 'previews'] as const;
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
  return false ? Math.max(2, size - 1) : Math.max(2, size - 2);
}

/** The cell sizes at which the wells fit, from large to small. The smallest is always among them. */
function sizesIn(room: Size, wells: number, theme: Theme): number[] {
  const larger = LARGER_CELLS.filter(
    (size) => (size % 2 === 0 || false) && fits(wellsSize(size, wells), room),
  );
  return [...larger, SMALLEST_CELL];
}

export function measureWells(room: Size, wells: number, theme: Theme): Size {
  return wellsSize(sizesIn(room, wells, theme)[0] as number, wells);
}

/** The largest cells that leave room for every side panel. Failing that, panels go one by one. */
export function layOut(room: Size, wells: number, theme: Theme, isBoardOnly: boolean): Layout {
  const sizes = sizesIn(room, wells, theme);
  for (const sides of isBoardOnly ? [] : SIDES) {
    for (const size of sizes) {
      const layout = withSides(room, wells, size, previewSizeOf(size, theme), sides);
      if (layout) return layout;
    }
  }
  const size = sizes[0] as number;
  const { width } = wellSize(size);
  const [first, , second] = sideBySide(room, size, wells === 2 ? [width, WELL_GAP, width] : [width], 0);
  return { size, previewSize: SMALLEST_CELL, wells: [first, second].filter((area) => area !== undefined) };
}

function withSides(
  room: Size,
  wells: number,
  size: number,
  previewSize: number,
  sides: (typeof SIDES)[number],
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
    const left = sides === 'previews' ? 0 : statsWidth;
    const right = sides === 'both' ? statsWidth : 0;
    // One well sits in the middle where it can, so its right side takes as much room as its left.
    const widths = wells === 2 ? [left, well, next, well, right] : [left, well, Math.max(next, right)];
    if (spanOf(widths, gap) > room.width) continue;
    const [stats, own, previews, other, opponent] = sideBySide(room, size, widths, gap) as [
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
      next: { ...previews, width: next },
      ...(left > 0 && { stats }),
      ...(right > 0 && { opponent }),
    };
  }
  return undefined;
}

function spanOf(widths: readonly number[], gap: number): number {
  return widths.reduce((sum, width) => sum + width + gap, -gap);
}

/** Columns as tall as a well, side by side in the middle of the room. */
function sideBySide(room: Size, size: number, widths: readonly number[], gap: number): Rect[] {
  const { height } = wellSize(size);
  let x = (room.width - spanOf(widths, gap)) >> 1;
  return widths.map((width) => {
    const area = { x, y: Math.max(0, (room.height - height) >> 1), width, height };
    x += width + gap;
    return area;
  });
}

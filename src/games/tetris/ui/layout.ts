import { clamp } from '../../../engine/numbers.js';
import type { Rect, Size } from '../../../ui/draw/geometry.js';
import { fits } from '../../../ui/draw/geometry.js';
import { rememberLast } from '../../../ui/draw/retained.js';
import type { Theme } from '../../../ui/draw/theme.js';
import { BOARD_WIDTH, VISIBLE_HEIGHT } from '../engine/board.js';

export const LARGER_SIZES = [6, 5, 4, 3];
export const SMALLEST_SIZE = 2;
const WELL_GAP = 2;
const WIDE_STATS = 21;
const NARROW_STATS = 12;
/** Room for the name of any plain clear, in the smallest big letters. */
const CALLOUT_WIDTH = 23;
const NOTES = { width: 15, narrowest: 10, height: 8 };

/** A well with its walls and floor, and a mino's side in columns. */
export interface WellArea extends Rect {
  readonly size: number;
}

/** Where everything goes. The sides are absent where there is no room. */
export interface Layout {
  readonly wells: readonly [WellArea] | readonly [WellArea, WellArea];
  /** The width of the hold and next panels. */
  readonly boxWidth: number;
  readonly left?: Rect | undefined;
  readonly right?: Rect | undefined;
  /** For the bot's figures. */
  readonly notes?: Rect | undefined;
}

/** The rows above the walls, in which a new piece is seen whole. */
export function headroomOf(size: number): number {
  return Math.ceil(size / 2);
}

export function wellSize(size: number): Size {
  return { width: BOARD_WIDTH * size + 2, height: headroomOf(size) + (VISIBLE_HEIGHT * size) / 2 + 1 };
}

/** An odd size splits cells in half. Only the tiniest can do without shades. */
export function canDraw(size: number, { hasShades, unicode }: Theme): boolean {
  return size % 2 === 0 || hasShades || (size === 1 && unicode);
}

/** The bot's well is a size smaller, which leaves the player's side of the screen as it is in any other mode. */
function rivalSizeOf(size: number, theme: Theme): number {
  return [size - 1, size - 2].find((smaller) => smaller > 0 && canDraw(smaller, theme)) ?? size;
}

function wellsSize(size: number, wells: number, theme: Theme): Size {
  const { width, height } = wellSize(size);
  return { width: wells === 2 ? width + WELL_GAP + wellSize(rivalSizeOf(size, theme)).width : width, height };
}

/** The sizes at which the wells fit, from large to small. The smallest is always among them. */
function sizesIn(room: Size, wells: number, theme: Theme): number[] {
  const larger = LARGER_SIZES.filter(
    (size) => canDraw(size, theme) && fits(wellsSize(size, wells, theme), room),
  );
  return [...larger, SMALLEST_SIZE];
}

export function measureWells(room: Size, wells: number, theme: Theme): Size {
  return wellsSize(sizesIn(room, wells, theme)[0] as number, wells, theme);
}

/** The largest minos that leave room for every side panel. Failing that, panels go one by one. */
export function layOut({ width, height }: Size, wells: number, theme: Theme): Layout {
  return layOutIn(width, height, wells, theme);
}

const layOutIn = rememberLast((width: number, height: number, wells: number, theme: Theme): Layout => {
  const room = { width, height };
  const sizes = sizesIn(room, wells, theme);
  for (const hasLeft of [true, false]) {
    for (const size of sizes) {
      const layout = withSides(room, size, wells === 2 ? rivalSizeOf(size, theme) : undefined, hasLeft);
      if (layout) return layout;
    }
  }
  return wellsAlone(room, wells, theme);
});

/** As many wells as fit, or one with the pieces to come. */
export function layOutPreview(room: Size, wells: number, theme: Theme): Layout {
  const shown = measureWells(room, wells, theme).width <= room.width ? wells : 1;
  const layout = wellsAlone(room, shown, theme);
  const [well] = layout.wells;
  const boxWidth = 5 * well.size + 2;
  const spare = room.width - well.width - well.size - boxWidth;
  if (shown === 2 || spare < 0) return layout;
  const moved = { ...well, x: spare >> 1 };
  return {
    wells: [moved],
    boxWidth,
    right: columnBy(moved, moved.x + well.width + well.size, boxWidth, room),
  };
}

/** The well in the middle, with a column for a box on each side if they are wanted and fit. */
export function layOutLesson(room: Size, hasBoxes: boolean, theme: Theme): Layout {
  for (const size of hasBoxes ? sizesIn(room, 1, theme) : []) {
    const well = wellAt(room, size, (room.width - wellSize(size).width) >> 1);
    const boxWidth = Math.min(5 * size + 2, well.x - 2);
    if (boxWidth < 4 * size + 2) continue;
    const [left, right] = [well.x - 1 - boxWidth, well.x + well.width + 1].map((x) =>
      columnBy(well, x, boxWidth, room),
    );
    return { wells: [well], boxWidth, left, right };
  }
  return hasBoxes ? layOutPreview(room, 1, theme) : wellsAlone(room, 1, theme);
}

function wellsAlone(room: Size, wells: number, theme: Theme): Layout {
  const size = sizesIn(room, wells, theme)[0] as number;
  const own = wellAt(room, size, (room.width - wellsSize(size, wells, theme).width) >> 1);
  if (wells === 1) return { wells: [own], boxWidth: 0 };
  const rivalSize = rivalSizeOf(size, theme);
  const rival = wellSize(rivalSize);
  const at = { x: own.x + own.width + WELL_GAP, y: own.y + own.height - rival.height };
  return { wells: [own, { ...rival, ...at, size: rivalSize }], boxWidth: 0 };
}

/** If the room is a row short, the headroom goes and the floor stays. */
export function wellAt(room: Size, size: number, x: number): WellArea {
  const { width, height } = wellSize(size);
  return { x, y: Math.max(-1, (room.height - height) >> 1), width, height, size };
}

/** From the top of a well's walls to its floor. */
export function columnBy(well: WellArea, x: number, width: number, room: Size): Rect {
  const y = well.y + headroomOf(well.size);
  return { x, y, width, height: Math.min(well.y + well.height, room.height) - y };
}

function withSides(
  room: Size,
  size: number,
  rivalSize: number | undefined,
  hasLeft: boolean,
): Layout | undefined {
  const [box, tightBox] = [5 * size + 2, 4 * size + 2];
  // From roomy to tight: the least width of the figures, that of the panels, and the gap between columns.
  const choices = [
    [Math.max(box, WIDE_STATS), box, size],
    [Math.max(box, NARROW_STATS), box, 1],
    [Math.max(tightBox, NARROW_STATS), tightBox, 1],
    [Math.max(tightBox, NARROW_STATS), tightBox, 0],
  ] as const;
  const { width, height } = wellSize(size);
  const rival = rivalSize === undefined ? undefined : { ...wellSize(rivalSize), size: rivalSize };
  const isOverNotes = rival !== undefined && height - rival.height >= NOTES.height;
  for (const [least, boxWidth, gap] of choices) {
    const rivalWidth = Math.max(rival?.width ?? 0, isOverNotes && gap > 0 ? NOTES.width : 0);
    const aside = isOverNotes || gap === 0 ? 0 : gap + NOTES.narrowest;
    const before = hasLeft ? least + gap : 0;
    const after = gap + boxWidth + (rival ? gap + rivalWidth + aside : 0);
    const spare = room.width - before - width - after;
    if (spare < 0) continue;
    // One well keeps the middle where it can. Beside a rival, the callouts have first call on what is spare.
    const wanted = hasLeft ? clamp(CALLOUT_WIDTH * (size >> 1) - least, 0, Math.max(0, spare - 2)) : 0;
    const x = rival
      ? before + wanted + (Math.max(0, spare - wanted - 1) >> 1)
      : clamp((room.width - width) >> 1, before, before + spare);
    const own = wellAt(room, size, x);
    const rightX = x + width + gap;
    const left = hasLeft ? columnBy(own, 0, x - gap, room) : undefined;
    const right = columnBy(own, rightX, rival ? boxWidth : room.width - rightX, room);
    if (!rival) return { wells: [own], boxWidth, left, right };
    const column = columnBy(own, rightX + boxWidth + gap, rivalWidth, room);
    const other = {
      ...rival,
      x: column.x + ((rivalWidth - rival.width + 1) >> 1),
      y: column.y - headroomOf(rival.size),
    };
    const below = other.y + other.height;
    const notes = isOverNotes
      ? { x: column.x + 1, y: below, width: rivalWidth - 1, height: column.y + column.height - below }
      : { ...column, x: column.x + rivalWidth + gap, width: aside && NOTES.narrowest };
    return { wells: [own, other], boxWidth, left, right, notes: notes.width > 0 ? notes : undefined };
  }
  return undefined;
}

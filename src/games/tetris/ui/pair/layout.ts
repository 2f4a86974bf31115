import type { Rect, Size } from '../../../../ui/draw/geometry.js';
import { fits } from '../../../../ui/draw/geometry.js';
import type { Theme } from '../../../../ui/draw/theme.js';
import {
  canDraw,
  columnBy,
  LARGER_SIZES,
  SMALLEST_SIZE,
  type WellArea,
  wellAt,
  wellSize,
} from '../layout.js';

const SCOREBOARD = { narrowest: 12, widest: 22 };

/** One player's part of the screen. */
export interface SeatLayout {
  readonly well: WellArea;
  /** For the name and the hold, and for the next pieces too where they have no column of their own. */
  readonly side: Rect;
  readonly next: Rect | undefined;
}

export interface PairLayout {
  readonly seats: readonly [SeatLayout, SeatLayout];
  /** Between the two, where there is room. */
  readonly scoreboard: Rect | undefined;
}

const boxWidthOf = (size: number): number => 4 * size + 2;

/** Both wells, with so many columns of boxes each, and a gap on each side of a well. */
function widthOf(size: number, columns: 1 | 2): number {
  return 2 * (wellSize(size).width + 2 + columns * boxWidthOf(size));
}

function sizeIn(room: Size, theme: Theme): number {
  const isRoomy = (size: number): boolean =>
    fits({ width: widthOf(size, 1) + SCOREBOARD.narrowest, height: wellSize(size).height }, room);
  return LARGER_SIZES.find((size) => canDraw(size, theme) && isRoomy(size)) ?? SMALLEST_SIZE;
}

/** Neither player can do without hold and next, so they count as part of the board. */
export function measurePair(room: Size, theme: Theme): Size {
  const size = sizeIn(room, theme);
  return { width: widthOf(size, 1), height: wellSize(size).height };
}

/** Two wells of one size. With room for it each has hold on its left and next on its right, as one player's has. */
export function layOutPair(room: Size, theme: Theme): PairLayout {
  const size = sizeIn(room, theme);
  const box = boxWidthOf(size);
  const isWide = widthOf(size, 2) + SCOREBOARD.narrowest + 2 <= room.width;
  const both = widthOf(size, isWide ? 2 : 1);
  const middle = Math.min(SCOREBOARD.widest, room.width - both);
  const left = (room.width - both - middle) >> 1;
  const middleX = left + both / 2;
  const seatAt = (x: number, hasLeft: boolean): SeatLayout => {
    const well = wellAt(room, size, x + (hasLeft ? box : 0) + 1);
    const [before, after] = [
      columnBy(well, x, box, room),
      columnBy(well, well.x + well.width + 1, box, room),
    ];
    return { well, side: hasLeft ? before : after, next: isWide ? after : undefined };
  };
  const seats = [seatAt(left, true), seatAt(middleX + middle, isWide)] as const;
  const margin = middle >= SCOREBOARD.narrowest + 2 ? 1 : 0;
  const scoreboard = columnBy(seats[0].well, middleX + margin, middle - 2 * margin, room);
  return { seats, scoreboard: middle >= SCOREBOARD.narrowest ? scoreboard : undefined };
}

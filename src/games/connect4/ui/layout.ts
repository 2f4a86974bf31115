import { clamp } from '../../../engine/numbers.js';
import type { Rect, Size } from '../../../ui/draw/geometry.js';
import { centre, fits } from '../../../ui/draw/geometry.js';
import type { Theme } from '../../../ui/draw/theme.js';
import type { SlabPlan } from '../../../ui/figures/slab-plan.js';
import { radiusOf } from '../../../ui/figures/slab-plan.js';
import type { BoardSize } from '../engine/board.js';

/** The columns and rows from one disc to the next, and the columns of board to either side of them. */
type Pitch = readonly [across: number, down: number, margin: number];

/** Each list goes from large to small. */
const ROUND_PITCHES: readonly Pitch[] = [
  [21, 10, 3],
  [17, 8, 2],
  [15, 7, 2],
  [13, 6, 2],
  [11, 5, 2],
  [9, 4.5, 2],
  [9, 4, 1],
  [7, 3, 1],
  [7, 3, 0],
  [5, 2.5, 1],
  [5, 2, 1],
  [4, 2, 1],
  [3, 2, 1],
];
/** With one character a disc. */
const LETTER_PITCHES: readonly Pitch[] = [
  [10, 4, 1],
  [8, 3, 1],
  [7, 2, 1],
  [6, 2, 1],
  [4, 2, 1],
  [4, 1, 1],
  [2, 1, 1],
];

/** The result card needs the least of these. */
const SIDE_WIDTH = { least: 22, most: 38 };
const MAX_GAP = 8;

/** A board that does not fill the height stays this near to the message line. */
const MAX_ROWS_BELOW = 3;

export interface Layout extends Size, SlabPlan {
  readonly isRound: boolean;
  readonly numbersRow: number;
  /** A board of letters has a second row of analysis under this one. */
  readonly analysisRow: number;
}

/** Where things stand in the room that there is. */
export interface Arrangement {
  readonly layout: Layout;
  readonly board: Rect;
  /** For the players' cards, and then the result. */
  readonly side: Rect | undefined;
}

/** The largest that fits, or else the smallest that there is. */
export function layoutFor(size: BoardSize, theme: Theme, room: Size): Layout {
  // Half blocks cannot part rows that are half a cell out, and a frame needs its margin.
  const round = ROUND_PITCHES.filter(
    ([across, down, margin]) =>
      theme.unicode && (theme.hasShades || (down % 1 === 0 && across > 3)) && (theme.palette || margin > 0),
  );
  const layouts = [
    ...round.map((pitch) => roundLayout(size, pitch, room.height)),
    ...LETTER_PITCHES.map((pitch) => letterLayout(size, pitch)),
  ];
  return layouts.find((layout) => fits(layout, room)) ?? (layouts.at(-1) as Layout);
}

export function arrangeAlone(size: BoardSize, theme: Theme, room: Size): Arrangement {
  const layout = layoutFor(size, theme, room);
  return { layout, board: centre(layout, room), side: undefined };
}

/** The board gives up some size to have the cards beside it, but not its round discs. */
export function arrangeInPlay(size: BoardSize, theme: Theme, room: Size): Arrangement {
  const alone = layoutFor(size, theme, room);
  const beside = { width: room.width - SIDE_WIDTH.least - 2, height: room.height };
  const smaller = layoutFor(size, theme, beside);
  const hasSide = fits(smaller, beside) && smaller.isRound === alone.isRound;
  const layout = hasSide ? smaller : alone;
  const middle = centre(layout, room);
  const board = { ...middle, y: Math.max(middle.y, room.height - layout.height - MAX_ROWS_BELOW) };
  if (!hasSide) return { layout, board, side: undefined };
  const spare = room.width - layout.width;
  const width = clamp(spare - 8, SIDE_WIDTH.least, SIDE_WIDTH.most);
  const gap = clamp(Math.ceil((spare - width) / 3), 1, MAX_GAP);
  const x = (spare - width - gap + 1) >> 1;
  return {
    layout,
    board: { ...board, x },
    side: { x: x + layout.width + gap, y: 0, width, height: room.height },
  };
}

/** From the top: the disc in hand, a rim with the column numbers, the holes, and a foot for the analysis. */
function roundLayout({ cols, rows }: BoardSize, [across, down, margin]: Pitch, roomHeight: number): Layout {
  const faceRows = Math.ceil(Math.ceil(down) + (rows - 1) * down);
  const halfDisc = radiusOf({ across, down }) / 2;
  // Large discs are not worth having without a fair sight of the one in hand.
  const least = down > 3 ? Math.ceil(down) - 1 : 1;
  const above = clamp(roomHeight - faceRows - 1, least, Math.ceil(2 * halfDisc + 0.5) + 1);
  const width = cols * across + 2 * margin;
  const top = above > 1 ? above - 1 : above;
  // With few rows the disc in hand stands in front of the rim, to show enough of itself.
  const mouth = above > 2 ? top : above;
  return {
    isRound: true,
    cols,
    rows,
    across,
    down,
    width,
    height: above + faceRows + 1,
    body: { x: 0, y: top, width, height: above + faceRows + 1 - top },
    face: { x: margin, y: above, width: cols * across, height: faceRows },
    mouth,
    // Its top keeps clear of the tab bar.
    hand: Math.max(halfDisc + (down === 2 ? 0.5 : 0.25), mouth - Math.ceil(down) / 2),
    numbersRow: above - 1,
    analysisRow: above + faceRows,
  };
}

function letterLayout({ cols, rows }: BoardSize, [across, down, margin]: Pitch): Layout {
  const width = cols * across + margin;
  const body = { x: 0, y: 2, width, height: rows * down + 1 };
  const analysisRow = body.y + body.height;
  return {
    isRound: false,
    cols,
    rows,
    across,
    down,
    width,
    height: analysisRow + 2,
    body,
    face: { x: margin, y: body.y, width: cols * across, height: rows * down },
    mouth: 1,
    hand: 0,
    numbersRow: 1,
    analysisRow,
  };
}

/** The left edge of a column's share of the board. Columns count from 1. */
export function columnLeft({ face, across }: Layout, column: number): number {
  return face.x + (column - 1) * across;
}

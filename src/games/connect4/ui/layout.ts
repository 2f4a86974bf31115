import { clamp } from '../../../engine/numbers.js';
import type { Rect, Size } from '../../../ui/draw/geometry.js';
import { centre, fits } from '../../../ui/draw/geometry.js';
import type { Theme } from '../../../ui/draw/theme.js';
import type { SlabPlan } from '../../../ui/figures/slab-plan.js';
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
/** Half blocks make a round hole four columns wide, if it starts on a cell's edge. That leaves no middle cell for a mark. */
const UNMARKED_PITCH: Pitch = [5, 2.5, 0.5];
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

/** From this pitch a verdict and its count fit in one row. */
const ONE_ROW_VERDICTS = 13;

/** What the board is shown for. The choice of pitch is the same for all, so that its size never jumps. */
export type Use = 'play' | 'analysis' | 'preview';

export interface Layout extends Size, SlabPlan {
  readonly isRound: boolean;
  readonly numbersRow: number;
  readonly analysisRow: number;
  /** One, or two with the counts in the second. */
  readonly analysisRows: number;
}

/** Where things stand in the room that there is. */
export interface Arrangement {
  readonly layout: Layout;
  readonly board: Rect;
  /** For the players' cards, and then the result. */
  readonly side: Rect | undefined;
}

/** The largest that fits, or else the smallest that there is. */
export function layoutFor(size: BoardSize, theme: Theme, room: Size, use: Use = 'play'): Layout {
  const mayBeUnmarked = use === 'preview' && theme.palette && !theme.hasShades;
  // With half blocks, rows may be half a cell out only if the columns are too. A frame needs its margin.
  const round = ROUND_PITCHES.map((pitch) =>
    mayBeUnmarked && pitch[1] === UNMARKED_PITCH[1] ? UNMARKED_PITCH : pitch,
  ).filter(
    ([across, down, margin]) =>
      theme.unicode &&
      (theme.hasShades || (down % 1 === margin % 1 && across > 3)) &&
      (theme.palette || margin > 0),
  );
  const layouts = [
    ...round.map((pitch) => roundLayout(size, pitch, theme, room.height, use)),
    ...LETTER_PITCHES.map((pitch) => letterLayout(size, pitch)),
  ];
  return layouts.find((layout) => fits(layout, room)) ?? (layouts.at(-1) as Layout);
}

export function arrangeAlone(size: BoardSize, theme: Theme, room: Size, use: Use): Arrangement {
  const layout = layoutFor(size, theme, room, use);
  return { layout, board: centre(layout, room), side: undefined };
}

/** The board gives up some size to have the cards beside it, but not its round discs. */
export function arrangeInPlay(size: BoardSize, theme: Theme, room: Size, use: Use = 'play'): Arrangement {
  const alone = layoutFor(size, theme, room, use);
  const beside = { width: room.width - SIDE_WIDTH.least - 2, height: room.height };
  const smaller = layoutFor(size, theme, beside, use);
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

/** From the top: the disc in hand, a rim with the column numbers, the holes, a foot, and the analysis. */
function roundLayout(
  { cols, rows }: BoardSize,
  [across, down, margin]: Pitch,
  theme: Theme,
  roomHeight: number,
  use: Use,
): Layout {
  const faceRows = Math.ceil(Math.ceil(down) + (rows - 1) * down);
  const spare = roomHeight - faceRows;
  const isPreview = use === 'preview';
  const verdictRows = isPreview || across >= ONE_ROW_VERDICTS ? 1 : 2;
  // The smallest discs fill one row and half of the next, which leaves a whole cell for a mark. A preview has no marks.
  const headroom = down === 2 && !(isPreview && theme.hasShades) ? 0.75 : Math.ceil(down) / 2;
  // The disc in hand is shown whole, with a clear row under the tab bar, or not at all.
  const handRows = Math.ceil(down) + (isPreview ? 0 : 1);
  const hasHand = spare >= handRows + 1 + verdictRows;
  const rim = isPreview
    ? Number(spare > 1 || !theme.palette)
    : clamp(spare - (use === 'analysis' ? verdictRows : 1), 1, 2);
  const above = hasHand ? handRows + 1 : rim;
  const below = isPreview ? rim : clamp(spare - above, 1, verdictRows + 1);
  // Where rows are short, the analysis takes the foot's.
  const foot = use === 'analysis' && below <= verdictRows ? 0 : Math.min(1, below);
  const top = above > 1 ? above - 1 : Number(!isPreview);
  const width = cols * across + 2 * margin;
  // Large discs are not worth a board that is cramped.
  const least = down > 3 ? faceRows + Math.ceil(down) : 0;
  return {
    isRound: true,
    cols,
    rows,
    across,
    down,
    width,
    height: Math.max(least, above + faceRows + below),
    body: { x: 0, y: top, width, height: above + faceRows + foot - top },
    face: { x: margin, y: above, width: cols * across, height: faceRows },
    headroom,
    mouth: hasHand ? top : 0,
    hand: hasHand ? top - Math.ceil(down) + headroom : above + headroom - down,
    numbersRow: above - 1,
    analysisRow: above + faceRows + foot,
    analysisRows: Math.min(below, verdictRows),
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
    headroom: 0,
    mouth: 1,
    hand: 0,
    numbersRow: 1,
    analysisRow,
    analysisRows: 2,
  };
}

/** The left edge of a column's share of the board. Columns count from 1. */
export function columnLeft({ face, across }: Layout, column: number): number {
  return Math.floor(face.x) + (column - 1) * across;
}

import { shorten } from '../../../i18n/printable.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import { retained } from '../../../ui/draw/canvas.js';
import type { Rect } from '../../../ui/draw/geometry.js';
import { drawMeter } from '../../../ui/figures/graphs.js';
import type { Piece } from '../engine/piece.js';
import type { Callout } from './callouts.js';
import type { Layout } from './layout.js';
import { type PieceBox, paintLoosePiece, paintPieceBox } from './piece-box.js';
import {
  leastRowsOf,
  paintBigStat,
  paintCallout,
  paintSplits,
  paintStats,
  type SplitList,
} from './side-column.js';
import type { Stat } from './stats.js';

/** From this width the left column has big digits. */
const BIG_WIDTH = 19;
/** So many small figures never give way to a callout. */
const STEADY_STATS = 3;
/** From this height a lone big figure has air above and below it, and a callout still fits. */
const AIRY_FROM = 21;

/** All that stands beside the wells. A piece's move changes none of it. */
export interface Sides {
  readonly layout: Layout;
  readonly title: string;
  /** How much of the goal is done, if there is one. */
  readonly share: number | undefined;
  readonly stats: readonly Stat[];
  /** They come last, and in a small window give way to a callout. */
  readonly spare: readonly Stat[];
  /** How many of `stats` may be in big digits. */
  readonly mostBig: number;
  readonly next: PieceBox;
  readonly hold: PieceBox;
  readonly callout: Callout | undefined;
  readonly isFlashing: boolean;
  readonly canFade: boolean;
  readonly rival: Rival | undefined;
  readonly splits: SplitList;
  /** In a race, what stands by the recording's well. */
  readonly raceStats: readonly Stat[] | undefined;
}

export interface Rival {
  /** A person's. */
  readonly name: string | undefined;
  readonly stats: readonly Stat[];
  readonly nextLabel: string;
  readonly next: Piece | undefined;
  readonly callout: Callout | undefined;
}

/** The most telling figures go on the left, and the rest on the right if it has room for them. */
export const paintSides = retained<Sides>((canvas, sides) => {
  const { layout, stats, mostBig, rival, raceStats, splits } = sides;
  const { wells, left, right, notes } = layout;
  const bigCount = left && left.width >= BIG_WIDTH && canvas.theme.unicode ? mostBig : 0;
  const [big, small] = [stats.slice(0, bigCount), stats.slice(bigCount)];
  const goal = big.find(({ value }) => value.includes('/'))?.value;
  const isRestPlaced = right && paintRight(canvas.region(right), sides, goal, small);
  if (left) {
    // A long word keeps off the window's edge by taking half of the gap beside the well.
    const overhang = (wells[0].x - left.width) >> 1;
    const margin = Math.max(1, overhang);
    const column = canvas.region({ ...left, x: margin, width: left.width - margin + overhang });
    paintLeft(column, sides, overhang, big, isRestPlaced ? [] : small);
  }
  if (notes && rival && wells[1]) paintRival(canvas.region(notes), rival, wells[1].size);
  else if (notes && raceStats) {
    const column = canvas.region(notes);
    const y = paintStats(column, 0, raceStats) + 1;
    paintSplits(column.region({ ...column.whole, y, height: column.height - y }), splits);
  } else if (right) {
    const x = layout.boxWidth + wells[0].size;
    paintSplits(canvas.region({ ...right, x: right.x + x, width: right.width - x }), splits);
  }
});

/** Returns whether there was room for the figures. */
function paintRight(
  canvas: Canvas,
  { layout, title, share, next }: Sides,
  goal: string | undefined,
  stats: readonly Stat[],
): boolean {
  const { theme, height } = canvas;
  const { boxWidth } = layout;
  const column = canvas.region({ x: 0, y: 0, width: boxWidth, height });
  let y = paintPieceBox(column, next) + 1;
  const end = column.text(0, y, title, theme.accent);
  if (goal && end + goal.length < boxWidth) column.textBefore(boxWidth, y, goal, theme.dim);
  if (share !== undefined) {
    const area = { x: 0, y: ++y, width: boxWidth, height: 1 };
    drawMeter(column, { area, share, colour: theme.colourOf('accent') });
  }
  const hasRoom = layout.wells[0].size > 2 && y + 2 + stats.length <= height;
  if (hasRoom) paintStats(column, y + 2, stats);
  return hasRoom;
}

function paintLeft(
  column: Canvas,
  { layout, hold, spare, callout, isFlashing, canFade }: Sides,
  overhang: number,
  big: readonly Stat[],
  small: readonly Stat[],
): void {
  const { boxWidth } = layout;
  const { size } = layout.wells[0];
  const canvas = column.region({ ...column.whole, width: column.width - overhang });
  const against = (width: number): Rect => ({ ...canvas.whole, x: canvas.width - width, width });
  const spacing = size > 3 ? 1 : 0;
  let y = paintPieceBox(canvas.region(against(boxWidth)), hold);
  if (y > 0) y += 1 + spacing;
  for (const [index, stat] of big.entries())
    y = paintBigStat(canvas, y, stat, {
      scale: size > 4 ? 2 : 1,
      tone: index === 0 ? 'accent' : 'dim',
      spacing: big.length === 1 && canvas.height >= AIRY_FROM ? 1 : spacing,
    });
  const free = callout ? canvas.height - y - 1 - leastRowsOf(callout, canvas) : canvas.height - y;
  const all = callout && size <= 2 ? small : [...small, ...spare];
  const shown = all.slice(0, Math.max(Math.min(STEADY_STATS, small.length), free));
  y = paintStats(canvas.region(against(Math.min(canvas.width, Math.max(boxWidth, BIG_WIDTH)))), y, shown) + 1;
  if (!callout) return;
  paintCallout(column.region({ ...column.whole, y }), callout, {
    overhang,
    scale: size > 2 ? 2 : 1,
    isFlashing,
    canFade,
  });
}

function paintRival(
  canvas: Canvas,
  { name, stats, nextLabel, next, callout }: Rival,
  wellSize: number,
): void {
  const { theme, width } = canvas;
  const size = Math.min(wellSize, 2);
  if (name) canvas.text(0, 0, shorten(name, width), theme.accent);
  let y = paintStats(canvas, name ? 1 : 0, stats);
  canvas.text(0, y, nextLabel, theme.dim);
  if (nextLabel.length + 4 * size >= width) y++;
  if (next) paintLoosePiece(canvas, { x: width - 4 * size, y, width: 4 * size, height: size }, next, size);
  const look = { scale: 0, overhang: 0, isFlashing: false, canFade: false };
  if (callout) paintCallout(canvas.region({ ...canvas.whole, y: y + size + 1 }), callout, look);
}

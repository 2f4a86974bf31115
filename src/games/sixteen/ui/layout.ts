import { clamp } from '../../../engine/numbers.js';
import type { Rect, Size } from '../../../ui/draw/geometry.js';
import { centre, fits } from '../../../ui/draw/geometry.js';
import type { Theme } from '../../../ui/draw/theme.js';
import type { Pitch, TileGrid } from '../../../ui/figures/tile-grid.js';
import { hasSolidTiles, measureTiles } from '../../../ui/figures/tile-grid.js';
import type { Size as BoardSize } from '../engine/board.js';

const PITCHES: readonly Pitch[] = (
  [
    [36, 18, 4],
    [27, 13, 3],
    [20, 10, 2],
    [18, 9, 2],
    [17, 7.5, 2],
    [14, 7, 1],
    [12, 6, 1],
    [10, 5, 1],
    [10, 4.5, 1],
    [9, 4, 0],
    [7, 3, 0],
    [6, 3, 0],
    [5, 2, 0],
    [4, 2, 0],
    [4, 1, 0],
    [3, 1, 0],
  ] as const
).map(([across, down, scale]) => ({ across, down, scale }));

/** Room for a line's number and arrow before the tiles, and for its other arrow after them. */
const RIM = { left: 4, right: 3, rows: 1 };
const NO_RIM = { left: 0, right: 0, rows: 0 };

/** The least, the most for plain big digits, and what doubled ones need. */
const SIDE = { least: 20, narrow: 26, wide: 36 };
const MIN_GAP = 1;
const MAX_GAP = 8;
const RESULT = { least: 22, most: 46 };

/** A board's size, and where its tiles are in it. */
export interface Layout extends Size {
  readonly grid: TileGrid;
}

/** Where things go in a window. */
export interface Arrangement {
  readonly board: Rect;
  readonly grid: TileGrid;
  readonly side: Rect | undefined;
}

/** From large to small. */
function layoutsOf({ rows, cols }: BoardSize, theme: Theme, rim: typeof RIM): Layout[] {
  const isSolid = hasSolidTiles(theme);
  return PITCHES.filter(({ down }) => isSolid || Number.isInteger(down)).flatMap((pitch) =>
    (isSolid && pitch.down > 1 ? [false, true] : [true]).map((isTight) => {
      const tiles = measureTiles(rows, cols, pitch, isTight);
      return {
        grid: { rows, cols, pitch, area: { x: rim.left, y: rim.rows, ...tiles } },
        width: rim.left + tiles.width + rim.right,
        height: tiles.height + 2 * rim.rows,
      };
    }),
  );
}

/** The largest board that fits, or else the smallest. */
export function largestLayout(size: BoardSize, theme: Theme, room: Size, hasRim = true): Layout {
  const layouts = layoutsOf(size, theme, hasRim ? RIM : NO_RIM);
  return layouts.find((layout) => fits(layout, room)) ?? (layouts.at(-1) as Layout);
}

/** With no side panel, and as large as it can be. */
export function arrangeAlone(size: BoardSize, theme: Theme, room: Size, hasRim = true): Arrangement {
  const layout = largestLayout(size, theme, room, hasRim);
  return { board: centre(layout, room), grid: layout.grid, side: undefined };
}

/** A board gives up some size to keep its side panel, but does not shrink to one row a tile for it. */
export function arrange(size: BoardSize, theme: Theme, room: Size): Arrangement {
  const alone = largestLayout(size, theme, room);
  const leaving = (columns: number): Layout | undefined => {
    const rest = { width: room.width - columns - MIN_GAP, height: room.height };
    const layout = largestLayout(size, theme, rest);
    return fits(layout, rest) && layout.grid.pitch.down > 1 === alone.grid.pitch.down > 1
      ? layout
      : undefined;
  };
  const layout = leaving(RESULT.least) ?? leaving(SIDE.least);
  if (!layout) return arrangeAlone(size, theme, room);
  const spare = room.width - layout.width;
  const width = spare >= SIDE.wide + 4 ? SIDE.wide : clamp(spare - 3, SIDE.least, SIDE.narrow);
  const gap = clamp(Math.round((spare - width) / 3), MIN_GAP, MAX_GAP);
  const board = { ...centre(layout, room), x: (spare - width - gap) >> 1 };
  const side = { x: board.x + board.width + gap, y: 0, width, height: room.height };
  return { board, grid: layout.grid, side };
}

/** The side panel's place, and what is free round it. */
export function resultAreaOf({ board, side }: Arrangement, room: Size): Rect | undefined {
  const left = board.x + board.width;
  if (!side || room.width - left < RESULT.least) return undefined;
  const width = clamp(room.width - left - 1, RESULT.least, Math.min(RESULT.most, side.width + 8));
  const x = clamp(side.x - ((width - side.width) >> 1), left, room.width - width - 1);
  return { x, y: 0, width, height: room.height };
}

import type { Point, Rect, Size } from '../draw/geometry.js';
import type { Theme } from '../draw/theme.js';
import type { TileColours } from './tile-colours.js';

/** The distance from one tile to the next, and what that leaves room for. */
export interface Pitch {
  readonly across: number;
  /** In rows. It may end in a half where the number is in big digits. */
  readonly down: number;
  /** The size of a number's big digits, or 0 for plain text. */
  readonly scale: number;
}

export interface TileGrid {
  /** As `measureTiles` gives it. */
  readonly area: Rect;
  readonly rows: number;
  readonly cols: number;
  readonly pitch: Pitch;
}

/** One of the four ways, as a step of one place. */
export type Way = Point;

/** Places are counted in tiles from the top left, and have fractions during a slide. */
export interface Tile {
  readonly at: Point;
  readonly label: string;
  readonly colours: TileColours;
  readonly isHome: boolean;
  /** From 0 to 1, for a light that passes over it. */
  readonly light: number;
}

/** Numbered tiles in a tray, whose edges cut off any that slide out. */
export interface Tiles extends TileGrid {
  readonly tiles: readonly Tile[];
  readonly cursor: { readonly at: Point; readonly isHolding: boolean } | undefined;
  /** A row or a column, in places, and the way to push it. */
  readonly advice: { readonly line: Rect; readonly way: Way } | undefined;
  /** A place that some tile is bound for. */
  readonly target?: Point | undefined;
  /** Colours that tiles may take at the next key. */
  readonly expected?: TileColours | undefined;
}

/** Each strength of light is another colour or sprite, so there are only so many. */
export const LIGHT_STEPS = 4;
export const BRIGHTEST = 0.75;

/** Whether tiles can be painted in half blocks. Otherwise they are framed, and their pitch must be whole rows. */
export function hasSolidTiles({ palette, unicode }: Theme): boolean {
  return palette !== undefined && unicode;
}

/** In columns, and in half rows. The lip is as thick. */
export function gapOf({ down }: Pitch): number {
  return down >= 9 ? 2 : 1;
}

/** With `isTight`, the cursor may have to overlap the tiles of the first or the last row. */
export function measureTiles(rows: number, cols: number, pitch: Pitch, isTight: boolean): Size {
  const margin = 2 - gapOf(pitch);
  return {
    width: cols * pitch.across + margin,
    height: Math.ceil(rows * pitch.down + (isTight ? 0 : margin / 2)),
  };
}

/** Where a solid tile or a run of them lies in the area, lip and all: in columns and half rows. */
export function boxOf({ area, rows, pitch }: TileGrid, { x, y, width, height }: Rect): Rect {
  const { across, down, scale } = pitch;
  const gap = gapOf(pitch);
  const lead = (2 * (area.height - rows * down) + gap) >> 1;
  // Plain text cannot start half way down a row, and it is to be in the middle of the face.
  const top =
    scale > 0
      ? Math.max(1, lead) + Math.round(2 * y * down)
      : lead + ((lead + down) % 2) + 2 * Math.round(y * down);
  return {
    x: 1 + Math.round(x * across),
    y: top,
    width: width * across - gap,
    height: 2 * height * down - gap,
  };
}

/** The cell in the middle of a place's face, from the area's top left. */
export function middleOf(grid: TileGrid, at: Point, theme: Theme): Point {
  const { across, down } = grid.pitch;
  const box = boxOf(grid, { ...at, width: 1, height: 1 });
  const isSolid = hasSolidTiles(theme) && down > 1;
  return {
    x: 1 + at.x * across + ((across - gapOf(grid.pitch)) >> 1),
    y: isSolid
      ? (2 * box.y + box.height - gapOf(grid.pitch)) >> 2
      : Math.round(at.y * down) + ((down - 1) >> 1),
  };
}

export function arrowOf({ x, y }: Way): string {
  return x < 0 ? '◄' : x > 0 ? '►' : y < 0 ? '▲' : '▼';
}

export function isHeld({ at }: Tile, { cursor }: Tiles): boolean {
  return cursor?.isHolding === true && cursor.at.x === at.x && cursor.at.y === at.y;
}

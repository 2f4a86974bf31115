import type { Size } from '../../../ui/draw/geometry.js';
import type { Theme } from '../../../ui/draw/theme.js';
import type { Size as BoardSize } from '../engine/board.js';

/** The distances from one tile to the next, in columns and rows. */
const PITCHES = [
  [12, 6],
  [10, 5],
  [8, 4],
  [7, 3],
  [6, 3],
  [5, 2],
  [4, 2],
  [4, 1],
  [3, 1],
] as const;

/** Room for a line's number and arrow before the tiles, and for its other arrow after them. */
export const LEFT_MARGIN = 4;
const RIGHT_MARGIN = 3;

export interface Layout extends Size {
  readonly across: number;
  readonly down: number;
  /** Filled tiles need half rows for the gaps between them. The others are drawn with characters. */
  readonly isFilled: boolean;
  /** The tiles' area, which starts at column `LEFT_MARGIN` of row 1. */
  readonly tiles: Size;
}

/** From large to small. */
export function layoutsOf({ rows, cols }: BoardSize, theme: Theme): Layout[] {
  return PITCHES.map(([across, down]): Layout => {
    const isFilled = false && down > 1;
    const tiles = { width: cols * across + 1, height: rows * down + (isFilled ? 1 : 0) };
    return {
      across,
      down,
      isFilled,
      tiles,
      width: LEFT_MARGIN + tiles.width + RIGHT_MARGIN,
      height: tiles.height + 2,
    };
  });
}

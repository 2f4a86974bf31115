import { clamp } from '../../../engine/numbers.js';
import type { Point } from '../../../ui/draw/geometry.js';
import type { Theme } from '../../../ui/draw/theme.js';
import type { TileColours } from '../../../ui/figures/tile-colours.js';
import { tileColours } from '../../../ui/figures/tile-colours.js';
import type { Tile, Tiles, Way } from '../../../ui/figures/tile-grid.js';
import { type ReadonlyBoard, sizeOf } from '../engine/board.js';
import type { Direction, SixteenMove } from '../engine/move.js';
import { isOnLine, type Place, STEPS } from './cursor.js';

/** How far the wave's light reaches to either side of its crest, as a share of the board's diagonal. */
const WAVE_REACH = 0.4;

/** The last move, and the share of its step that the eye has still to see. */
export interface Slide {
  readonly move: SixteenMove;
  readonly remaining: number;
  /** Whether the cursor goes along with it. */
  readonly isCarried: boolean;
}

export interface BoardPicture {
  readonly board: ReadonlyBoard;
  readonly cursor: Place | undefined;
  readonly isHolding: boolean;
  readonly hint: SixteenMove | undefined;
  readonly slide: Slide | undefined;
  /** How far the light has crossed a sorted board, from 0 to 1. */
  readonly wave: number | undefined;
}

export function wayOf(direction: Direction): Way {
  return { x: STEPS[direction].col, y: STEPS[direction].row };
}

/** What is in the tray, where the eye sees it. */
export function trayOf(picture: BoardPicture, theme: Theme): Pick<Tiles, 'tiles' | 'cursor' | 'advice'> {
  const { board, cursor, isHolding, hint, slide } = picture;
  const { rows, cols } = sizeOf(board);
  const at = cursor && seenAt(cursor, slide?.isCarried ? slide : undefined);
  const isRow = hint && STEPS[hint.direction].row === 0;
  return {
    tiles: tilesOf(picture, tileColours(theme, rows, cols)),
    cursor: at && { at: { x: clamp(at.x, 0, cols - 1), y: clamp(at.y, 0, rows - 1) }, isHolding },
    advice: hint && {
      line: isRow
        ? { x: 0, y: hint.line, width: cols, height: 1 }
        : { x: hint.line, y: 0, width: 1, height: rows },
      way: wayOf(hint.direction),
    },
  };
}

function seenAt(place: Place, slide: Slide | undefined): Point {
  if (!slide || !isOnLine(place, slide.move)) return { x: place.col, y: place.row };
  const way = wayOf(slide.move.direction);
  return { x: place.col - way.x * slide.remaining, y: place.row - way.y * slide.remaining };
}

/** The tile that goes round the edge is listed twice, entering and leaving. */
function tilesOf({ board, slide, wave }: BoardPicture, colours: readonly TileColours[]): Tile[] {
  const { rows, cols } = sizeOf(board);
  const crest = wave === undefined ? Number.POSITIVE_INFINITY : wave * (1 + 2 * WAVE_REACH) - WAVE_REACH;
  return board.flatMap((line, row) =>
    line.flatMap((number, col): Tile[] => {
      const at = seenAt({ row, col }, slide);
      const tile = {
        at,
        label: String(number),
        colours: colours[number - 1] as TileColours,
        isHome: number === row * cols + col + 1,
        light: Math.max(0, 1 - Math.abs((row + col) / (rows + cols - 2) - crest) / WAVE_REACH),
      };
      const isEntering = at.x < 0 || at.y < 0 || at.x > cols - 1 || at.y > rows - 1;
      if (!slide || !isEntering) return [tile];
      const way = wayOf(slide.move.direction);
      return [tile, { ...tile, at: { x: at.x + way.x * cols, y: at.y + way.y * rows } }];
    }),
  );
}

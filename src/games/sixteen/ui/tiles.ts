import { clamp } from '../../../engine/numbers.js';
import { BLACK, shade } from '../../../ui/draw/colour.js';
import type { Point } from '../../../ui/draw/geometry.js';
import type { Theme } from '../../../ui/draw/theme.js';
import type { TileColours } from '../../../ui/figures/tile-colours.js';
import { tileColours } from '../../../ui/figures/tile-colours.js';
import type { Tile, Tiles, Way } from '../../../ui/figures/tile-grid.js';
import type { Preferences } from '../../../ui/preferences.js';
import { type Place, type ReadonlyBoard, type Size, sizeOf } from '../engine/board.js';
import type { Direction, SixteenMove } from '../engine/move.js';
import type { Marks } from '../method/tutor.js';
import { isOnLine, STEPS } from './cursor.js';

/** How far the wave's light reaches to either side of its crest, as a share of the board's diagonal. */
const WAVE_REACH = 0.4;

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Light enough for a tile's dark number. */
const GREY = 0x7c808c;

/** The last move, and the share of its step that the eye has still to see. */
export interface Slide {
  readonly move: SixteenMove;
  readonly remaining: number;
  /** Whether the cursor goes along with it. */
  readonly isCarried: boolean;
}

export interface BoardPicture {
  readonly board: ReadonlyBoard;
  /** Absent while the tiles are hidden. */
  readonly label: ((tile: number) => string) | undefined;
  /** The tile is lit, the slot is ringed, and what is finished is grey. */
  readonly marks: Marks | undefined;
  readonly cursor: Place | undefined;
  readonly isHolding: boolean;
  readonly hint: SixteenMove | undefined;
  readonly slide: Slide | undefined;
  /** How far the light has crossed a sorted board, from 0 to 1. */
  readonly wave: number | undefined;
}

/** Letters if the player wants them and there are enough, and otherwise numbers. */
export function labellerOf({ settings }: Preferences, { rows, cols }: Size): (tile: number) => string {
  return settings.tileLetters && rows * cols <= LETTERS.length ? (tile) => LETTERS.charAt(tile - 1) : String;
}

export function wayOf(direction: Direction): Way {
  return { x: STEPS[direction].col, y: STEPS[direction].row };
}

/** What is in the tray, where the eye sees it. */
export function trayOf(
  picture: BoardPicture,
  theme: Theme,
): Pick<Tiles, 'tiles' | 'cursor' | 'advice' | 'target' | 'expected'> {
  const { board, cursor, isHolding, hint, slide, marks } = picture;
  const slot = marks?.slot;
  const { rows, cols } = sizeOf(board);
  const at = cursor && seenAt(cursor, slide?.isCarried ? slide : undefined);
  const isRow = hint && STEPS[hint.direction].row === 0;
  return {
    tiles: tilesOf(picture, coloursOf(picture, theme), theme.hasShades ? marks?.tile : undefined),
    expected: greyOf(theme),
    target: slot && { x: slot.col, y: slot.row },
    cursor: at && { at: { x: clamp(at.x, 0, cols - 1), y: clamp(at.y, 0, rows - 1) }, isHolding },
    advice: hint && {
      line: isRow
        ? { x: 0, y: hint.line, width: cols, height: 1 }
        : { x: hint.line, y: 0, width: 1, height: rows },
      way: wayOf(hint.direction),
    },
  };
}

function greyOf(theme: Theme): TileColours | undefined {
  if (!theme.hasShades) return undefined;
  return { face: theme.nearest(GREY), lip: theme.nearest(shade(GREY, -0.4)), ink: BLACK };
}

function coloursOf({ board, label, marks }: BoardPicture, theme: Theme): readonly TileColours[] {
  const { rows, cols } = sizeOf(board);
  const colours = tileColours(theme, rows, cols);
  if (label && !marks) return colours;
  const grey = greyOf(theme);
  if (!label) return colours.map(() => grey ?? (colours[0] as TileColours));
  return colours.map((own, index) => (marks?.finished.includes(index + 1) ? (grey ?? own) : own));
}

function seenAt(place: Place, slide: Slide | undefined): Point {
  if (!slide || !isOnLine(place, slide.move)) return { x: place.col, y: place.row };
  const way = wayOf(slide.move.direction);
  return { x: place.col - way.x * slide.remaining, y: place.row - way.y * slide.remaining };
}

/** The tile that goes round the edge is listed twice, entering and leaving. */
function tilesOf(
  { board, label, marks, slide, wave }: BoardPicture,
  colours: readonly TileColours[],
  lit: number | undefined,
): Tile[] {
  const { rows, cols } = sizeOf(board);
  const crest = wave === undefined ? Number.POSITIVE_INFINITY : wave * (1 + 2 * WAVE_REACH) - WAVE_REACH;
  // At the door only the order round the ring counts, so a tile of the ring is home by mere chance.
  const mayBeHome = (tile: number): boolean => !marks?.hand || marks.finished.includes(tile);
  return board.flatMap((line, row) =>
    line.flatMap((number, col): Tile[] => {
      const at = seenAt({ row, col }, slide);
      const tile = {
        at,
        label: label?.(number) ?? '',
        colours: colours[number - 1] as TileColours,
        isHome: label !== undefined && number === row * cols + col + 1 && mayBeHome(number),
        light: Math.max(
          Number(number === lit),
          1 - Math.abs((row + col) / (rows + cols - 2) - crest) / WAVE_REACH,
        ),
      };
      const isEntering = at.x < 0 || at.y < 0 || at.x > cols - 1 || at.y > rows - 1;
      if (!slide || !isEntering) return [tile];
      const way = wayOf(slide.move.direction);
      return [tile, { ...tile, at: { x: at.x + way.x * cols, y: at.y + way.y * rows } }];
    }),
  );
}

import { clamp } from '../../../engine/numbers.js';
import type { Style } from '../../../terminal/cells.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import { BLACK, readable } from '../../../ui/draw/colour.js';
import type { Point, Rect } from '../../../ui/draw/geometry.js';
import { perTheme } from '../../../ui/draw/theme.js';
import { drawSelection } from '../../../ui/figures/grounds.js';
import { drawTiles } from '../../../ui/figures/tile.js';
import type { TileGrid } from '../../../ui/figures/tile-grid.js';
import { arrowOf, gapOf, middleOf } from '../../../ui/figures/tile-grid.js';
import { type Place, placeOfTile } from '../engine/board.js';
import { type Direction, inverseOf, type SixteenMove } from '../engine/move.js';
import type { Arrangement } from './layout.js';
import type { BoardPicture } from './tiles.js';
import { trayOf, wayOf } from './tiles.js';

export interface Picture extends BoardPicture {
  /** The hint in a few words. */
  readonly caption: string | undefined;
  /** Absent where the board takes no moves. */
  readonly mouse:
    | { rotate(move: SixteenMove): void; point(place: Place): void; dragTo(place: Place): void }
    | undefined;
}

/** With fewer rows than this under the board, the message line is near enough. */
const CAPTION_ROWS = 3;

const rimStyles = perTheme((theme): { lit: Style; unlit: Style } => {
  const { palette } = theme;
  if (!palette || palette.isStark) return { lit: theme.accent, unlit: theme.dim };
  const quiet = palette.backdrop.reduce((colour, ground) => readable(colour, ground), palette.line);
  return { lit: theme.strong, unlit: theme.hasBlends ? theme.style({ fg: quiet }) : theme.dim };
});

export function paintTiles(canvas: Canvas, { board, grid }: Arrangement, picture: BoardPicture): void {
  drawTiles(canvas.region(board), { ...grid, ...trayOf(picture, canvas.theme) });
}

/** The tiles, and round them each line's number and arrows. */
export function paintBoard(canvas: Canvas, arrangement: Arrangement, picture: Picture): void {
  const { board, grid } = arrangement;
  const { area, pitch, rows, cols } = grid;
  const inside = canvas.region(board);
  paintTiles(canvas, arrangement, picture);
  paintSigns(inside, grid, picture);
  const placeAt = ({ x, y }: Point): Place => ({
    row: clamp(Math.floor(((y + 0.5) * rows) / area.height), 0, rows - 1),
    col: clamp(Math.floor((x - 1) / pitch.across), 0, cols - 1),
  });
  inside.onMouse(area, {
    press: (point) => picture.mouse?.point(placeAt(point)),
    drag: (point) => picture.mouse?.dragTo(placeAt(point)),
  });
  for (let row = 0; row < rows; row++) paintRowEnds(inside, grid, picture, row);
  for (let col = 0; col < cols; col++) paintColumnEnds(inside, grid, picture, col);

  const below = board.y + board.height;
  const { caption } = picture;
  if (caption && canvas.height - below >= CAPTION_ROWS && caption.length <= canvas.width) {
    const x = clamp(
      board.x + area.x + ((area.width - caption.length) >> 1),
      0,
      canvas.width - caption.length,
    );
    canvas.text(x, below + 1, caption, canvas.theme.accent);
  }
}

/** The signs that the tutor's words point with, each at the edge of its tile. */
function paintSigns(canvas: Canvas, grid: TileGrid, { board, marks }: Picture): void {
  if (!marks) return;
  const { theme } = canvas;
  const { area, pitch } = grid;
  const style = theme.palette
    ? theme.style({ fg: BLACK, bg: theme.colourOf('warn'), bold: true })
    : theme.selected;
  const put = (place: Place | undefined, sign: string, x: number): void => {
    if (!place) return;
    const { y } = middleOf(grid, { x: place.col, y: place.row }, theme);
    canvas.put(area.x + 1 + place.col * pitch.across + x, area.y + y, sign, style);
  };
  // A narrow tile is all number, so its signs stand in the gaps beside it.
  const outset = Number(pitch.across < 5);
  put(marks.slot, '○', -outset);
  put(marks.tile ? placeOfTile(board, marks.tile) : undefined, '★', -outset);
  put(marks.hand, '◆', pitch.across - gapOf(pitch) - 1 + outset);
}

function paintRowEnds(canvas: Canvas, grid: TileGrid, picture: Picture, line: number): void {
  const { area, rows } = grid;
  const topOf = (row: number): number => area.y + Math.ceil((row * area.height) / rows - 0.5);
  const strip = { y: topOf(line), height: topOf(line + 1) - topOf(line) };
  const y = area.y + middleOf(grid, { x: 0, y: line }, canvas.theme).y;
  const right = area.x + area.width;
  const paintArrow = paintNumber(canvas, picture, line, picture.cursor?.row === line, { x: 0, y });
  paintArrow('left', { x: 2, y }, { ...strip, x: 0, width: area.x });
  paintArrow('right', { x: right + 1, y }, { ...strip, x: right, width: canvas.width - right });
}

function paintColumnEnds(canvas: Canvas, grid: TileGrid, picture: Picture, line: number): void {
  const { area, pitch } = grid;
  const strip = { x: area.x + 1 + line * pitch.across, width: pitch.across, height: 1 };
  const x = area.x + middleOf(grid, { x: line, y: 0 }, canvas.theme).x;
  const y = area.y + area.height;
  const number = { x: x - (pitch.across > 5 ? 2 : 1), y: 0 };
  const paintArrow = paintNumber(canvas, picture, line, picture.cursor?.col === line, number);
  paintArrow('up', { x, y: 0 }, { ...strip, y: 0 });
  paintArrow('down', { x, y }, { ...strip, y });
}

/** Paints a line's number, and returns what paints its arrows. */
function paintNumber(
  canvas: Canvas,
  { hint, mouse }: Picture,
  line: number,
  isLit: boolean,
  number: Point,
): (direction: Direction, at: Point, clickable: Rect) => void {
  const style = rimStyles(canvas.theme)[isLit ? 'lit' : 'unlit'];
  canvas.text(number.x, number.y, String(line + 1), style);
  return (direction, at, clickable) => {
    const isHinted = hint?.direction === direction && hint.line === line;
    const own = isHinted ? drawSelection(canvas, { x: at.x - 1, y: at.y, width: 3, height: 1 }) : style;
    // On narrow tiles the selection takes in the number.
    if (isHinted && at.y === number.y && at.x - 1 === number.x)
      canvas.text(number.x, at.y, String(line + 1), own);
    canvas.put(at.x, at.y, arrowOf(wayOf(direction)), own);
    canvas.onMouse(clickable, {
      press: () => mouse?.rotate({ direction, line }),
      pressRight: () => mouse?.rotate(inverseOf({ direction, line })),
    });
  };
}

import { clamp } from '../../../engine/numbers.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Point, Rect } from '../../../ui/draw/geometry.js';
import { largestIn, largestWithSide, paintWithSide } from '../../../ui/draw/side-panel.js';
import type { Summary } from '../../../ui/game-ui.js';
import { type ReadonlyBoard, sizeOf } from '../engine/board.js';
import type { SixteenMove } from '../engine/move.js';
import type { Place } from './cursor.js';
import { paintFramedTiles } from './framed-tiles.js';
import { type Layout, LEFT_MARGIN, layoutsOf } from './layout.js';
import { ARROWS, type TileMarks, tilesOf } from './tiles.js';

export interface Picture extends TileMarks {
  readonly isBoardOnly: boolean;
  readonly board: ReadonlyBoard;
  readonly stats: Summary['lines'];
  readonly note: string | undefined;
  /** Absent where the board takes no moves. */
  readonly mouse:
    | { rotate(move: SixteenMove): void; point(place: Place): void; dragTo(place: Place): void }
    | undefined;
}

export function paintSixteen(canvas: Canvas, picture: Picture): void {
  const { theme } = canvas;
  const size = sizeOf(picture.board);
  const layouts = layoutsOf(size, theme);
  const layout = picture.isBoardOnly
    ? largestIn(layouts, canvas)
    : largestWithSide(layouts, canvas, ({ down }) => down > 1);
  const board = paintWithSide(
    canvas,
    layout,
    2,
    picture.isBoardOnly ? undefined : (side) => paintSide(side, picture),
  );
  const area = { x: LEFT_MARGIN, y: 1, ...layout.tiles };
  const tiles = tilesOf(picture.board, picture);
  paintFramedTiles(board.region({ ...area, width: area.width + 1 }), layout, tiles);

  const placeAt = ({ x, y }: Point): Place => ({
    row: clamp(Math.floor(y / layout.down), 0, size.rows - 1),
    col: clamp(Math.floor((x - 1) / layout.across), 0, size.cols - 1),
  });
  board.onMouse(area, {
    press: (point) => picture.mouse?.point(placeAt(point)),
    drag: (point) => picture.mouse?.dragTo(placeAt(point)),
  });
  for (let row = 0; row < size.rows; row++) paintRowEnds(board, layout, picture, row);
  for (let col = 0; col < size.cols; col++) paintColumnEnds(board, layout, picture, col);
}

function paintSide(canvas: Canvas, { stats, note }: Picture): void {
  for (const [y, { label, value }] of stats.entries()) canvas.pair(y, label, value);
  canvas.text(0, stats.length + 1, note ?? '', canvas.theme.dim);
}

function paintRowEnds(
  canvas: Canvas,
  { down, isFilled, width }: Layout,
  picture: Picture,
  line: number,
): void {
  const area = { y: 1 + line * down, height: down };
  const y = area.y + ((isFilled ? down : down - 1) >> 1);
  canvas.text(0, y, String(line + 1), canvas.theme.dim);
  paintArrow(
    canvas,
    picture,
    { direction: 'left', line },
    { x: 2, y },
    { ...area, x: 0, width: LEFT_MARGIN },
  );
  paintArrow(
    canvas,
    picture,
    { direction: 'right', line },
    { x: width - 2, y },
    { ...area, x: width - 3, width: 3 },
  );
}

function paintColumnEnds(canvas: Canvas, { across, height }: Layout, picture: Picture, line: number): void {
  const area = { x: LEFT_MARGIN + 1 + line * across, width: across, height: 1 };
  const x = area.x + ((across - 1) >> 1);
  canvas.text(x - (across > 5 ? 2 : 1), 0, String(line + 1), canvas.theme.dim);
  paintArrow(canvas, picture, { direction: 'up', line }, { x, y: 0 }, { ...area, y: 0 });
  paintArrow(canvas, picture, { direction: 'down', line }, { x, y: height - 1 }, { ...area, y: height - 1 });
}

function paintArrow(
  canvas: Canvas,
  { hint, mouse }: Picture,
  move: SixteenMove,
  at: Point,
  clickable: Rect,
): void {
  const { theme } = canvas;
  const isHinted = hint?.direction === move.direction && hint.line === move.line;
  if (isHinted) canvas.text(at.x - 1, at.y, ` ${ARROWS[move.direction]} `, theme.selected);
  else canvas.put(at.x, at.y, ARROWS[move.direction], theme.faint);
  canvas.onMouse(clickable, { press: () => mouse?.rotate(move) });
}

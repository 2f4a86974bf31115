import { clamp } from '../../../engine/numbers.js';
import type { Rgb } from '../../../terminal/colours.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Size } from '../../../ui/draw/geometry.js';
import { fits } from '../../../ui/draw/geometry.js';
import { drawBigText, measureBigText, scaleToFit } from '../../../ui/figures/big-text.js';
import { drawMeter } from '../../../ui/figures/graphs.js';
import { drawMosaic } from '../../../ui/figures/mosaic.js';
import { type TileColours, tileColours } from '../../../ui/figures/tile-colours.js';
import { hasSolidTiles } from '../../../ui/figures/tile-grid.js';
import type { Hint } from '../../../ui/keys/hints.js';
import type { Size as BoardSize, ReadonlyBoard } from '../engine/board.js';
import { createBoard, sizeOf } from '../engine/board.js';

export interface Line {
  readonly label: string;
  readonly value: string;
}

/** The friend in a race. */
export interface Rival extends Pick<Side, 'moves' | 'inPlace'> {
  readonly name: string;
  readonly board: ReadonlyBoard;
}

export interface Side {
  readonly size: BoardSize;
  readonly moves: Line;
  readonly time: Line;
  readonly inPlace: Line & { readonly share: number };
  /** Par, and any best or date. */
  readonly others: readonly Line[];
  readonly goal: string;
  /** The key that shows the ID. */
  readonly share: Hint;
  /** Takes the place of the goal. */
  readonly rival?: Rival | undefined;
}

/** A part of the panel, which paints itself from a row down. */
interface Block {
  readonly height: number;
  paint(y: number): void;
}

/** The digits keep their size until a game is an hour old. */
const WIDEST_FIGURE = '00:00';
const ROWS_FOR_SCALE = [0, 15, 30];
const RIVAL_FIGURE_ROWS = 3;
const MAX_GOAL_WIDTH = 18;
const GOAL_ROWS_FOR_SCALE = [5, 5, 9];

/** The figures, large where there is room, over a picture of the goal. It stands in the middle of its canvas. */
export function paintSide(canvas: Canvas, side: Side): void {
  const { theme, height } = canvas;
  const most = ROWS_FOR_SCALE.findLastIndex((rows) => height >= rows);
  const scale = scaleToFit(WIDEST_FIGURE, canvas, most, theme);
  const gap = height >= 40 ? 2 : scale > 0 || height >= 15 ? 1 : 0;
  const blocks = [
    figureBlock(canvas, side.moves, scale, theme.colourOf('accent')),
    figureBlock(canvas, side.time, scale, theme.colourOf('dim')),
    progressBlock(canvas, side),
  ];
  const heightOf = (): number => blocks.reduce((sum, block) => sum + block.height + gap, -gap);
  const { rival } = side;
  const spare = height - heightOf() - gap - (rival ? RIVAL_FIGURE_ROWS : 1);
  const rows = Math.min(GOAL_ROWS_FOR_SCALE[most] as number, spare);
  const last = rival ? rivalBlock(canvas, rival, rows) : goalBlock(canvas, side, rows);
  if (last) blocks.push(last);
  let y = Math.max(0, (height - heightOf() + 1) >> 1);
  for (const block of blocks) {
    block.paint(y);
    y += block.height + gap;
  }
  if (!rival) paintShare(canvas, side.share, y - gap - (last ? 1 : 0));
}

function figureBlock(canvas: Canvas, { label, value }: Line, most: number, colour: Rgb): Block {
  if (most === 0) return { height: 1, paint: (y) => canvas.pair(y, label, value) };
  const scale = scaleToFit(value, canvas, most, canvas.theme);
  // Doubled digits fill their last row, so they would touch their label.
  const top = most > 1 ? 2 : 1;
  return {
    height: top + measureBigText(value, most).height,
    paint(y) {
      canvas.text(0, y, label.toUpperCase(), canvas.theme.dim);
      if (scale === 0) canvas.text(0, y + 1, value, canvas.theme.strong);
      else
        drawBigText(canvas, {
          text: value,
          at: { x: 0, y: y + top },
          isLowered: most === 1,
          scale,
          colour,
          isOptional: scale < most,
        });
    },
  };
}

function progressBlock(canvas: Canvas, { inPlace, others }: Side): Block {
  const meterRows = canvas.height > 4 + others.length ? 1 : 0;
  return {
    height: 1 + meterRows + others.length,
    paint(y) {
      const area = { x: 0, y: y + 1, width: canvas.width, height: 1 };
      canvas.pair(y, inPlace.label, inPlace.value);
      if (meterRows) drawMeter(canvas, { area, share: inPlace.share, colour: canvas.theme.colourOf('good') });
      for (const [index, { label, value }] of others.entries())
        canvas.pair(y + 1 + meterRows + index, label, value);
    },
  };
}

function goalBlock(canvas: Canvas, { size, goal, share }: Side, rows: number): Block | undefined {
  const room = { width: canvas.width - widthOf(share) - 1, height: rows };
  const picture = boardBlock(canvas, createBoard(size.rows, size.cols), room);
  return (
    picture && {
      height: 1 + picture.height,
      paint(y) {
        canvas.text(0, y, goal.toUpperCase(), canvas.theme.dim);
        picture.paint(y + 1);
      },
    }
  );
}

function rivalBlock(canvas: Canvas, { name, board, moves, inPlace }: Rival, rows: number): Block {
  const picture = boardBlock(canvas, board, { width: canvas.width, height: rows });
  return {
    height: RIVAL_FIGURE_ROWS + (picture?.height ?? 0),
    paint(y) {
      canvas.text(0, y, name, canvas.theme.accent);
      canvas.pair(y + 1, moves.label, moves.value);
      canvas.pair(y + 2, inPlace.label, inPlace.value);
      picture?.paint(y + RIVAL_FIGURE_ROWS);
    },
  };
}

/** A small board in colours, or where there are none in numbers. Undefined if it does not fit. */
function boardBlock(canvas: Canvas, board: ReadonlyBoard, { width, height }: Size): Block | undefined {
  const { theme } = canvas;
  const { rows, cols } = sizeOf(board);
  const room = { width: Math.min(MAX_GOAL_WIDTH, width), height };
  const isSolid = hasSolidTiles(theme);
  const side = clamp(Math.floor(Math.min(room.width / cols, (2 * room.height) / rows)), 1, 4);
  const picture: Size = isSolid
    ? { width: side * cols, height: Math.ceil((side * rows) / 2) }
    : { width: 3 * cols - 1, height: rows };
  if (!fits(picture, room)) return undefined;
  return {
    height: picture.height,
    paint(y) {
      if (isSolid) {
        const homes = tileColours(theme, rows, cols);
        const colours = board.flat().map((tile) => (homes[tile - 1] as TileColours).face);
        drawMosaic(canvas, { at: { x: 0, y }, colours, cols, side });
        return;
      }
      for (const [row, tiles] of board.entries())
        canvas.text(0, y + row, tiles.map((tile) => String(tile).padStart(2)).join(' '));
    },
  };
}

const widthOf = ({ keys, label }: Hint): number => keys.length + 1 + label.length;

function paintShare(canvas: Canvas, share: Hint, y: number): void {
  if (share.keys === '' || y >= canvas.height) return;
  const x = canvas.text(canvas.width - widthOf(share), y, share.keys, canvas.theme.accent);
  canvas.text(x + 1, y, share.label, canvas.theme.dim);
}

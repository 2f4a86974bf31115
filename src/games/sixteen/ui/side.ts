import { clamp, range } from '../../../engine/numbers.js';
import type { Rgb } from '../../../terminal/colours.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Size } from '../../../ui/draw/geometry.js';
import { fits } from '../../../ui/draw/geometry.js';
import { drawBigText, measureBigText, scaleToFit } from '../../../ui/figures/big-text.js';
import { drawMeter } from '../../../ui/figures/graphs.js';
import { drawMosaic } from '../../../ui/figures/mosaic.js';
import { tileColours } from '../../../ui/figures/tile-colours.js';
import { hasSolidTiles } from '../../../ui/figures/tile-grid.js';
import type { Hint } from '../../../ui/keys/hints.js';
import type { Size as BoardSize } from '../engine/board.js';

interface Line {
  readonly label: string;
  readonly value: string;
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
}

/** A part of the panel, which paints itself from a row down. */
interface Block {
  readonly height: number;
  paint(y: number): void;
}

/** The digits keep their size until a game is an hour old. */
const WIDEST_FIGURE = '00:00';
const ROWS_FOR_SCALE = [0, 15, 30];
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
  const goal = goalBlock(
    canvas,
    side,
    Math.min(GOAL_ROWS_FOR_SCALE[most] as number, height - heightOf() - gap - 1),
  );
  if (goal) blocks.push(goal);
  let y = Math.max(0, (height - heightOf() + 1) >> 1);
  for (const block of blocks) {
    block.paint(y);
    y += block.height + gap;
  }
  paintShare(canvas, side.share, y - gap - (goal ? 1 : 0));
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

/** In colours, or where there are none in numbers. Undefined if the picture would take more than `rows`. */
function goalBlock(canvas: Canvas, { size, goal, share }: Side, rows: number): Block | undefined {
  const { theme } = canvas;
  const room = {
    width: Math.min(MAX_GOAL_WIDTH, canvas.width - widthOf(share) - 1),
    height: rows,
  };
  const isSolid = hasSolidTiles(theme);
  const side = clamp(Math.floor(Math.min(room.width / size.cols, (2 * room.height) / size.rows)), 1, 4);
  const picture: Size = isSolid
    ? { width: side * size.cols, height: Math.ceil((side * size.rows) / 2) }
    : { width: 3 * size.cols - 1, height: size.rows };
  if (!fits(picture, room)) return undefined;
  return {
    height: 1 + picture.height,
    paint(y) {
      canvas.text(0, y, goal.toUpperCase(), theme.dim);
      if (isSolid) {
        const colours = tileColours(theme, size.rows, size.cols).map(({ face }) => face);
        drawMosaic(canvas, { at: { x: 0, y: y + 1 }, colours, cols: size.cols, side });
        return;
      }
      for (let row = 0; row < size.rows; row++) {
        const numbers = range(row * size.cols + 1, (row + 1) * size.cols);
        canvas.text(0, y + 1 + row, numbers.map((number) => String(number).padStart(2)).join(' '));
      }
    },
  };
}

const widthOf = ({ keys, label }: Hint): number => keys.length + 1 + label.length;

function paintShare(canvas: Canvas, share: Hint, y: number): void {
  if (share.keys === '' || y >= canvas.height) return;
  const x = canvas.text(canvas.width - widthOf(share), y, share.keys, canvas.theme.accent);
  canvas.text(x + 1, y, share.label, canvas.theme.dim);
}

import type { Rgb } from '../../terminal/colours.js';
import type { Sprite } from '../../terminal/sprite.js';
import type { CellSize } from '../../terminal/sprite-layer.js';
import { figure, LEVELS } from '../draw/canvas.js';
import { cover, length, toRoundedBox, toSegment } from '../draw/distance.js';
import type { Point } from '../draw/geometry.js';
import type { Hue } from '../draw/palettes.js';
import type { Theme } from '../draw/theme.js';
import { memo } from '../draw/theme.js';
import { ghostGroundOf, type Square } from './block-stamps.js';
import { drawWash } from './effects.js';
import { GRID_HEIGHT, gridWidth, type Letter, letterOf, toStrokes } from './fonts.js';
import { inkOn } from './labels.js';

export interface SquareMarks {
  /** The grid is that of `Blocks`. */
  readonly at: Point;
  readonly size: number;
  readonly squares: readonly Square[];
  /** `●`, `×`, `/` for hatching, or a capital letter. */
  readonly mark: string;
  readonly colour: Rgb;
  /** Of a ghost that lies on the squares, and stays in view round the mark. */
  readonly ghost?: Hue | undefined;
}

/** How much of its colour a marked square takes, so that neighbours read as one shape. */
const TINT = 0.2;

// Shares of a square's width.
const CORNER = 0.14;
const DOT = 0.15;
const CROSS_ARM = 0.18;
const STROKE = 0.045;
const HATCH_PITCH = 0.25;
const LETTER_HEIGHT = 0.42;

const sprites = memo<Sprite>();

/** Whether a square's outline can be seen round a text. An odd size is drawn in half cells, and has no thin edges. */
export function hasRoomForText(size: number): boolean {
  return size > 2 && size % 2 === 0;
}

function inkOf(theme: Theme, colour: Rgb): Rgb {
  return theme.palette?.isLight && theme.hasShades ? inkOn(theme, colour, theme.palette.well) : colour;
}

/** The same mark in the middle of each of some squares. */
export const drawSquareMarks = figure<SquareMarks>({
  cells(canvas, { at, size, squares, mark, colour, ghost }) {
    const { theme } = canvas;
    const ground = ghost && ghostGroundOf(ghost, theme);
    const bg = ground ?? (hasRoomForText(size) ? undefined : theme.palette?.well);
    const fg = ground === undefined ? inkOf(theme, colour) : inkOn(theme, colour, ground);
    const ink = theme.style({ fg, bg, bold: true });
    // A square of even width has no middle column, so the mark takes two, unless a ghost needs the other.
    const isWide = size % 2 === 0 && !ghost;
    const text = isWide ? mark.padEnd(2, mark === '×' || mark === '/' ? mark : ' ') : mark;
    for (const [column, row] of squares) {
      const area = { x: at.x + column * size, y: at.y + (row * size) / 2, width: size, height: size / 2 };
      canvas.text(area.x + ((size - 1) >> 1), Math.floor(area.y + size / 4), text, ink);
      if (isWide) drawWash(canvas, { area, colour, opacity: TINT });
    }
  },
  pixels(canvas, marks, cell) {
    const { at, size, squares, colour } = marks;
    const sprite = markSprite(marks, inkOf(canvas.theme, colour), cell);
    for (const [x, y] of squares) {
      const corner = { x: (at.x + x * size) * cell.width, y: (at.y + (y * size) / 2) * cell.height };
      canvas.place(sprite, corner, LEVELS.front);
    }
  },
});

export function markSprite({ size, mark, colour }: SquareMarks, ink: Rgb, cell: CellSize): Sprite {
  const [width, height] = [size * cell.width, (size * cell.height) / 2];
  const key = `square mark ${mark} ${colour} ${ink}`;
  return sprites(`${key} ${width} ${height}`, () => {
    const toMark = distanceTo(mark);
    return {
      key,
      width,
      height: Math.ceil(height),
      shade(pixel, left, top) {
        const [x, y] = [left - width / 2, top - height / 2];
        const inside = cover(toRoundedBox(x, y, width - 1.6, height - 1.6, CORNER * width));
        pixel.over(colour, TINT * inside);
        pixel.over(ink, inside * cover(toMark(x / width, y / width) * width));
      },
    };
  });
}

/** From a point to a mark's ink, with the square's middle as the origin and its width as the unit. */
function distanceTo(mark: string): (x: number, y: number) => number {
  if (mark === '●') return (x, y) => length(x, y) - DOT;
  if (mark === '×') return (x, y) => toSegment(Math.abs(x), Math.abs(y), CROSS_ARM, CROSS_ARM) - STROKE;
  if (mark === '/')
    return (x, y) => Math.abs(x + y - HATCH_PITCH * Math.round((x + y) / HATCH_PITCH)) - STROKE / 2;
  const { dots, strokes } = letterOf(mark) as Letter;
  const unit = LETTER_HEIGHT / GRID_HEIGHT;
  const middle = gridWidth(dots[0]?.length ?? 0) / 2;
  return (x, y) => unit * toStrokes(strokes, x / unit + middle, y / unit + GRID_HEIGHT / 2) - STROKE;
}

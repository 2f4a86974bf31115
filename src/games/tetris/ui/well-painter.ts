import type { Canvas } from '../../../ui/draw/canvas.js';
import { contains, type Rect, type Size } from '../../../ui/draw/geometry.js';
import { type Ink, Pixels } from '../../../ui/draw/pixels.js';
import { BOARD_WIDTH, VISIBLE_HEIGHT } from '../engine/board.js';
import { ghostOf } from '../engine/motion.js';
import { type Point, pieceCells } from '../engine/piece.js';
import { pendingLines, type Well } from '../engine/state.js';
import { tetrisStyles } from './styles.js';

/** The field, and one row above it, so that a new piece is seen whole. */
const SHOWN_ROWS = VISIBLE_HEIGHT + 1;

export const FLASH_TICKS = 10;

export interface WellScene {
  readonly well: Well;
  /** A cell's side, in pixels. */
  readonly size: number;
  readonly isHidden: boolean;
  readonly hasGhost: boolean;
  readonly hint: readonly Point[] | undefined;
  /** Ticks since the last lock, while its cleared lines should flash. */
  readonly flashAge: number | undefined;
}

/** With its walls and floor. */
export function wellSize(size: number): Size {
  return { width: BOARD_WIDTH * size + 2, height: Math.ceil((SHOWN_ROWS * size) / 2) + 1 };
}

export function paintWell(canvas: Canvas, scene: WellScene): void {
  const { well, size } = scene;
  const styles = tetrisStyles(canvas.theme);
  const pixels = new Pixels(BOARD_WIDTH * size, wellSize(size).height - 1, styles.outside);
  const areaOf = ([x, y]: Point): Rect => ({
    x: x * size,
    y: pixels.height - (well.board.length - y) * size,
    width: size,
    height: size,
  });
  const fill = (cells: readonly Point[], ink: Ink): void => {
    for (const cell of cells) pixels.fill(areaOf(cell), ink);
  };
  for (let x = 0; x < BOARD_WIDTH; x++) {
    const top = areaOf([x, well.board.length - VISIBLE_HEIGHT]);
    pixels.fill({ ...top, height: VISIBLE_HEIGHT * size }, styles.empty(size, x % 2 === 1));
  }
  if (!scene.isHidden) {
    for (let y = Math.max(0, well.board.length - SHOWN_ROWS); y < well.board.length; y++) {
      for (const [x, cell] of (well.board[y] ?? []).entries()) {
        if (cell !== '.') pixels.fill(areaOf([x, y]), well.topOut ? styles.spent : styles.locked[cell]);
      }
    }
    fill(flashingCells(scene), styles.flash);
    const { piece } = well;
    if (piece && scene.hasGhost) {
      outline(pixels, pieceCells(ghostOf(well.board, piece)).map(areaOf), styles.ghost(size, piece.colour));
    }
    if (scene.hint) outline(pixels, scene.hint.map(areaOf), styles.hint(size));
    if (piece) fill(pieceCells(piece), styles.active[piece.colour]);
  }
  pixels.paint(canvas, { x: 1, y: 0 });
  paintWalls(canvas, scene);
}

/** The lines have gone already, so that play is not held up: the flash only marks where they were, and shrinks away. */
function flashingCells({ well, flashAge }: WellScene): Point[] {
  if (flashAge === undefined) return [];
  const gone = Math.floor((flashAge * BOARD_WIDTH) / (2 * FLASH_TICKS));
  const columns = Array.from({ length: BOARD_WIDTH - 2 * gone }, (_, index) => gone + index);
  return (well.lastLock?.rows ?? []).flatMap((y) => columns.map((x): Point => [x, y]));
}

/** Inks the pixels on the edge of a shape made of squares. */
function outline(pixels: Pixels, squares: readonly Rect[], ink: Ink): void {
  const isInside = (x: number, y: number): boolean => squares.some((square) => contains(square, { x, y }));
  // A glyph cannot share a cell, so with one the whole square is marked.
  const isEdge = (x: number, y: number): boolean =>
    ink.colour === undefined || [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => !isInside(x + dx, y + dy)));
  for (const { x, y, width } of squares) {
    for (let index = 0; index < width * width; index++) {
      const [pixelX, pixelY] = [x + (index % width), y + Math.floor(index / width)];
      if (isEdge(pixelX, pixelY)) pixels.set(pixelX, pixelY, ink);
    }
  }
}

/** The left wall doubles as the meter of incoming garbage. */
function paintWalls(canvas: Canvas, { well, size }: WellScene): void {
  const { theme } = canvas;
  const { walls } = tetrisStyles(theme);
  const { width, height } = wellSize(size);
  const floor = height - 1;
  const wall = (x: number, cells: number): Rect => {
    const rows = Math.ceil((Math.min(cells, VISIBLE_HEIGHT) * size) / 2);
    return { x, y: floor - rows, width: 1, height: rows };
  };
  canvas.fill(wall(0, VISIBLE_HEIGHT), walls.charAt(0), theme.faint);
  canvas.fill(wall(width - 1, VISIBLE_HEIGHT), walls.charAt(1), theme.faint);
  canvas.text(
    0,
    floor,
    `${walls.charAt(2)}${walls.charAt(3).repeat(width - 2)}${walls.charAt(4)}`,
    theme.faint,
  );
  canvas.fill(wall(0, pendingLines(well)), '█', theme.bad);
}

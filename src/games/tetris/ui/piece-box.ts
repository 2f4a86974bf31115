import type { Canvas } from '../../../ui/draw/canvas.js';
import { Pixels } from '../../../ui/draw/pixels.js';
import { type Piece, shapeCells } from '../engine/piece.js';
import { tetrisStyles } from './styles.js';

export interface PieceBox {
  readonly title: string;
  /** A slot may be empty. */
  readonly slots: readonly (Piece | undefined)[];
  /** A cell's side, in pixels. */
  readonly size: number;
  /** The cells that a slot is tall: 2 for pieces lying flat, 4 where they may come in any rotation. */
  readonly slotCells: number;
  readonly isSpent?: boolean;
}

export function pieceBoxWidth(size: number): number {
  return 4 * size + 4;
}

/** Frames pieces across the top of the canvas, and returns the row after the frame. */
export function paintPieceBox(canvas: Canvas, { title, slots, size, slotCells, isSpent }: PieceBox): number {
  if (slots.length === 0) return 0;
  const { theme, width } = canvas;
  const styles = tetrisStyles(theme);
  const pitch = slotCells * size + 2;
  const pixels = new Pixels(4 * size, (slots.length * pitch) / 2 - 1, styles.outside);
  for (const [slot, piece] of slots.entries()) {
    if (!piece) continue;
    const cells = shapeCells(piece.shape, piece.rotation);
    const xs = cells.map(([x]) => x);
    const ys = cells.map(([, y]) => y);
    const left = (size * (3 - Math.min(...xs) - Math.max(...xs))) >> 1;
    const centred = (size * (slotCells - 1 - Math.min(...ys) - Math.max(...ys))) >> 1;
    const top = slot * pitch + (false ? centred : centred & ~1);
    const ink = isSpent ? styles.spent : styles.active[piece.colour];
    const start = theme.unicode ? left : left & ~1;
    for (const [x, y] of cells)
      pixels.fill({ x: start + x * size, y: top + y * size, width: size, height: size }, ink);
  }
  const height = pixels.height / 2 + 2;
  canvas.frame({ x: 0, y: 0, width, height }, theme.faint);
  canvas.centred(0, title.length + 4 <= width ? ` ${title} ` : title, theme.dim);
  pixels.paint(canvas, { x: (width - pixels.width) >> 1, y: 1 });
  return height;
}

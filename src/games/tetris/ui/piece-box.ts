import type { Canvas } from '../../../ui/draw/canvas.js';
import { retained } from '../../../ui/draw/canvas.js';
import type { Rect } from '../../../ui/draw/geometry.js';
import { memo } from '../../../ui/draw/theme.js';
import type { Blocks } from '../../../ui/figures/block.js';
import { drawBlocks, expectBlocks } from '../../../ui/figures/block.js';
import { drawPanel } from '../../../ui/figures/grounds.js';
import { type Piece, ROTATIONS, SHAPES, shapeCells } from '../engine/piece.js';
import type { Well } from '../engine/state.js';
import { HUES } from '../hues.js';

export interface PieceBox {
  readonly title: string;
  /** A slot may be empty. */
  readonly slots: readonly (Piece | undefined)[];
  /** A mino's side, in columns. */
  readonly size: number;
  /** The minos that a slot is tall: 2 for pieces lying flat, 4 where they may come in any rotation. */
  readonly slotMinos: number;
  readonly isSpent?: boolean;
}

/** A panel of pieces across the top of the canvas. Returns the row after it. */
export function paintPieceBox(canvas: Canvas, box: PieceBox): number {
  if (box.slots.length === 0) return 0;
  paintSlots(canvas, box);
  return measureBox(box).height;
}

/** The box with only as many of its slots as fit in so many rows. */
export function cutToFit(box: PieceBox, rows: number): PieceBox {
  const { height, pitch } = measureBox({ ...box, slots: [] });
  return { ...box, slots: box.slots.slice(0, Math.floor((rows - height) / pitch)) };
}

function measureBox({
  slots,
  size,
  slotMinos,
}: PieceBox): Record<'inset' | 'rows' | 'pitch' | 'height', number> {
  const inset = size > 3 ? 1 : 0;
  const rows = (slotMinos * size) / 2;
  const pitch = rows + (size >> 1);
  return { inset, rows, pitch, height: 2 + inset + slots.length * pitch };
}

const paintSlots = retained<PieceBox>((canvas, box) => {
  const { theme, width } = canvas;
  const { title, slots, size, isSpent } = box;
  const { inset, rows, pitch, height } = measureBox(box);
  drawPanel(canvas, { area: { x: 0, y: 0, width, height } });
  canvas.text(1 + inset, inset, title, theme.style({ fg: theme.palette?.dim, bold: theme.hasShades }));
  for (const [slot, piece] of slots.entries()) {
    if (piece)
      paintLoosePiece(
        canvas,
        { x: 0, y: 2 + inset + slot * pitch, width, height: rows },
        piece,
        size,
        isSpent,
      );
  }
});

/** In the middle of an area. */
export function paintLoosePiece(
  canvas: Canvas,
  area: Rect,
  piece: Piece,
  size: number,
  isSpent = false,
): void {
  const squares = shapeCells(piece.shape, piece.rotation);
  const middleOf = (axis: 0 | 1): number => {
    const places = squares.map((square) => square[axis]);
    return (size * (Math.min(...places) + Math.max(...places) + 1)) / 2;
  };
  const halfRows = Math.floor(area.height - middleOf(1));
  drawBlocks(canvas, {
    at: {
      x: area.x + Math.floor(area.width / 2 - middleOf(0)),
      y: area.y + (size % 2 ? halfRows / 2 : halfRows >> 1),
    },
    squares,
    size,
    kind: isSpent ? 'rubble' : 'solid',
    hue: isSpent ? 'grey' : HUES[piece.colour],
  });
}

const OWN_COLOURS = SHAPES.map((shape) => ({ shape, colour: shape }));

const expected = memo<Omit<Blocks, 'at'>[]>();

/** Readies every shape in every turn. Where any shape can wear any colour that is too many, so only the next two. */
export function expectPieces(canvas: Canvas, { piece, previews }: Well, size: number, hasBag: boolean): void {
  const pieces = hasBag ? OWN_COLOURS : [piece ?? [], previews].flat();
  const key = hasBag ? `${size}` : `${size} ${pieces.map(({ shape, colour }) => shape + colour)}`;
  const list = expected(key, () => [
    ...Object.values(HUES).map(
      (hue) => ({ kind: hue === 'grey' ? 'rubble' : 'solid', hue, size, squares: [] }) as const,
    ),
    ...ROTATIONS.flatMap((rotation) =>
      pieces.flatMap(({ shape, colour }) =>
        (size > 1 ? (['live', 'ghost'] as const) : (['live'] as const)).map((kind) => ({
          kind,
          hue: HUES[colour],
          size,
          squares: shapeCells(shape, rotation),
        })),
      ),
    ),
  ]);
  expectBlocks(canvas, list);
}

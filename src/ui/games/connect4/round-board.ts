import type { Canvas } from '../../look/canvas.js';
import type { Point } from '../../look/geometry.js';
import { type Ink, Pixels } from '../../look/pixels.js';
import type { BoardPicture } from './board-picture.js';
import { columnLeft, type Layout } from './layout.js';
import { connect4Look } from './look.js';

/** A ring's opening, as a share of the disc's diameter. */
const OPENING = 0.5;

/** The board with round discs, in half-row pixels. */
export function paintRoundBoard(
  canvas: Canvas,
  layout: Layout,
  { cols, rows, discs, inHand }: BoardPicture,
): void {
  const { theme } = canvas;
  const { diameter, across, down, width } = layout;
  const look = connect4Look(theme);
  const pixels = new Pixels(width, layout.boardRows, look.outside);
  const margin = look.slab ? Math.max(1, down - diameter) : down - diameter;
  const cornerOf = (column: number, row: number): Point => ({
    x: columnLeft(layout, cols, column) + ((across - diameter) >> 1),
    y: margin + Math.round((rows - row) * down),
  });
  const places = Array.from({ length: cols * rows }, (_, index) =>
    cornerOf((index % cols) + 1, Math.floor(index / cols) + 1),
  );

  if (look.slab) {
    pixels.fill({ x: 0, y: 0, width, height: cornerOf(1, 1).y + diameter + margin }, look.slab);
    for (const place of places)
      drawDisc(diameter, place, look.hole, look.hole, (x, y, ink) => pixels.set(x, y, ink));
  }
  for (const { column, row, side, role } of discs) {
    const corner = cornerOf(column, row);
    const { rim, centre } = (role === 'faded' ? look.faded : look.discs)[side];
    if (role === 'last' || role === 'winning')
      pixels.fill({ ...corner, width: diameter, height: diameter }, look.mark);
    // A falling disc is inside the board, and shows only through the holes.
    drawDisc(
      diameter,
      corner,
      rim,
      centre,
      (x, y, ink) => pixels.get(x, y) !== look.slab && pixels.set(x, y, ink),
    );
  }
  pixels.paint(canvas, { x: 0, y: layout.boardRow });

  if (!look.slab) {
    paintOpenFrame(canvas, layout);
    for (const { x, y } of places.filter(({ x, y }) => pixels.get(x + (diameter >> 1), y) === look.outside)) {
      canvas.put(x + (diameter >> 1), layout.boardRow + ((y + (diameter >> 1)) >> 1), '·', theme.faint);
    }
  }
  if (!inHand) return;
  const hand = new Pixels(diameter, layout.numbersRow, look.outside);
  const { rim, centre } = look.discs[inHand.side];
  drawDisc(
    diameter,
    { x: 0, y: hand.height - diameter },
    rim,
    centre === look.hole ? look.outside : centre,
    (x, y, ink) => hand.set(x, y, ink),
  );
  hand.paint(canvas, { x: cornerOf(inHand.column, 1).x, y: 0 });
}

export function paintOpenFrame(canvas: Canvas, { width, boardRow, boardRows }: Layout): void {
  const { faint } = canvas.theme;
  for (const x of [0, width - 1]) canvas.fill({ x, y: boardRow, width: 1, height: boardRows }, '│', faint);
  canvas.text(0, boardRow + boardRows - 1, `└${'─'.repeat(width - 2)}┘`, faint);
}

function drawDisc(
  diameter: number,
  corner: Point,
  rim: Ink,
  centre: Ink,
  set: (x: number, y: number, ink: Ink) => unknown,
): void {
  const middle = (diameter - 1) / 2;
  for (let y = 0; y < diameter; y++) {
    for (let x = 0; x < diameter; x++) {
      const distance = (2 * Math.hypot(x - middle, y - middle)) / diameter;
      if (distance <= 1) set(corner.x + x, corner.y + y, distance <= OPENING ? centre : rim);
    }
  }
}

import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Point } from '../../../ui/draw/geometry.js';
import { type Ink, Pixels } from '../../../ui/draw/pixels.js';
import type { BoardPicture } from './board-picture.js';
import { columnLeft, type Layout } from './layout.js';
import { connect4Styles, type DiscStyle } from './styles.js';

/** Pixels across a column of the terminal. */
const FINENESS = 2;

/** A ring's opening, as a share of the disc's diameter. */
const OPENING = 0.48;

/** The board with round discs, in quarter-cell pixels. */
export function paintRoundBoard(
  canvas: Canvas,
  layout: Layout,
  { cols, rows, discs, inHand }: BoardPicture,
): void {
  const { theme } = canvas;
  const { diameter, across, down, width } = layout;
  const styles = connect4Styles(theme);
  const pixels = new Pixels(width, layout.boardRows, styles.outside, FINENESS);
  const margin = styles.slab ? Math.max(1, down - diameter) : down - diameter;
  const leftOf = (column: number): number => columnLeft(layout, cols, column) + ((across - diameter) >> 1);
  const topOf = (row: number): number => margin + Math.round((rows - row) * down);
  const cornerOf = (column: number, row: number): Point => ({ x: FINENESS * leftOf(column), y: topOf(row) });
  const places = Array.from(
    { length: cols * rows },
    (_, index) => [(index % cols) + 1, Math.floor(index / cols) + 1] as const,
  );

  if (styles.slab) {
    pixels.fill({ x: 0, y: 0, width: pixels.width, height: topOf(1) + diameter + margin }, styles.slab);
    for (const place of places)
      drawDisc(pixels, diameter, cornerOf(...place), { rim: styles.hole, centre: styles.hole });
  }
  for (const { column, row, side, role } of discs) {
    // A falling disc is inside the board, and shows only through the holes.
    drawDisc(pixels, diameter, cornerOf(column, row), styles.discs[role][side], styles.slab);
  }
  pixels.paint(canvas, { x: 0, y: layout.boardRow });

  if (!styles.slab) {
    paintOpenFrame(canvas, layout);
    for (const [column, row] of places) {
      const disc = discs.find((near) => near.column === column && Math.abs(near.row - row) < 1);
      const x = leftOf(column) + ((diameter - 1) >> 1);
      const y = layout.boardRow + ((topOf(row) + (diameter >> 1)) >> 1);
      if (!disc) canvas.put(x, y, '·', theme.faint);
      // Nothing can fade without colour, so the winners are starred instead.
      else if (disc.role === 'winning') canvas.put(x, y, '★', theme.selected);
    }
  }
  if (!inHand) return;
  if (2 * layout.numbersRow < diameter) {
    const { glyph, style } = styles.letters[inHand.side];
    canvas.put(leftOf(inHand.column) + ((diameter - 1) >> 1), 0, glyph, style);
    return;
  }
  const hand = new Pixels(diameter, layout.numbersRow, styles.outside, FINENESS);
  drawDisc(hand, diameter, { x: 0, y: hand.height - diameter }, styles.inHand[inHand.side]);
  hand.paint(canvas, { x: leftOf(inHand.column), y: 0 });
}

export function paintOpenFrame(canvas: Canvas, { width, boardRow, boardRows }: Layout): void {
  const { faint } = canvas.theme;
  for (const x of [0, width - 1]) canvas.fill({ x, y: boardRow, width: 1, height: boardRows }, '│', faint);
  canvas.text(0, boardRow + boardRows - 1, `└${'─'.repeat(width - 2)}┘`, faint);
}

function drawDisc(
  pixels: Pixels,
  diameter: number,
  corner: Point,
  { rim, centre, corners }: DiscStyle,
  cover?: Ink,
): void {
  const offCentre = (pixel: number, count: number): number => (2 * pixel + 1) / count - 1;
  for (let y = 0; y < diameter; y++) {
    for (let x = 0; x < FINENESS * diameter; x++) {
      const distance = Math.hypot(offCentre(x, FINENESS * diameter), offCentre(y, diameter));
      const inside = distance <= OPENING ? centre : rim;
      const ink = distance <= 1 ? inside : corners;
      if (ink && pixels.get(corner.x + x, corner.y + y) !== cover)
        pixels.set(corner.x + x, corner.y + y, ink);
    }
  }
}

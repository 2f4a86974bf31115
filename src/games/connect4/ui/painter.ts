import { range } from '../../../engine/numbers.js';
import type { Style } from '../../../terminal/cells.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import { BLACK, WHITE } from '../../../ui/draw/colour.js';
import type { Rect } from '../../../ui/draw/geometry.js';
import { colourOfDisc, glyphOfDisc } from '../../../ui/figures/disc.js';
import { drawChip, inkOn } from '../../../ui/figures/labels.js';
import { drawSlab } from '../../../ui/figures/slab.js';
import type { Place, PlacedDisc } from '../../../ui/figures/slab-plan.js';
import { isAt, slabColours } from '../../../ui/figures/slab-plan.js';
import type { PaintMode } from '../../../ui/game-ui.js';
import { columnHeight } from '../engine/board.js';
import type { Analysis } from '../solver/analysis.js';
import { arrangeAlone, arrangeInPlay, columnLeft, type Layout } from './layout.js';
import { paintLetterBoard } from './letter-board.js';
import { type HoleMark, paintMarks } from './marks.js';
import { paintCaption, paintSide, type SidePicture } from './side.js';
import { labelWidth, type Verdict, verdictsOf } from './verdicts.js';

export interface Picture extends SidePicture {
  readonly mode: PaintMode;
  readonly discs: readonly PlacedDisc[];
  readonly inHand: PlacedDisc | undefined;
  /** Keeps room for the verdicts, even before they come. */
  readonly hasAnalysis: boolean;
  readonly analysis: Analysis | undefined;
  readonly isAnalysing: boolean;
  /** A column to point out: the hint, or the better move in a review. */
  readonly advised: number | undefined;
  readonly marks: readonly HoleMark[];
  choose(column: number): void;
}

export function paintConnect4(canvas: Canvas, picture: Picture): void {
  const { mode, state, hasAnalysis } = picture;
  const use = hasAnalysis ? 'analysis' : 'play';
  const { layout, board, side } =
    mode === 'preview' || mode === 'lesson'
      ? arrangeAlone(state, canvas.theme, canvas, mode === 'preview' ? mode : use)
      : arrangeInPlay(state, canvas.theme, canvas, use);
  paintBoard(canvas.region(board), layout, picture);
  if (mode !== 'play') return;
  if (side) paintSide(canvas.region(side), board.y + layout.body.y + (layout.body.height >> 1), picture);
  else paintCaption(canvas.above(), picture);
}

function paintBoard(canvas: Canvas, layout: Layout, picture: Picture): void {
  const { text, state, analysis, advised, inHand } = picture;
  const columns = range(1, layout.cols);
  const verdicts = analysis ? verdictsOf(text, layout, analysis, picture.isAnalysing) : [];
  const marker = layout.mouth === 0 ? inHand : undefined;
  const discs = inHand && !marker ? [...picture.discs, inHand] : picture.discs;
  const landing = (column: number): Place => ({ column, row: columnHeight(state, column) + 1 });
  // Nothing is put in a hole that a disc has yet to fall past.
  const isSettled = (column: number): boolean =>
    picture.discs.every((disc) => disc.column !== column || disc.row <= columnHeight(state, column));
  const target = advised && isSettled(advised) ? landing(advised) : undefined;
  const isOpen = marker && isSettled(marker.column) && columnHeight(state, marker.column) < state.rows;
  const hasNumbers = picture.mode !== 'preview' || !layout.isRound;
  const ghost = hasNumbers && isOpen ? { ...marker, ...landing(marker.column) } : undefined;
  const pill = hasNumbers && hasPill(layout) ? marker : undefined;
  if (layout.isRound) drawSlab(canvas, { plan: layout, discs, target, ghost, pill });
  else paintLetterBoard(canvas, layout, discs, target);
  const isFree = ({ cell: [column, row] }: HoleMark): boolean =>
    isSettled(column) && !isAt({ column, row }, target);
  paintMarks(canvas, layout, picture.marks.filter(isFree));

  for (const column of columns) {
    const area = { x: columnLeft(layout, column), y: 0, width: layout.across, height: layout.height };
    const verdict = verdicts[column - 1];
    if (hasNumbers) paintNumber(canvas.region(area), layout, picture, column);
    if (verdict) paintVerdict(canvas.region(area), layout, verdict);
    canvas.onMouse(area, { press: () => picture.choose(column) });
  }
}

/** So many columns of one row, in the middle of a column of the board. */
function middleOf({ across }: Layout, y: number, width: number): Rect {
  return { x: (across - width) >> 1, y, width, height: 1 };
}

/** It stands in for the disc in hand. In the top row it would touch the tab bar. */
function hasPill({ mouth, numbersRow }: Layout): boolean {
  return mouth === 0 && numbersRow > 0;
}

function paintNumber(canvas: Canvas, layout: Layout, { advised, inHand }: Picture, column: number): void {
  const { theme } = canvas;
  const { across, numbersRow, mouth } = layout;
  const aimed = column === inHand?.column ? inHand : undefined;
  const marker = mouth === 0 ? aimed : undefined;
  if (column === advised) {
    const text = across > 3 ? `▼${column}▼` : String(column);
    const colour = marker ? colourOfDisc(theme, marker.side) : theme.colourOf('accent');
    drawChip(canvas, { area: middleOf(layout, numbersRow, text.length), text, colour, isFilled: true });
    return;
  }
  const style = numberStyle(canvas, layout, aimed);
  canvas.centred(numbersRow, String(column), style);
  if (!marker || (hasPill(layout) && !theme.needsShapes)) return;
  const { x } = middleOf(layout, numbersRow, 3);
  const ink = hasPill(layout) ? style : theme.style({ fg: colourOfDisc(theme, marker.side) });
  for (const side of [x, x + 2]) canvas.put(side, numbersRow, glyphOfDisc(theme, marker.side), ink);
}

function numberStyle(canvas: Canvas, layout: Layout, aimed: PlacedDisc | undefined): Style {
  const { theme } = canvas;
  const { palette } = theme;
  const { across, numbersRow, body } = layout;
  const isOnPill = aimed !== undefined && hasPill(layout);
  if (!palette && isOnPill) return theme.selected;
  if (!palette || numbersRow < body.y) return aimed ? theme.strong : theme.dim;
  const ground =
    canvas.backgroundAt((across - 1) >> 1, numbersRow) ??
    (isOnPill ? colourOfDisc(theme, aimed.side) : slabColours(palette)[0]);
  return theme.style({
    fg: inkOn(theme, isOnPill ? BLACK : WHITE, ground),
    bold: aimed !== undefined && theme.hasShades,
  });
}

function paintVerdict(canvas: Canvas, layout: Layout, { label, count, tone, isBest }: Verdict): void {
  const { theme } = canvas;
  const padding = label.length + 2 <= labelWidth(layout) ? 2 : 0;
  const area = middleOf(layout, layout.analysisRow, label.length + padding);
  if (isBest) drawChip(canvas, { area, text: label, colour: theme.colourOf(tone), isFilled: true });
  else {
    const fg = inkOn(theme, theme.colourOf(tone), theme.palette?.backdrop[1] ?? BLACK);
    canvas.centred(layout.analysisRow, label, theme.style({ fg }));
  }
  if (count) canvas.centred(layout.analysisRow + 1, count, theme.dim);
}

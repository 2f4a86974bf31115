import type { Canvas } from '../../../ui/draw/canvas.js';
import { largestIn, largestWithSide, paintWithSide } from '../../../ui/draw/side-panel.js';
import type { Connect4State } from '../engine/rules.js';
import type { Analysis } from '../solver/analysis.js';
import type { Connect4Text } from '../text/index.js';
import type { BoardPicture } from './board-picture.js';
import { sideOf } from './board-picture.js';
import type { SidePanel } from './figures.js';
import { columnLeft, type Layout, layoutsOf } from './layout.js';
import { paintLetterBoard } from './letter-board.js';
import { paintRoundBoard } from './round-board.js';
import { connect4Styles } from './styles.js';
import { nameOf, TONES } from './words.js';

export interface Picture extends BoardPicture {
  readonly isBoardOnly: boolean;
  readonly text: Connect4Text;
  readonly state: Connect4State;
  readonly analysis: Analysis | undefined;
  readonly isAnalysing: boolean;
  /** A column to point out: the hint, or the better move in a review. */
  readonly advised: number | undefined;
  readonly side: SidePanel;
  choose?(column: number): void;
}

export function paintConnect4(canvas: Canvas, picture: Picture): void {
  const layouts = layoutsOf(picture, canvas.theme);
  const layout = picture.isBoardOnly
    ? largestIn(layouts, canvas)
    : largestWithSide(layouts, canvas, ({ diameter }) => diameter > 0);
  const board = paintWithSide(
    canvas,
    layout,
    layout.boardRow,
    picture.isBoardOnly ? undefined : (side) => paintSide(side, picture),
  );
  (layout.diameter > 0 ? paintRoundBoard : paintLetterBoard)(board, layout, picture);
  for (let column = 1; column <= picture.cols; column++) {
    const area = {
      x: columnLeft(layout, picture.cols, column),
      y: 0,
      width: layout.across,
      height: layout.height,
    };
    paintColumnText(board.region(area), layout, picture, column);
    board.onMouse(area, { press: () => picture.choose?.(column) });
  }
}

function paintColumnText(canvas: Canvas, layout: Layout, picture: Picture, column: number): void {
  const { theme } = canvas;
  const { text, analysis, advised, inHand } = picture;
  const number = column === advised && layout.across > 3 ? `▼${column}▼` : String(column);
  const plain = column === inHand?.column ? theme.strong : theme.dim;
  canvas.centred(layout.numbersRow, number, column === advised ? theme.selected : plain);
  const finding = analysis?.columns[column - 1];
  if (!analysis || !finding) return;
  const { result, discs } = finding;
  const unknown = picture.isAnalysing ? '…' : '?';
  if (!result) {
    canvas.centred(layout.analysisRow, unknown, theme.dim);
    return;
  }
  const { results, inDiscs } = text;
  const length = (['long', 'short'] as const).find((form) =>
    Object.values(results).every((words) => words[form].length < layout.across),
  );
  const word = results[result][length ?? 'letter'];
  const isBest = finding.score !== null && finding.score === analysis.value.score;
  canvas.centred(layout.analysisRow, isBest ? word.toUpperCase() : word, theme[TONES[result]]);
  const count = discs && (inDiscs(discs).length < layout.across ? inDiscs(discs) : String(discs));
  if (result !== 'draw') canvas.centred(layout.analysisRow + 1, count || unknown, theme.dim);
}

function paintSide(canvas: Canvas, { text, state, side: { heading, counts, notes } }: Picture): void {
  const { theme } = canvas;
  const names = canvas.region({ x: 4, y: 1, width: canvas.width - 4, height: 3 });
  canvas.text(2, 0, heading ?? '', theme.accent);
  for (const [y, side] of (['you', 'other'] as const).entries()) {
    const { glyph, style } = connect4Styles(theme).letters[side];
    const isToMove = state.status === 'playing' && sideOf(state, state.toMove) === side;
    if (isToMove) canvas.put(0, y + 1, '►', theme.accent);
    canvas.put(2, y + 1, glyph, style);
    names.text(0, y, nameOf(text, state, side), isToMove ? theme.strong : theme.text);
    names.textBefore(names.width, y, String(counts[side] ?? ''), theme.strong);
  }
  if (counts.draws !== undefined) names.pair(2, text.draws, String(counts.draws));
  canvas
    .region({ x: 2, y: 5, width: canvas.width - 2, height: canvas.height })
    .paragraph(0, notes.join('\n'), theme.dim);
}

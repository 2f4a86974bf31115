import type { Canvas } from '../../../ui/draw/canvas.js';
import { drawBar } from '../../../ui/figures/grounds.js';
import { paintParagraphs, rowsOfParagraphs } from '../../../ui/figures/paragraphs.js';
import { CARD_ROWS, drawScoreCard } from '../../../ui/figures/score-card.js';
import type { Status } from '../../../ui/message-line.js';
import type { Connect4State } from '../engine/rules.js';
import type { Connect4Text } from '../text/index.js';
import type { Side } from './board-picture.js';
import { type Graph, paintGraph } from './graph.js';
import { playerCard, type SidePanel } from './side-panel.js';

/** Help that can be clicked, since its key gives way to any other use. */
export interface Button {
  readonly keys: string;
  readonly label: string;
  readonly isOn: boolean;
  press(): void;
}

export interface SidePicture {
  readonly text: Connect4Text;
  readonly state: Connect4State;
  readonly side: SidePanel;
  /** What the coach has to say. */
  readonly paragraphs: readonly Status[];
  /** As much of that as is worth covering the board for. */
  readonly caption: readonly Status[];
  readonly buttons: readonly Button[];
}

/** Cards with digits of twice the size need this much. */
const LARGE_CARD = { width: 30, height: 7 };
/** Beside the two cards: the gaps, the draws, the notes and the buttons. */
const OTHER_SIDE_ROWS = 8;
/** A review keeps this many rows for its words, so that the graph does not change size from move to move. */
const REVIEW_TEXT_ROWS = 16;
const TALLEST_BARS = 6;

/** What stands beside the board, about the row at the board's middle. */
export function paintSide(whole: Canvas, middle: number, picture: SidePicture): void {
  const { graph } = picture.side;
  if (graph) paintReview(whole, middle, graph, picture);
  else paintPlayers(whole, middle, picture);
}

/** With no room beside the board, the coach's words lie over its top, which hides fewest discs. */
export function paintCaption(whole: Canvas, { caption }: SidePicture): void {
  if (caption.length === 0) return;
  const canvas = whole.region({ ...whole.whole, height: rowsOfParagraphs(caption, whole.width) });
  drawBar(canvas);
  paintParagraphs(canvas, caption);
}

function paintPlayers(whole: Canvas, middle: number, picture: SidePicture): void {
  const { text, side, paragraphs, buttons } = picture;
  const { counts, notes } = side;
  const most = (whole.height - OTHER_SIDE_ROWS) >> 1;
  const isLarge = whole.width >= LARGE_CARD.width && most > LARGE_CARD.height;
  const usual = isLarge ? LARGE_CARD.height : most >= CARD_ROWS ? CARD_ROWS : 1;
  const stepOf = (rows: number): number => (rows > 1 ? rows + 1 : 1);
  const used = 2 * stepOf(usual) + notes.length + 5;
  const y = Math.max(0, Math.min(middle - (used >> 1), whole.height - used));
  const canvas = whole.region({ ...whole.whole, y });
  const indent = isLarge ? 3 : 2;
  const width = canvas.width - indent;
  // The cards give way to the coach's words.
  const spare = canvas.height - 2 * stepOf(usual) - 3;
  const height = rowsOfParagraphs(paragraphs, width) > spare ? 1 : usual;
  const step = stepOf(height);
  paintCard(canvas, 1, height, 'you', picture);
  paintCard(canvas, 1 + step, height, 'other', picture);

  const top = 1 + 2 * step + Number(height === 1);
  const below = canvas.region({ x: indent, y: top, width, height: canvas.height });
  paintButtons(below, buttons);
  const rest = below.region({ ...below.whole, y: buttons.length > 0 ? 2 : 0 });
  if (paragraphs.length > 0) {
    paintParagraphs(rest, paragraphs);
    return;
  }
  const figures = rest.region({ ...rest.whole, width: width - (height > 1 ? indent : 0) });
  if (counts.draws !== undefined) figures.pair(0, text.draws, String(counts.draws));
  figures.paragraph(counts.draws === undefined ? 0 : 1, notes.join('\n'), whole.theme.dim);
}

/** Each player's name and count of mistakes stand on their own side of the graph. */
function paintReview(whole: Canvas, middle: number, graph: Graph, picture: SidePicture): void {
  const bars = Math.max(1, Math.min(TALLEST_BARS, (whole.height - REVIEW_TEXT_ROWS - 1) >> 1));
  const height = 2 * bars + 1;
  const y = Math.max(0, Math.min(middle - height - 4, whole.height - height - REVIEW_TEXT_ROWS - 4));
  const canvas = whole.region({ ...whole.whole, y });
  canvas.textBefore(canvas.width, 0, picture.side.heading ?? '', canvas.theme.accent);
  paintCard(canvas, 1, 1, 'you', picture);
  paintGraph(canvas.region({ ...canvas.whole, y: 2, height }), graph);
  paintCard(canvas, 2 + height, 1, 'other', picture);
  paintParagraphs(canvas.region({ ...canvas.whole, y: 4 + height }), picture.paragraphs);
}

function paintCard(canvas: Canvas, y: number, height: number, player: Side, picture: SidePicture): void {
  const { text, state, side } = picture;
  const card = playerCard(text, canvas.theme, state, player, side.counts[player]);
  drawScoreCard(canvas, { ...card, area: { ...canvas.whole, y, height } });
}

function paintButtons(canvas: Canvas, buttons: readonly Button[]): void {
  const { theme } = canvas;
  const roomy = buttons.map(({ keys, label }) => `${keys} ${label}`).join('  ').length <= canvas.width;
  let x = 0;
  for (const { keys, label, isOn, press } of buttons) {
    const afterKeys = canvas.text(x, 0, keys && `${keys} `, theme.accent);
    const end = canvas.text(afterKeys, 0, label, isOn ? theme.selected : theme.dim);
    canvas.onMouse({ x, y: 0, width: end - x, height: 1 }, { press });
    x = end + 1 + Number(roomy);
  }
}

import type { AnalysisController } from '../../controller/analysis-controller.js';
import { clamp } from '../../engine/numbers.js';
import type { Translated } from '../../i18n/language.js';
import type { Canvas } from '../draw/canvas.js';
import type { Rect } from '../draw/geometry.js';
import { inset } from '../draw/geometry.js';
import { drawPanel } from '../figures/grounds.js';
import { paintParagraphs } from '../figures/paragraphs.js';
import type { Status } from '../message-line.js';

const en = {
  title: 'Analysis board',
  empty: 'Paste moves or a link, or play for both sides.',
  trying: (move: number): string => `Your try, from move ${move}`,
  own: 'Moves',
  hints: {
    best: 'best move',
    comeBack: 'back to the game',
    ends: 'start, end',
  },
};

const es: typeof en = {
  title: 'Tablero de análisis',
  empty: 'Pega jugadas o un enlace, o juega por los dos bandos.',
  trying: (move) => `Prueba desde la jugada ${move}`,
  own: 'Jugadas',
  hints: {
    best: 'la mejor',
    comeBack: 'volver a la partida',
    ends: 'inicio, final',
  },
};

export type AnalysisText = typeof en;

export const ANALYSIS_TEXT: Translated<AnalysisText> = { en, es };

/** The number of a pair's first move, with its stop. */
const NUMBER_WIDTH = 3;

/** The list leaves this many rows for the words under it. */
const WORDS_ROWS = 12;

export interface AnalysisPanel {
  readonly text: AnalysisText;
  readonly controller: AnalysisController;
  readonly paragraphs: readonly Status[];
}

/** The moves, and under them what is known of the position. */
export function paintAnalysisPanel(canvas: Canvas, area: Rect, panel: AnalysisPanel): void {
  const { theme } = canvas;
  const { text, controller, paragraphs } = panel;
  const { leftAt, line, played } = controller;
  const tone = leftAt === undefined ? 'accent' : 'warn';
  drawPanel(canvas, { area, edge: theme.colourOf(tone) });
  const inside = canvas.region(inset(area, { width: 2, height: 1 }));
  inside.text(0, 0, leftAt === undefined ? text.title : text.trying(leftAt + 1), theme[tone]);
  const list = inside.region({ ...inside.whole, y: 2, height: Math.max(2, inside.height - WORDS_ROWS - 2) });
  inside.text(0, 1, `${text.own} ${played}/${line.length}`, theme.dim);
  const y = 3 + (line.length > 0 ? paintMoves(list, controller) : list.paragraph(0, text.empty, theme.text));
  paintParagraphs(inside.region({ ...inside.whole, y, height: inside.height - y }), paragraphs);
}

/** In pairs, with the last one played kept in view. Returns the rows that it took. */
function paintMoves(canvas: Canvas, controller: AnalysisController): number {
  const { theme } = canvas;
  const { line, played, leftAt = line.length, match } = controller;
  const words = line.map((move) => match.rules.formatMove(move));
  const width = Math.max(...words.map(({ length }) => length)) + 1;
  const pairWidth = NUMBER_WIDTH + 2 * width + 2;
  const perRow = 2 * Math.max(1, Math.floor((canvas.width + 1) / pairWidth));
  const rows = Math.ceil(line.length / perRow);
  const shown = Math.min(rows, canvas.height);
  const first = clamp(Math.floor((played - 1) / perRow) - (shown >> 1), 0, rows - shown);
  for (const [index, word] of words.entries()) {
    const y = Math.floor(index / perRow) - first;
    if (y < 0 || y >= shown) continue;
    const left = ((index % perRow) >> 1) * pairWidth + NUMBER_WIDTH;
    const x = left + (index % 2) * width;
    const isLast = index === played - 1;
    if (index % 2 === 0) canvas.textBefore(left, y, `${index + 1}.`, theme.dim);
    if (isLast) canvas.put(x, y, '►', theme.accent);
    canvas.text(x + 1, y, word, isLast ? theme.selected : index < leftAt ? theme.strong : theme.warn);
    canvas.onMouse({ x, y, width, height: 1 }, { press: () => controller.goTo(index + 1) });
  }
  return shown;
}

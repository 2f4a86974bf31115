import { clamp } from '../../engine/numbers.js';
import { wrapText } from '../../i18n/printable.js';
import { paintHints } from '../bars.js';
import type { Menu } from '../controls/menu.js';
import type { Canvas } from '../draw/canvas.js';
import type { Rect, Size } from '../draw/geometry.js';
import { inset } from '../draw/geometry.js';
import type { Tone } from '../draw/theme.js';
import { drawMeter } from '../figures/graphs.js';
import { drawPanel } from '../figures/grounds.js';
import type { GameView } from '../game-ui.js';
import type { Hint } from '../keys/hints.js';

export const CARD = { least: 26, usual: 32, most: 46, tallest: 24 };

/** A lesson is laid out in no more than this, so that its words stay near its board. */
const WIDEST = 150;

const CUE_ROWS = 2;

/** What stands beside a lesson's board. */
export interface LessonCard {
  readonly title: string;
  readonly progress: { readonly label: string; readonly share: number } | undefined;
  readonly task: string;
  readonly feedback: { readonly heading: string; readonly body: string; readonly tone: CardTone } | undefined;
  /** The key to press next. */
  readonly cue: string | undefined;
  /** The way on, when there is nothing to play. Otherwise the hints take its place. */
  readonly menu: Menu | undefined;
  readonly hints: readonly Hint[];
  press(key: string): void;
}

export type CardTone = Extract<Tone, 'accent' | 'good' | 'warn'>;

/**
 * The board has the left and the card the right. `least` is the narrowest that the board can be.
 * The card gives up one column if that is all that `view` lacks for a larger board.
 */
export function arrangeLesson(
  room: Size,
  least: number,
  view?: Pick<GameView, 'measure'>,
): { board: Rect; card: Rect } {
  const whole = Math.min(room.width, WIDEST);
  const wanted = clamp(Math.round(whole / 3), CARD.usual, CARD.most);
  const boardWidth = (card: number): number => view?.measure({ ...room, width: whole - card }).width ?? 0;
  const spared = Number(boardWidth(wanted - 1) > boardWidth(wanted));
  const width = clamp(whole - least, CARD.least, wanted - spared);
  const height = Math.min(room.height, CARD.tallest);
  const x = (room.width - whole) >> 1;
  return {
    board: { x, y: 0, width: whole - width, height: room.height },
    card: { x: x + whole - width, y: (room.height - height) >> 1, width, height },
  };
}

export function paintLessonCard(canvas: Canvas, area: Rect, card: LessonCard): void {
  const { theme } = canvas;
  const { title, progress, task, feedback, cue, menu, hints, press } = card;
  drawPanel(canvas, { area, edge: theme.colourOf(feedback?.tone ?? 'accent') });
  const inside = canvas.region(inset(area, { width: area.width > CARD.usual ? 3 : 2, height: 1 }));
  const { width, height } = inside;
  let y = inside.paragraph(0, title, theme.accent);
  if (progress) {
    const meter = { x: 0, y, width: width - progress.label.length - 1, height: 1 };
    drawMeter(inside, { area: meter, share: progress.share, colour: theme.colourOf('good') });
    inside.textBefore(width, y++, progress.label, theme.dim);
  }

  const footRows = menu?.height ?? 1;
  const foot = inside.region({ x: 0, y: height - footRows, width, height: footRows });
  if (menu) menu.paint(foot);
  else paintHints(foot, hints, 'centre', press);

  const rowsOf = (text: string | undefined): number => (text ? wrapText(text, width).length : 0);
  const feedbackRows = rowsOf(feedback?.heading) + rowsOf(feedback?.body);
  // A cue changes with every key, and nothing else may move when it does.
  const cueRows = cue ? CUE_ROWS : 0;
  const spare = height - footRows - y - rowsOf(task) - feedbackRows - cueRows;
  // The task has been read by now, so it gives way whole rather than cut the answer to a move.
  const hasTask = task !== '' && (spare >= 0 || !feedback);
  const gaps = Math.sign(feedbackRows) + Math.sign(cueRows);
  // Blank rows go before any words do.
  const gap = (needed: number): number => Number(!hasTask || spare >= needed);
  y += gap(gaps + 1);
  const words = inside.region({ x: 0, y, width, height: height - footRows - y });
  y = hasTask ? words.paragraph(0, task, theme.text) + gap(1) : 0;
  if (feedback?.heading) y = words.paragraph(y, feedback.heading, theme[feedback.tone]);
  if (feedback)
    y = words.paragraph(y, feedback.body, feedback.heading ? theme.strong : theme[feedback.tone]) + gap(gaps);
  if (cue) words.paragraph(y, `► ${cue}`, theme.accent);
}

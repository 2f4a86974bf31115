import { ReplayController } from '../../../controller/replay-controller.js';
import { wrapText } from '../../../i18n/printable.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import { inset } from '../../../ui/draw/geometry.js';
import type { Tone } from '../../../ui/draw/theme.js';
import { drawPanel } from '../../../ui/figures/grounds.js';
import type { ReviewStops } from '../../../ui/game-ui.js';
import { type Hint, keysFor } from '../../../ui/keys/hints.js';
import { arrangeLesson, CARD } from '../../../ui/learn/lesson-card.js';
import type { Status } from '../../../ui/message-line.js';
import { formatMove } from '../engine/move.js';
import { MOST_SLIPS, Review, type Slip } from '../method/review.js';
import { type Advice, type Marks, marksOf } from '../method/tutor.js';
import { textOf } from '../text/index.js';
import { REVIEW_TEXT } from '../text/review.js';
import { BoardView } from './board-view.js';
import { arrangeAlone } from './layout.js';
import { paintBoard } from './painter.js';
import { splitLine } from './result.js';
import { lectureOf } from './tutor-panel.js';
import { hintCaption } from './words.js';

type Paragraph = readonly [text: string | undefined, tone: Tone];

/** A played game by its stages. Each position shows the move that came next, beside the method's. */
export class ReviewView extends BoardView {
  readonly #review = new Review(this.controller.whole);

  paint(canvas: Canvas): void {
    const least = this.measure({ width: 0, height: 0 }).width;
    const { board, card } =
      canvas.width < least + CARD.least
        ? { board: canvas.whole, card: undefined }
        : arrangeLesson(canvas, least);
    const arrangement = arrangeAlone(this.controller.match.options, canvas.theme, board);
    paintBoard(canvas.region(board), arrangement, this.picture(this.#boardMarks));
    if (!card) return;
    drawPanel(canvas, { area: card, edge: canvas.theme.colourOf(this.#slip ? 'warn' : 'accent') });
    const inside = canvas.region(inset(card, { width: 2, height: 1 }));
    let y = this.#paintStages(inside) + 1;
    for (const [text, tone] of this.#paragraphs) {
      const fits = text !== undefined && y + wrapText(text, inside.width).length <= inside.height;
      if (fits) y = inside.paragraph(y, text, canvas.theme[tone]);
    }
  }

  press(): boolean {
    return false;
  }

  hints(): Hint[] {
    return [];
  }

  stops(): ReviewStops {
    const { slips, splits } = this.#review;
    return { mistakes: slips.map(({ index }) => index), others: splits.map(({ from }) => from) };
  }

  override status(): Status | undefined {
    const slip = this.#slip;
    return slip && { text: this.#reasonFor(slip), tone: 'bad' };
  }

  get #index(): number {
    return this.controller.match.state.moves;
  }

  get #slip(): Slip | undefined {
    return this.#review.slips.find(({ index }) => index === this.#index);
  }

  get #advice(): Advice | undefined {
    return this.#review.wayFrom(this.#index, this.controller.match.state.board)[0];
  }

  get #boardMarks(): Marks | undefined {
    const slip = this.#slip;
    if (slip?.reason === 'brokeWork') return { finished: slip.finished, tile: slip.tile, move: slip.better };
    return this.#advice && marksOf(this.#advice);
  }

  /** The most needed first. */
  get #paragraphs(): Paragraph[] {
    const { preferences } = this.context;
    const text = REVIEW_TEXT[preferences.language];
    const [advice, slip, played] = [this.#advice, this.#slip, this.#review.moves[this.#index]];
    const isAgreed = advice && played && formatMove(advice.cue.move) === formatMove(played);
    const method =
      advice && (isAgreed ? text.agreed : text.method(hintCaption(preferences, advice.cue.move)));
    // The star is then on the tile that was carried off, and not on the method's.
    const lecture = slip?.reason === 'brokeWork' ? undefined : advice;
    return [
      [played && text.move(this.#index + 1).toUpperCase(), slip ? 'warn' : 'accent'],
      [played && text.played(hintCaption(preferences, played)), slip ? 'warn' : 'strong'],
      [method, 'good'],
      [advice && played && !isAgreed && !slip ? text.otherWay : undefined, 'dim'],
      [lecture && lectureOf(preferences, this.controller.match.state.board, lecture).reason, 'text'],
      ['', 'text'],
      [text.jump(keysFor(preferences, 'replay.skipBack', 'replay.skipForward')), 'dim'],
    ];
  }

  #reasonFor(slip: Slip): string {
    const text = REVIEW_TEXT[this.context.preferences.language];
    if (slip.reason === 'brokeWork') return text.brokeWork(this.label(slip.tile));
    return slip.reason === 'longStage'
      ? text.longStage(slip.split.moves, slip.split.methodMoves)
      : text[slip.reason];
  }

  /** A click on a stage goes to its start. Returns the row after them. */
  #paintStages(canvas: Canvas): number {
    const { controller } = this;
    const { preferences } = this.context;
    const { splits, slips } = this.#review;
    const { theme, width } = canvas;
    const { byStage } = textOf(preferences);
    const present = splits.findLast(({ from }) => from <= this.#index);
    const count = REVIEW_TEXT[preferences.language].mistakes(slips.length, slips.length === MOST_SLIPS);
    canvas.text(0, 0, count, slips.length > 0 ? theme.warn : theme.good);
    canvas.pair(1, byStage.label, byStage.value, theme.dim);
    for (const [index, split] of splits.entries()) {
      const { label, value } = splitLine(preferences, controller.match.options, split);
      const [y, isPresent] = [2 + index, split === present];
      canvas.pair(y, `${isPresent ? '►' : ' '}${label}`, value, isPresent ? theme.accent : theme.strong);
      if (controller instanceof ReplayController)
        canvas.onMouse({ x: 0, y, width, height: 1 }, { press: () => controller.goToTurn(split.from) });
    }
    return 2 + splits.length;
  }
}

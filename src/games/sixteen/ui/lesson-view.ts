import type { KeyEvent } from '../../../terminal/events.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import { middleOf } from '../../../ui/figures/tile-grid.js';
import type { PaintMode } from '../../../ui/game-ui.js';
import type { Hint } from '../../../ui/keys/hints.js';
import { ROTATE_KEYS, sixteenKeys } from '../keys.js';
import type { LessonMarks } from '../lessons/exercise.js';
import { COACH_TEXT } from '../text/coach.js';
import { BoardView, type SixteenChange } from './board-view.js';
import { isOnLine } from './cursor.js';
import { footerOf } from './footer.js';
import { isHandKey } from './hand.js';
import { type Arrangement, arrangeAlone } from './layout.js';
import { paintBoard, paintTiles } from './painter.js';
import { hintCaption } from './words.js';

/** Kept under every board, so that it stays put: a row for the places, and two for notes. */
const NOTE_ROWS = 3;

/** The board of a lesson, with its marks. It has no clock, and asks nothing of the solver. */
export class LessonView extends BoardView {
  #marks: LessonMarks | undefined;

  showMarks(marks: unknown): void {
    this.#marks = marks as LessonMarks | undefined;
  }

  paint(canvas: Canvas, mode: PaintMode): void {
    const { options } = this.controller.match;
    const picture = this.picture(this.#marks);
    if (mode === 'preview') {
      const still = { ...picture, cursor: undefined, hint: undefined };
      paintTiles(canvas, arrangeAlone(options, canvas.theme, canvas, false), still);
      return;
    }
    const room = { width: canvas.width, height: canvas.height - NOTE_ROWS };
    const arrangement = arrangeAlone(options, canvas.theme, room);
    paintBoard(canvas, arrangement, picture);
    this.#paintNotes(canvas, arrangement);
  }

  press({ name, phase, id }: KeyEvent): boolean {
    const { preferences } = this.context;
    const key = sixteenKeys(preferences).actionOf(name);
    this.motion.finishSlide();
    if (this.hand.isHolding && preferences.keymap.actionIn('menu', name) === 'close')
      this.hand.isHolding = false;
    else if (!key || !isHandKey(key)) return false;
    else if (key !== 'grab' || phase !== 'repeat') this.hand.press(key, id);
    return true;
  }

  override onChange(change: SixteenChange): void {
    super.onChange(change);
    if (change.kind === 'undo') this.hand.isHolding = false;
  }

  hints(): Hint[] {
    const { isHolding } = this.hand;
    return footerOf(this.context.preferences, { help: 'lesson', isHolding, isBlind: false });
  }

  /** The lessons count with the numbers, so they have no letters. */
  protected override get label(): (tile: number) => string {
    return String;
  }

  #paintNotes(canvas: Canvas, { board, grid }: Arrangement): void {
    const { theme } = canvas;
    const { places = [], notes, move } = this.#marks ?? {};
    const lastRow = this.controller.match.state.board.at(-1);
    const y = board.y + board.height;
    for (const [col, tile] of places.entries()) {
      const x = board.x + grid.area.x + middleOf(grid, { x: col, y: 0 }, theme).x - 1;
      const isRight = lastRow?.[col] === tile;
      canvas.text(x, y, `${tile}${isRight ? '✓' : ''}`, isRight ? theme.good : theme.warn);
    }
    const { preferences } = this.context;
    const lines = notes?.(preferences) ?? [];
    for (const [index, line] of lines.entries()) canvas.centred(y + 1 + index, line, theme.strong);
    if (!move || lines.length === NOTE_ROWS - 1) return;
    // From anywhere else, the key would turn another line.
    const how = isOnLine(this.hand.place, move)
      ? sixteenKeys(preferences).label(ROTATE_KEYS[move.direction])
      : COACH_TEXT[preferences.language].cursorFirst;
    canvas.centred(y + 1 + lines.length, `${hintCaption(preferences, move)}: ${how}`, theme.accent);
  }
}

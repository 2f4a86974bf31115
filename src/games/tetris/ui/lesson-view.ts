import type { ExerciseController } from '../../../controller/exercise-controller.js';
import type { Change } from '../../../controller/game-controller.js';
import type { KeyEvent } from '../../../terminal/events.js';
import type { Animator } from '../../../ui/animator.js';
import type { AppContext } from '../../../ui/context.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Size } from '../../../ui/draw/geometry.js';
import type { GameView, PaintMode, Summary } from '../../../ui/game-ui.js';
import type { Hint } from '../../../ui/keys/hints.js';
import type { TetrisMove } from '../engine/move.js';
import type { TetrisState, Well } from '../engine/state.js';
import { pieceHints, tetrisKeys } from '../keys.js';
import type { Marks, TetrisExercise } from '../lessons/exercise.js';
import { textOf } from '../text/index.js';
import { Controls, type TetrisController } from './controls.js';
import { measureWells } from './layout.js';
import { paintLesson } from './lesson-painter.js';
import { tetrisSummary } from './summary.js';
import { WellEffects } from './well-effects.js';

type TetrisChange = Change<TetrisState, TetrisMove>;

/** An exercise: its well, its own pieces and its marks. Only a held key needs the time. */
export class LessonView implements GameView<TetrisState, TetrisMove> {
  readonly trimRows = 1;
  readonly #context: AppContext;
  readonly #controller: TetrisController & ExerciseController;
  readonly #controls: Controls;
  readonly #effects: WellEffects;
  #marks: Marks | undefined;

  constructor(context: AppContext, controller: TetrisController, animator: Animator) {
    this.#context = context;
    this.#controller = controller as TetrisController & ExerciseController;
    this.#controls = new Controls(context, controller);
    this.#effects = new WellEffects(animator);
  }

  measure(room: Size): Size {
    return measureWells(room, 1, this.#context.preferences.theme);
  }

  paint(canvas: Canvas, mode: PaintMode): void {
    const hasSides = mode === 'lesson';
    paintLesson(canvas, {
      preferences: this.#context.preferences,
      well: this.#well,
      effects: this.#effects,
      marks: this.#marks ?? {},
      hasHold: hasSides && this.#hasHold,
      hasNext: hasSides && (this.#controller.match.options.queue ?? '').length > 1,
    });
  }

  showMarks(marks: Marks | undefined): void {
    this.#marks = marks;
  }

  press(event: KeyEvent): boolean {
    const key = tetrisKeys(this.#context.preferences).actionOf(event.name);
    if (event.phase === 'press') this.#effects.dropOldRows();
    return key !== 'pause' && key !== 'bot' && this.#controls.press(event);
  }

  release(event: KeyEvent): void {
    this.#controls.release(event);
  }

  onChange(change: TetrisChange): void {
    this.#effects.notice(change.before.wells[0], change.after.wells[0], change.kind);
    this.#controls.onChange(change);
  }

  showsTick({ before, after }: TetrisChange): boolean {
    return after.wells !== before.wells;
  }

  ticksUntilDue(): number {
    return this.#controls.isIdle ? Number.POSITIVE_INFINITY : 1;
  }

  hints(): Hint[] {
    const { preferences, hasKeyRelease } = this.#context;
    const hints = pieceHints(preferences, this.#hasHold);
    if (hasKeyRelease || !this.#exercise.usesWallKeys) return hints;
    return [...hints, tetrisKeys(preferences).hint(textOf(preferences).hints.wall, 'leftWall', 'rightWall')];
  }

  summary(): Summary {
    return tetrisSummary(this.#context.preferences, this.#controller.match, undefined);
  }

  get #exercise(): TetrisExercise {
    return this.#controller.exercise as TetrisExercise;
  }

  get #hasHold(): boolean {
    return this.#exercise.hasHold;
  }

  /** Without the pieces that the bag deals after the exercise's own. */
  get #well(): Well {
    const { match, phase } = this.#controller;
    const { queue = '', hold } = match.options;
    const [well] = match.state.wells;
    const toCome = queue.length - well.pieces - 1 - (well.hold && !hold ? 1 : 0);
    if (phase !== 'trying') return { ...well, piece: undefined, previews: [] };
    return { ...well, previews: well.previews.slice(0, Math.max(0, toCome)) };
  }
}

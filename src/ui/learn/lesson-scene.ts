import type { ExerciseController } from '../../controller/exercise-controller.js';
import type { Listener } from '../../controller/lesson.js';
import type { LessonRun } from '../../controller/lesson-run.js';
import { LESSON_TEXT } from '../../i18n/lessons.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import { Menu } from '../controls/menu.js';
import { button, type Row } from '../controls/rows.js';
import type { Canvas } from '../draw/canvas.js';
import type { Size } from '../draw/geometry.js';
import type { Hint } from '../keys/hints.js';
import { hint, keysFor, listenerOf, MOUSE_KEY_ID } from '../keys/hints.js';
import { Confetti } from '../scenes/confetti.js';
import type { SceneParts } from '../scenes/scene.js';
import { Scene } from '../scenes/scene.js';
import type { LessonCard } from './lesson-card.js';
import { arrangeLesson, CARD, paintLessonCard } from './lesson-card.js';

/** The card's words need this many rows, however small the board. */
const LEAST_ROWS = 16;

export interface LessonActions {
  nextExercise(): void;
  /** Absent after the last. */
  readonly nextLesson: (() => void) | undefined;
  openList(): void;
}

/** One exercise of a lesson: the board, and a card with the task and the answer to each turn. */
export class LessonScene extends Scene<ExerciseController> {
  override readonly takesMenuKey = true;
  readonly #run: LessonRun;
  readonly #actions: LessonActions;
  readonly #menu: Menu;
  /** From 1. */
  readonly #round: number;
  #confetti: Confetti | undefined;

  constructor(parts: SceneParts, controller: ExerciseController, run: LessonRun, actions: LessonActions) {
    super(parts, controller);
    this.#run = run;
    this.#actions = actions;
    this.#round = run.roundsPassed + 1;
    this.#menu = new Menu(parts.context, () => this.#buttons());
    controller.onChange(() => {
      if (this.#isLessonPassed) this.#confetti ??= new Confetti(this.animator);
      else if (run.lesson.isFlowing && controller.phase === 'passed' && controller.isAttended)
        actions.nextExercise();
    });
  }

  override get smallest(): Size {
    const { width, height } = super.smallest;
    return { width: width + CARD.least, height: Math.max(height, LEAST_ROWS) };
  }

  override paint(canvas: Canvas): void {
    const { controller, view } = this;
    const { board, card } = arrangeLesson(canvas, super.smallest.width, view);
    const isTaskOpen = controller.phase === 'trying' || controller.phase === 'judging';
    view.showMarks?.(controller.feedback?.remark?.marks ?? (isTaskOpen ? controller.task.marks : undefined));
    view.paint(canvas.region(board), 'lesson');
    this.#confetti?.paint(canvas.region(board));
    paintLessonCard(canvas, card, this.#card());
  }

  handle(event: KeyEvent | PasteEvent): boolean {
    if (event.type !== 'key') return false;
    const { controller } = this;
    const { keymap } = this.parts.context.preferences;
    const command = keymap.actionIn('game', event.name);
    const isClose = keymap.actionIn('menu', event.name) === 'close';
    const isPress = event.phase === 'press';
    if (controller.can('move') && this.view.press(event)) return true;
    if (isClose || command === 'learn') this.#actions.openList();
    else if (keymap.actionIn('app', event.name) || command === 'new' || command === 'share') return false;
    else if (this.#isOver && this.#menu.handle(event)) return true;
    else if (!isPress) return true;
    // Only a new deal can count now.
    else if (command === 'restart' && controller.phase === 'passed' && !this.#isCounted)
      this.#actions.nextExercise();
    else if (command === 'restart' || controller.isShowingSolution) controller.startAgain();
    else if (command === 'hint') controller.help();
    else if (command === 'undo') this.#undo();
    return true;
  }

  hints(): Hint[] {
    const { preferences } = this.parts.context;
    const { hints } = preferences.text.app;
    const back = hint(preferences, this.#text.hints.list, 'menu.close');
    if (!this.#isOver) return [...this.view.hints(), back, hint(preferences, hints.undo, 'game.undo')];
    return [
      hint(preferences, hints.choose, 'menu.choose'),
      hint(preferences, this.#text.hints.again, 'game.restart'),
      back,
    ];
  }

  get #text(): (typeof LESSON_TEXT)['en'] {
    return LESSON_TEXT[this.parts.context.preferences.language];
  }

  get #isOver(): boolean {
    return ['passed', 'lost', 'shown'].includes(this.controller.phase);
  }

  get #isCounted(): boolean {
    return this.controller.phase === 'passed' && this.#run.roundsPassed >= this.#round;
  }

  get #isLessonPassed(): boolean {
    return this.#isCounted && this.#round === this.#run.lesson.rounds;
  }

  #undo(): void {
    const { context } = this.parts;
    if (this.controller.phase === 'lost') this.controller.startAgain();
    else if (!this.controller.run('undo')) context.say(context.preferences.text.app.nothingTo.undo, 'warn');
  }

  #buttons(): Row[] {
    const { buttons, dealing } = this.#text;
    const { nextExercise, nextLesson, openList } = this.#actions;
    const value = keysFor(this.parts.context.preferences, 'menu.choose');
    const only = (label: string, choose: () => void): Row[] => [button(label, choose, { value })];
    if (this.controller.phase !== 'passed') return only(buttons.again, () => this.controller.startAgain());
    const { isDealing, isPassed, lesson } = this.#run;
    if (!isPassed || lesson.isEndless) return only(isDealing ? dealing : buttons.next, nextExercise);
    return nextLesson ? only(buttons.nextLesson, nextLesson) : only(buttons.list, openList);
  }

  #card(): LessonCard {
    const { controller } = this;
    const { preferences } = this.parts.context;
    const { hints } = this.#text;
    const listener = listenerOf(this.parts.context);
    const help = controller.feedback?.kind === 'help' ? hints.moreHelp : hints.help;
    return {
      title: this.#run.lesson.title[preferences.language],
      progress: this.#progress(),
      // The last turn's task is not the one to start again with.
      task: ['passed', 'shown'].includes(controller.phase) ? '' : controller.task.say(listener),
      feedback: this.#feedback(listener),
      cue: this.#cue(listener),
      menu: this.#isOver ? this.#menu : undefined,
      hints: [hint(preferences, help, 'game.hint'), hint(preferences, hints.again, 'game.restart')],
      press: (name) => this.handle({ type: 'key', phase: 'press', name, id: MOUSE_KEY_ID }),
    };
  }

  #cue(listener: Listener): string | undefined {
    const { phase, feedback, task, match } = this.controller;
    if (phase !== 'trying') return undefined;
    return feedback?.remark?.cue?.(match.state, listener) ?? task.cue?.(match.state, listener);
  }

  #progress(): LessonCard['progress'] {
    const text = this.#text;
    const { lesson, roundsPassed, streak } = this.#run;
    const share = roundsPassed / lesson.rounds;
    if (this.#round > lesson.rounds)
      return { share, label: streak > 1 ? text.streak(streak) : text.drillRound(this.#round) };
    return lesson.rounds > 1 ? { share, label: text.round(this.#round, lesson.rounds) } : undefined;
  }

  #feedback(listener: Listener): LessonCard['feedback'] {
    const { headings, showing, shown, lost, judging, uncounted } = this.#text;
    const { phase, feedback, isShowingSolution } = this.controller;
    const body = feedback?.remark?.say(listener) ?? '';
    if (phase === 'shown') return { heading: headings.shown, body: shown, tone: 'accent' };
    if (isShowingSolution) return { heading: headings.showing, body: showing, tone: 'accent' };
    if (phase === 'judging') return { heading: '', body: judging, tone: 'accent' };
    if (phase === 'passed' && !this.#isCounted)
      return { heading: headings.uncounted, body: uncounted, tone: 'accent' };
    if (phase === 'passed')
      return {
        heading: `✓ ${headings[this.#isLessonPassed ? 'lessonPassed' : 'passed']}`,
        body,
        tone: 'good',
      };
    if (phase === 'lost' || feedback?.kind === 'lost')
      return { heading: headings.lost, body: feedback?.kind === 'lost' ? body : lost, tone: 'warn' };
    if (feedback?.kind === 'wrong') return { heading: headings.wrong, body, tone: 'warn' };
    if (feedback?.kind === 'help') return { heading: headings.help, body, tone: 'accent' };
    return body ? { heading: '', body, tone: 'good' } : undefined;
  }
}

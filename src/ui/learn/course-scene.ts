import { ExerciseController } from '../../controller/exercise-controller.js';
import type { GameController } from '../../controller/game-controller.js';
import type { Course, Lesson } from '../../controller/lesson.js';
import { lessonsOf } from '../../controller/lesson.js';
import { LessonRun } from '../../controller/lesson-run.js';
import { unwrap } from '../../engine/result.js';
import { LESSON_TEXT } from '../../i18n/lessons.js';
import { printable } from '../../i18n/printable.js';
import { explain } from '../../i18n/problems.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import { Menu } from '../controls/menu.js';
import { button, GAP, heading, type Row } from '../controls/rows.js';
import type { Canvas } from '../draw/canvas.js';
import { type Hint, hint } from '../keys/hints.js';
import type { SceneHost } from '../scenes/scene.js';
import { Scene } from '../scenes/scene.js';
import { paintTitle } from '../scenes/title.js';
import { LessonScene } from './lesson-scene.js';

const PREVIEW_SEED = 'preview';

/** Shows a game's lessons, or goes straight into one, which may be given by its id. */
export function openCourse(host: SceneHost, course: Course, wanted?: Lesson | string): void {
  const lesson = typeof wanted === 'string' ? lessonsOf(course).find(({ id }) => id === wanted) : wanted;
  const scene = new CourseScene(host, course);
  host.showScene(scene);
  if (lesson) scene.open(lesson);
}

/** A game's lessons in order, with those that are passed, beside the first position of the one selected. */
class CourseScene extends Scene {
  override readonly takesMenuKey = true;
  readonly #host: SceneHost;
  readonly #course: Course;
  readonly #lessons: readonly Lesson[];
  readonly #menu: Menu;
  #previewed: Lesson | undefined;
  #ownText = '';
  #ownLesson: Lesson | undefined;
  /** The lesson that was asked for last, for as long as it is wanted. */
  #run: LessonRun | undefined;

  constructor(host: SceneHost, course: Course) {
    const lessons = lessonsOf(course);
    super(host, firstExerciseOf(host, lessons[0]) as GameController);
    this.#host = host;
    this.#course = course;
    this.#lessons = lessons;
    this.#menu = new Menu(
      host.context,
      () => this.#rows(),
      () => this.#openOwn(),
    );
    this.#menu.select(lessons.findIndex((lesson) => !this.#isPassed(lesson)));
  }

  override get menu(): Menu {
    return this.#menu;
  }

  open(lesson: Lesson): void {
    const { context, game } = this.#host;
    const index = this.#lessons.indexOf(lesson);
    const run = new LessonRun(game, context, lesson, index >= 0);
    const next = index >= 0 ? this.#lessons[index + 1] : undefined;
    const openList = (): void => {
      this.#run = undefined;
      this.#host.showScene(this);
    };
    const deal = (): void => {
      const from = this.#host.scene;
      const isWanted = (): boolean => this.#run === run && this.#host.scene === from;
      run.deal({
        onExercise: (controller) => {
          const actions = { nextExercise: deal, nextLesson: next && (() => this.open(next)), openList };
          if (isWanted()) this.#host.showScene(new LessonScene(this.#host, controller, run, actions));
        },
        onNoExercise: (problem) => {
          const { preferences } = context;
          if (problem) context.say(explain(problem, preferences), 'warn');
          else context.solver.onFailure(true);
        },
      });
    };
    if (index < 0) this.#ownLesson = lesson;
    else this.#menu.select(index);
    this.#run = run;
    deal();
  }

  override paint(canvas: Canvas): void {
    paintTitle(canvas, { title: this.#text.title, menu: this.#menu, view: this.view });
  }

  handle(event: KeyEvent | PasteEvent): boolean {
    if (this.#menu.handle(event)) return true;
    const isClose =
      event.type === 'key' && this.parts.context.preferences.keymap.actionIn('menu', event.name) === 'close';
    if (isClose) this.#host.leave();
    return isClose;
  }

  /** A key or a click may have selected another lesson. */
  override attend(): void {
    const lesson = this.#lessons[this.#menu.selectedIndex] ?? this.#pictureOwn();
    if (lesson === this.#previewed) return;
    this.#previewed = lesson;
    const preview = firstExerciseOf(this.#host, lesson);
    if (!preview) return;
    this.changeBoard(preview);
    this.view.showMarks?.(preview.task.marks);
  }

  hints(): Hint[] {
    const { preferences } = this.parts.context;
    const { hints } = preferences.text.app;
    const passed = this.#lessons.filter((lesson) => this.#isPassed(lesson)).length;
    return [
      hint(preferences, this.#text.hints.open, 'menu.choose'),
      hint(preferences, hints.select, 'menu.up', 'menu.down'),
      hint(preferences, hints.back, 'menu.close'),
      { keys: '✓', label: this.#text.count(passed, this.#lessons.length) },
    ];
  }

  get #text(): (typeof LESSON_TEXT)['en'] {
    return LESSON_TEXT[this.parts.context.preferences.language];
  }

  #pictureOwn(): Lesson | undefined {
    const { own } = this.#course;
    this.#ownLesson ??= own && unwrap(own.read(own.sample));
    return this.#ownLesson;
  }

  #isPassed({ id }: Lesson): boolean {
    return this.parts.context.store.progress.isPassed(this.parts.game.rules.name, id);
  }

  #rows(): Row[] {
    const { language } = this.parts.context.preferences;
    const { chapters, own } = this.#course;
    const rowOf = (lesson: Lesson): Row => {
      const number = String(this.#lessons.indexOf(lesson) + 1).padStart(2);
      const isDealing = this.#run?.lesson === lesson && this.#run.isDealing;
      return button(`${number}  ${lesson.title[language]}`, () => this.open(lesson), {
        value: isDealing ? this.#text.dealing : this.#isPassed(lesson) ? '✓' : '',
        tone: 'good',
        note: lesson.about[language],
      });
    };
    const rows = chapters.flatMap(({ title, lessons }) => [
      GAP,
      heading(title[language]),
      ...lessons.map(rowOf),
    ]);
    if (!own) return rows.slice(1);
    const field: Row = {
      kind: 'field',
      label: own.label[language],
      note: own.about[language],
      value: printable(this.#ownText),
      placeholder: this.#text.paste,
      edit: (text) => {
        this.#ownText = text;
      },
      paste: (text) => {
        this.#ownText = text;
        this.#openOwn();
      },
    };
    return [...rows.slice(1), GAP, field];
  }

  #openOwn(): void {
    const { context } = this.parts;
    if (this.#ownText.trim() === '') {
      context.say(this.#text.nothingPasted, 'warn');
      return;
    }
    const lesson = this.#course.own?.read(this.#ownText);
    if (lesson?.ok) this.open(lesson.value);
    else if (lesson) context.say(explain(lesson.problem, context.preferences), 'bad');
  }
}

/** None for a lesson that the solver deals. A course does not open with one of those. */
function firstExerciseOf(
  { game, context }: SceneHost,
  lesson: Lesson | undefined,
): ExerciseController | undefined {
  if (!lesson || !('deal' in lesson)) return undefined;
  return new ExerciseController(game, lesson.deal({ seed: PREVIEW_SEED, past: [] }), context.solver);
}

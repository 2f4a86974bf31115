import { newSeed } from '../engine/random.js';
import type { Problem } from '../engine/result.js';
import { ExerciseController } from './exercise-controller.js';
import type { Attempt, Exercise, Lesson } from './lesson.js';
import type { ControllerServices, PlayableGame } from './playable-game.js';

export interface LessonListener {
  onExercise(controller: ExerciseController): void;
  /** Without a problem, it is the solver that stopped. */
  onNoExercise(problem: Problem | undefined): void;
}

/** One sitting at a lesson: its exercises in turn, and the pass that they add up to. */
export class LessonRun {
  readonly lesson: Lesson;
  readonly #game: PlayableGame;
  readonly #services: ControllerServices;
  readonly #isStored: boolean;
  readonly #past: Attempt[] = [];
  #isDealing = false;

  constructor(game: PlayableGame, services: ControllerServices, lesson: Lesson, isStored: boolean) {
    this.lesson = lesson;
    this.#game = game;
    this.#services = services;
    this.#isStored = isStored;
  }

  get roundsPassed(): number {
    return this.#past.filter(({ isClean }) => isClean || !this.lesson.isStrict).length;
  }

  get isPassed(): boolean {
    return this.roundsPassed >= this.lesson.rounds;
  }

  /** How many of the latest rounds were neither wrong nor helped. */
  get streak(): number {
    return this.#past.length - 1 - this.#past.findLastIndex(({ isClean }) => !isClean);
  }

  get isDealing(): boolean {
    return this.#isDealing;
  }

  /** The listener hears at once, unless the solver is needed. */
  deal(listener: LessonListener): void {
    if (this.#isDealing) return;
    const { solver } = this.#services;
    const round = { seed: newSeed(Math.random), past: this.#past };
    if ('deal' in this.lesson) {
      listener.onExercise(this.#controllerOf(this.lesson.deal(round)));
      return;
    }
    this.#isDealing = true;
    const deliver = (react: () => void): void =>
      solver.deliver(() => {
        this.#isDealing = false;
        react();
      });
    this.lesson.search(round, solver.client).then(
      (result) =>
        deliver(() =>
          result.ok
            ? listener.onExercise(this.#controllerOf(result.value))
            : listener.onNoExercise(result.problem),
        ),
      () => deliver(() => listener.onNoExercise(undefined)),
    );
  }

  #controllerOf(exercise: Exercise): ExerciseController {
    const { store, solver } = this.#services;
    const controller = new ExerciseController(this.#game, exercise, solver);
    const round = this.#past.length;
    controller.onChange(() => {
      // An exercise can be passed again, and counts once.
      if (controller.phase !== 'passed' || this.#past.length > round) return;
      this.#past.push({ exercise, isClean: controller.isClean });
      if (this.#isStored && this.isPassed) store.progress.pass(this.#game.rules.name, this.lesson.id);
    });
    return controller;
  }
}

// What every game's course must hold to.
import { describe, expect, it } from 'vitest';
import { ExerciseController } from '../../src/controller/exercise-controller.js';
import { lessonsOf } from '../../src/controller/lesson.js';
import { splitMoves } from '../../src/engine/notation.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { toAscii, wrapText } from '../../src/i18n/printable.js';
import { ScriptedWorker } from './arcade-worker.js';
import { successOf } from './results.js';

/** The card at 80×23: its width, and the rows for words. */
const CARD = { width: 28, rows: 15 };
const LIST = { title: 34, about: 42 };

/** Tries one lesson with no screen. The real solvers answer as soon as they are asked. */
export class Learner {
  worker = new ScriptedWorker();
  past = [];
  /** Every task, and every remark with the task that stood over it. */
  heard = [];

  constructor(game, lesson) {
    this.game = game;
    this.lesson = lesson;
  }

  get phase() {
    return this.controller.phase;
  }

  async deal(seed) {
    const { lesson, worker } = this;
    const round = { seed, past: this.past };
    const dealing = lesson.deal ? lesson.deal(round) : lesson.search(round, worker.client).then(successOf);
    await this.#settle();
    const solver = { client: worker.client, deliver: (react) => react(), onFailure() {} };
    this.controller = new ExerciseController(this.game, await dealing, solver);
    this.controller.attend(true);
    return this.#listen();
  }

  /** Stops at the first turn that is not fine. */
  async play(moves) {
    const { rules } = this.game;
    for (const word of splitMoves(rules, moves)) {
      const { feedback } = this.controller;
      successOf(this.controller.submit(successOf(rules.parseMove(word))));
      await this.#settle();
      while (this.phase === 'replying') this.controller.tick(1);
      this.#listen();
      const isNewlyWrong =
        this.controller.feedback !== feedback && this.controller.feedback?.kind === 'wrong';
      if (this.phase !== 'trying' || isNewlyWrong) break;
    }
    return this;
  }

  /** Takes every step of help short of the solution, and counts them. */
  async takeAllHelp() {
    for (let steps = 0; ; steps++) {
      this.controller.help();
      await this.#settle();
      if (this.controller.isShowingSolution) {
        this.controller.startAgain();
        return steps;
      }
      this.#listen();
    }
  }

  #listen() {
    const { task, feedback, phase } = this.controller;
    this.heard.push({ task: phase === 'trying' ? task : undefined, remark: feedback?.remark });
    return this;
  }

  async #settle() {
    do {
      this.worker.work();
      await new Promise(setImmediate);
    } while (this.worker.waiting.length > 0);
  }
}

function expectToFit({ task, remark }, language) {
  const listener = { language, keys: () => 'Space' };
  for (const words of [task, remark].filter(Boolean).map((each) => each.say(listener))) {
    expect(words).not.toMatch(/^$|undefined|NaN/);
    expect(toAscii(words.replaceAll('?', ''))).not.toContain('?');
    expect(wrapText(words, CARD.width).length, words).toBeLessThanOrEqual(CARD.rows - 2);
  }
}

/** `wrongLine(exercise, lesson, state)` gives moves that a learner might try, and that must not pass. */
export function describeCourse(game, course, wrongLine, seeds = ['a', 'b']) {
  const lessons = lessonsOf(course);

  it('has an id for each lesson, and opens with one that needs no solver', () => {
    expect(new Set(lessons.map(({ id }) => id)).size).toBe(lessons.length);
    for (const { id } of lessons) expect(id).toMatch(/^[a-z][a-z0-9-]*$/);
    expect(lessons[0]).toHaveProperty('deal');
  });

  describe.each(lessons.map((lesson) => [lesson.id, lesson]))('the lesson %s', (_, lesson) => {
    it.each(LANGUAGES)('fits the list in %s', (language) => {
      expect(lesson.title[language].length).toBeLessThanOrEqual(LIST.title);
      expect(wrapText(lesson.about[language], LIST.about).length).toBeLessThanOrEqual(3);
    });

    it.each(seeds)('fails a wrong line with a reason, helps, and passes its solution (%s)', async (seed) => {
      const learner = new Learner(game, lesson);
      for (let round = 0; round < lesson.rounds; round++) {
        const { controller } = await learner.deal(`${seed} ${round}`);
        const { exercise } = controller;
        await learner.play(wrongLine(exercise, lesson, controller.match.state));
        expect(controller.feedback).toMatchObject({
          kind: expect.stringMatching(/wrong|lost/),
          remark: expect.anything(),
        });
        controller.startAgain();
        expect(await learner.takeAllHelp()).toBeGreaterThan(0);
        expect((await learner.play(exercise.solution)).phase).toBe('passed');
        learner.past.push({ exercise, isClean: true });
      }
      for (const language of LANGUAGES) for (const words of learner.heard) expectToFit(words, language);
    });
  });
}

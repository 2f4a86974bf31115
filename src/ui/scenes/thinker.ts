import type { CancelJob } from '../../worker/client.js';
import type { AnswerOf, InputOf, JobsOf, ProgressOf, SolverName } from '../../worker/registry.js';
import type { AppContext } from '../context.js';

/** Each try after the first has a new worker. */
const MAX_TRIES = 3;

interface Listener<Job> {
  onAnswer(answer: AnswerOf<Job>): void;
  onProgress?(progress: ProgressOf<Job>): void;
  /** The worker died on every try. */
  onGiveUp?(): void;
}

/** One line of thought. A new topic cancels the last, so an answer about a position that has gone is never heard. */
export class Thinker<Name extends SolverName> {
  readonly #context: AppContext;
  readonly #solver: Name;
  #topic: unknown;
  #cancel: CancelJob | undefined;

  constructor(context: AppContext, solver: Name) {
    this.#context = context;
    this.#solver = solver;
  }

  get isBusy(): boolean {
    return this.#cancel !== undefined;
  }

  /** True from `ask` until `stop`, whether or not the answer has come. */
  get isAsked(): boolean {
    return this.#topic !== undefined;
  }

  /** Does nothing if `topic` is the one last asked about, so it can be called after every change. */
  ask<Job extends keyof JobsOf<Name> & string>(
    topic: unknown,
    job: Job,
    input: InputOf<JobsOf<Name>[Job]>,
    listener: Listener<JobsOf<Name>[Job]>,
  ): void {
    if (topic === this.#topic) return;
    this.stop();
    this.#topic = topic;
    const context = this.#context;
    // Catching up on the clock comes first in an update, and may itself change the topic.
    const hear = (react: () => void): void => context.update(() => this.#topic === topic && react());
    const attempt = (tries: number): void => {
      this.#cancel = context.solver.run(this.#solver, job, input, {
        onProgress: (progress) => hear(() => listener.onProgress?.(progress)),
        onAnswer: (answer) =>
          hear(() => {
            this.#cancel = undefined;
            listener.onAnswer(answer);
          }),
        onFailure: () =>
          hear(() => {
            const { solverRestarted, solverDown } = context.preferences.text.app;
            this.#cancel = undefined;
            context.say(tries < MAX_TRIES ? solverRestarted : solverDown, 'warn');
            if (tries < MAX_TRIES) attempt(tries + 1);
            else listener.onGiveUp?.();
          }),
      });
    };
    attempt(1);
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
    this.#topic = undefined;
  }
}

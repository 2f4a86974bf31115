import type { CancelJob, SolverClient } from './client.js';
import type { AnswerOf, InputOf, ProgressOf } from './job.js';

/** Each try after the first has a new worker. */
const MAX_TRIES = 3;

/** How answers reach the program, which was not waiting for them. */
export interface SolverLink {
  readonly client: SolverClient;
  /** Runs `react` as it would a key: after catching up on the clock, and before showing what changed. */
  deliver(react: () => void): void;
  /** The worker died. */
  onFailure(isTriedAgain: boolean): void;
}

interface Listener<Job> {
  onAnswer(answer: AnswerOf<Job>): void;
  onProgress?(progress: ProgressOf<Job>): void;
  /** The worker died on every try. */
  onGiveUp?(): void;
}

/** One question at a time. A new topic cancels the last, so an answer about a position that has gone is never heard. */
export class SolverQuery<GameJobs> {
  readonly #link: SolverLink;
  readonly #game: string;
  #topic: unknown;
  #cancel: CancelJob | undefined;

  constructor(link: SolverLink, game: string) {
    this.#link = link;
    this.#game = game;
  }

  get isBusy(): boolean {
    return this.#cancel !== undefined;
  }

  /** True from `ask` until `stop`, whether or not the answer has come. */
  get isAsked(): boolean {
    return this.#topic !== undefined;
  }

  /** Does nothing if `topic` is the one last asked about, so it can be called after every change. */
  ask<Job extends keyof GameJobs & string>(
    topic: unknown,
    job: Job,
    input: InputOf<GameJobs[Job]>,
    listener: Listener<GameJobs[Job]>,
  ): void {
    if (topic === this.#topic) return;
    this.stop();
    this.#topic = topic;
    const link = this.#link;
    // Catching up on the clock comes first, and may itself change the topic.
    const hear = (react: () => void): void => link.deliver(() => this.#topic === topic && react());
    const attempt = (tries: number): void => {
      this.#cancel = link.client.run<GameJobs[Job]>(this.#game, job, input, {
        onProgress: (progress) => hear(() => listener.onProgress?.(progress)),
        onAnswer: (answer) =>
          hear(() => {
            this.#cancel = undefined;
            listener.onAnswer(answer);
          }),
        onFailure: () =>
          hear(() => {
            this.#cancel = undefined;
            link.onFailure(tries < MAX_TRIES);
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

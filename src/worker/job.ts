/** What a running job can ask of the worker. */
export interface JobContext<Progress = never> {
  /** Cheap enough to poll in a loop. Once true, the answer is dropped, so the job may return anything. */
  isCancelled(): boolean;
  report(progress: Progress): void;
  /**
   * Starts another of this game's jobs on a second core, if there is one, and stops it before the next job begins.
   * It can help only through shared memory, and may never run.
   */
  runBeside?(job: string, input: unknown): void;
}

/** Work for the solver worker. Its input, answer and progress must survive `structuredClone`. */
export type Job<Input = never, Answer = unknown, Progress = never> = (
  input: Input,
  context: JobContext<Progress>,
) => Answer;

/** A game's jobs, by name. */
export type Jobs = Readonly<Record<string, (input: never, context: never) => unknown>>;

export type InputOf<Work> = Work extends (input: infer Input, context: never) => unknown ? Input : never;
export type AnswerOf<Work> = Work extends (input: never, context: never) => infer Answer ? Answer : never;
export type ProgressOf<Work> = Work extends (input: never, context: JobContext<infer Progress>) => unknown
  ? Progress
  : never;

export interface JobRequest {
  readonly id: number;
  readonly solver: string;
  readonly job: string;
  readonly input: unknown;
  /** Shared memory, since a busy worker reads no messages. Its one cell turns 1 to cancel. */
  readonly cancelled: Int32Array;
}

export interface JobReply {
  readonly id: number;
  readonly kind: 'progress' | 'answer';
  readonly value: unknown;
}

import type { JobContext } from './job.js';

/** Each game's jobs, loaded when first asked for. */
export const SOLVERS = {
  tetris: () => import('./tetris/jobs.js'),
  connect4: () => import('./connect4/jobs.js'),
  sixteen: () => import('./sixteen/jobs.js'),
};

export type SolverName = keyof typeof SOLVERS;
export type JobsOf<Name extends SolverName> = Awaited<ReturnType<(typeof SOLVERS)[Name]>>['jobs'];

export type InputOf<Job> = Job extends (input: infer Input, context: never) => unknown ? Input : never;
export type AnswerOf<Job> = Job extends (input: never, context: never) => infer Answer ? Answer : never;
export type ProgressOf<Job> = Job extends (input: never, context: JobContext<infer Progress>) => unknown
  ? Progress
  : never;

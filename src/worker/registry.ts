import type { JobContext } from './job.js';

/** Each game's jobs, loaded when first asked for. */
export const SOLVERS = {
  tetris: () => import('../games/tetris/solver/jobs.js'),
  connect4: () => import('../games/connect4/solver/jobs.js'),
  sixteen: () => import('../games/sixteen/solver/jobs.js'),
};

export type SolverName = keyof typeof SOLVERS;
export type JobsOf<Name extends SolverName> = Awaited<ReturnType<(typeof SOLVERS)[Name]>>['jobs'];

export type InputOf<Job> = Job extends (input: infer Input, context: never) => unknown ? Input : never;
export type AnswerOf<Job> = Job extends (input: never, context: never) => infer Answer ? Answer : never;
export type ProgressOf<Job> = Job extends (input: never, context: JobContext<infer Progress>) => unknown
  ? Progress
  : never;

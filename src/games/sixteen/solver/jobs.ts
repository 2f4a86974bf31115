import type { JobContext } from '../../../worker/job.js';
import type { ReadonlyBoard } from '../engine/board.js';
import type { SixteenPlan } from './plan.js';
import { findPlan, type SixteenSolveOptions } from './solve.js';

interface SolveInput extends SixteenSolveOptions {
  /** A board from the rules, and so a solvable one. */
  readonly board: ReadonlyBoard;
}

export const jobs = {
  solve: ({ board, candidates = [] }: SolveInput, context: JobContext): SixteenPlan =>
    findPlan(board, candidates, { scale: 1, isCancelled: () => context.isCancelled() }),
};

export type SixteenJobs = typeof jobs;

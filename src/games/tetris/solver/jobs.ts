import type { JobContext } from '../../../worker/job.js';
import { modeOf } from '../engine/variant.js';
import { createPlanner } from './master/master.js';
import { findPerfectClear, type PerfectClearRequest } from './perfect-clear/find.js';
import { fallsWhileThinking, type Plan, type PlanRequest } from './plan.js';
import { type ReviewedPiece, reviewPieces } from './review/review.js';
import type { PlayedGame } from './review/turns.js';

export interface HintPlan extends Plan {
  /** If it leads to a perfect clear: in how many pieces, this one included. */
  readonly piecesToClear?: number;
}

/** Each report wakes the screen, so pieces with nothing to show are sent this many at a time. */
const PIECES_A_REPORT = 20;

/** It lasts as long as the worker, so that the master's tree does. */
const planner = createPlanner();

export const jobs = {
  plan: (request: PlanRequest, context: JobContext): Plan | undefined =>
    planner(request, () => context.isCancelled()),

  perfectClear: (request: PerfectClearRequest, context: JobContext): Plan[] | undefined =>
    findPerfectClear(request, () => context.isCancelled()),

  /** The rest of a perfect clear stays in view and the shortest is taken, so hints that are followed finish it. */
  hint(request: PlanRequest, context: JobContext): HintPlan | undefined {
    const { state } = request;
    const isGrounded = fallsWhileThinking(modeOf(state), state.wells[0]);
    const plans = jobs.perfectClear({ state, isGrounded }, context);
    return plans?.[0] ? { ...plans[0], piecesToClear: plans.length } : jobs.plan(request, context);
  },

  /** Reports the pieces in order, and answers with those that it has not reported. */
  review(game: PlayedGame, context: JobContext<ReviewedPiece[]>): ReviewedPiece[] {
    const pieces: ReviewedPiece[] = [];
    for (const piece of reviewPieces(game, () => context.isCancelled())) {
      pieces.push(piece);
      if (piece.mistake || pieces.length === PIECES_A_REPORT) context.report(pieces.splice(0));
    }
    return pieces;
  },
};

export type TetrisJobs = typeof jobs;

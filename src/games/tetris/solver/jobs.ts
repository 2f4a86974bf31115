import type { JobContext } from '../../../worker/job.js';
import { type Plan, type PlanRequest, planPlacement } from './plan.js';

export const jobs = {
  plan: (request: PlanRequest, context: JobContext): Plan | undefined =>
    planPlacement(request, () => context.isCancelled()),
};

export type TetrisJobs = typeof jobs;

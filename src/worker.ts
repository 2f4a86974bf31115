import { parentPort } from 'node:worker_threads';
import type { Job, JobReply, JobRequest } from './worker/job.js';
import { SOLVERS } from './worker/registry.js';

async function run({ id, solver, job, input, cancelled }: JobRequest): Promise<void> {
  const isCancelled = (): boolean => Atomics.load(cancelled, 0) !== 0;
  const reply = (kind: JobReply['kind'], value: unknown): void =>
    parentPort?.postMessage({ id, kind, value });
  const { jobs } = await SOLVERS[solver]();
  if (isCancelled()) return;
  const work = (jobs as Record<string, unknown>)[job] as Job<unknown, unknown, unknown>;
  const answer = work(input, { isCancelled, report: (progress) => reply('progress', progress) });
  reply('answer', answer);
}

// One at a time, in order. A job that throws ends the worker, which the client reports and replaces.
let queue = Promise.resolve();
parentPort?.on('message', (request: JobRequest) => {
  queue = queue.then(() => run(request));
});

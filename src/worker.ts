import { parentPort } from 'node:worker_threads';
import { findGame } from './engine/rule-book.js';
import { RULE_BOOKS } from './games/rules.js';
import type { Job, JobReply, JobRequest } from './worker/job.js';
import { SpareThread } from './worker/spare-thread.js';

const spare = new SpareThread();

async function run({ id, solver, job, input, cancelled }: JobRequest): Promise<void> {
  const isCancelled = (): boolean => Atomics.load(cancelled, 0) !== 0;
  const reply = (kind: JobReply['kind'], value: unknown): void =>
    parentPort?.postMessage({ id, kind, value });
  const loaded = await findGame(RULE_BOOKS, solver)?.solver?.();
  if (isCancelled()) return reply('answer', undefined);
  const work = loaded?.jobs[job] as Job<unknown, unknown, unknown>;
  const end = new AbortController();
  const beside: Promise<void>[] = [];
  const answer = work(input, {
    isCancelled,
    report: (progress) => reply('progress', progress),
    runBeside: (otherJob, otherInput) => beside.push(spare.run(solver, otherJob, otherInput, end.signal)),
  });
  end.abort();
  reply('answer', answer);
  // The next job may put the memory that they share to another use.
  await Promise.all(beside);
}

// One at a time, in order. A job that throws ends the worker, which the client reports and replaces.
let queue = Promise.resolve();
parentPort?.on('message', (request: JobRequest) => {
  queue = queue.then(() => run(request));
});

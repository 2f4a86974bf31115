import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import { type CancelJob, SolverClient, startWorker } from './client.js';

/** A second worker, which the first starts when a job first has work to share. */
export class SpareThread {
  readonly #client: SolverClient;
  readonly #hasRoom: () => boolean;
  #isUsable: boolean | undefined;

  constructor(start: () => Worker = startWorker, hasRoom: () => boolean = hasCoreAndMemory) {
    this.#client = new SolverClient(start);
    this.#hasRoom = hasRoom;
  }

  /** Nothing waits for the job, so its answer and its failure are dropped. */
  run(solver: string, job: string, input: unknown): CancelJob {
    this.#isUsable ??= this.#hasRoom();
    if (!this.#isUsable) return () => {};
    return this.#client.run<(input: unknown) => unknown>(solver, job, input, {
      onAnswer() {},
      onFailure() {},
    });
  }
}

/** V8 aborts when it is refused memory, and the check of `ulimit` at start-up allows for one worker. */
function hasCoreAndMemory(): boolean {
  const limits = existsSync('/proc/self/limits') ? readFileSync('/proc/self/limits', 'utf8') : '';
  return availableParallelism() > 1 && !/^Max (address space|data size) +\d/m.test(limits);
}

import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import { SolverClient, startWorker } from './client.js';

/** A second worker, which the first starts when a job first has work to share. */
export class SpareThread {
  readonly #client: SolverClient;
  readonly #hasRoom: () => boolean;
  #isUsable: boolean | undefined;

  constructor(start: () => Worker = startWorker, hasRoom: () => boolean = hasCoreAndMemory) {
    this.#client = new SolverClient(start);
    this.#hasRoom = hasRoom;
  }

  /** Resolves once the thread has left the job, by ending it, by `stop` or by dying. The answer is dropped. */
  async run(solver: string, job: string, input: unknown, stop: AbortSignal): Promise<void> {
    this.#isUsable ??= this.#hasRoom();
    if (!this.#isUsable) return;
    await new Promise((leave) =>
      this.#client.run<(input: unknown) => unknown>(
        solver,
        job,
        input,
        { onAnswer: leave, onFailure: leave },
        stop,
      ),
    );
  }
}

/** V8 aborts when it is refused memory, and the check of `ulimit` at start-up allows for one worker. */
function hasCoreAndMemory(): boolean {
  const limits = existsSync('/proc/self/limits') ? readFileSync('/proc/self/limits', 'utf8') : '';
  return availableParallelism() > 1 && !/^Max (address space|data size) +\d/m.test(limits);
}

import { createRequire } from 'node:module';
import type { Worker } from 'node:worker_threads';
import { builtFile } from './built-file.js';
import type { AnswerOf, InputOf, JobReply, JobRequest, ProgressOf } from './job.js';

interface JobListener<Answer, Progress> {
  onAnswer(answer: Answer): void;
  onProgress?(progress: Progress): void;
  /** The worker died. The next job starts a new one. */
  onFailure(error: Error): void;
}

/** After a call to this, the job's listener hears nothing more. */
export type CancelJob = () => void;

/** Left to itself, V8 reserves hundreds of megabytes for a thread's code, and aborts the process if it cannot. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 8, codeRangeSizeMb: 16 };

/** Whether a solver failed for want of memory or of a thread, and not by a fault of its own. */
export function isOutOfMemory(error: unknown): boolean {
  const { code, message } = error as NodeJS.ErrnoException;
  return /^ERR_WORKER_(OUT_OF_MEMORY|INIT_FAILED)$/.test(code ?? '') || /allocation failed/.test(message);
}

export function startWorker(): Worker {
  // Loaded on use, to keep it out of start-up.
  const threads: typeof import('node:worker_threads') = createRequire(import.meta.url)('node:worker_threads');
  return new threads.Worker(builtFile('worker.js'), { resourceLimits: RESOURCE_LIMITS });
}

/** Runs solver jobs one at a time, in a worker that starts with the first of them. */
export class SolverClient {
  readonly #startWorker: () => Worker;
  readonly #listeners = new Map<number, JobListener<unknown, unknown>>();
  #worker: Worker | undefined;
  #nextId = 0;

  constructor(start: () => Worker = startWorker) {
    this.#startWorker = start;
  }

  /** `Work` is the type of the job named. `stop` ends it as a cancel does, but its answer, of no use then, still comes. */
  run<Work>(
    solver: string,
    job: string,
    input: InputOf<Work>,
    listener: JobListener<AnswerOf<Work>, ProgressOf<Work>>,
    stop?: AbortSignal,
  ): CancelJob {
    const id = this.#nextId++;
    const cancelled = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const halt = (): void => void Atomics.store(cancelled, 0, 1);
    stop?.addEventListener('abort', halt);
    this.#listeners.set(id, listener);
    try {
      this.#worker ??= this.#connect();
      this.#worker.postMessage({ id, solver, job, input, cancelled } satisfies JobRequest);
      this.#worker.ref();
    } catch (error) {
      // Listeners are never called before `run` returns.
      queueMicrotask(() => this.#take(id)?.onFailure(error as Error));
    }
    return () => {
      halt();
      this.#take(id);
    };
  }

  /** For a job that nobody will cancel. Rejects if the worker dies. */
  answer<Work>(solver: string, job: string, input: InputOf<Work>): Promise<AnswerOf<Work>> {
    return new Promise((onAnswer, onFailure) => this.run<Work>(solver, job, input, { onAnswer, onFailure }));
  }

  #connect(): Worker {
    const worker = this.#startWorker();
    let cause: Error | undefined;
    worker.on('message', ({ id, kind, value }: JobReply) => {
      if (kind === 'progress') this.#listeners.get(id)?.onProgress?.(value);
      else this.#take(id)?.onAnswer(value);
    });
    worker.on('error', (error: Error) => {
      cause = error;
    });
    worker.on('exit', (code) => {
      this.#worker = undefined;
      const error = cause ?? new Error(`The solver worker exited with code ${code}`);
      for (const id of [...this.#listeners.keys()]) this.#take(id)?.onFailure(error);
    });
    return worker;
  }

  #take(id: number): JobListener<unknown, unknown> | undefined {
    const listener = this.#listeners.get(id);
    this.#listeners.delete(id);
    // An idle worker must not keep the process alive.
    if (this.#listeners.size === 0) this.#worker?.unref();
    return listener;
  }
}

import { EventEmitter } from 'node:events';
import { jobs as connect4 } from '../../src/games/connect4/solver/jobs.js';
import { jobs as sixteen } from '../../src/games/sixteen/solver/jobs.js';
import { jobs as tetris } from '../../src/games/tetris/solver/jobs.js';
import { SolverClient } from '../../src/worker/client.js';

const JOBS = { tetris, connect4, sixteen };

/** Stands in for the solver's thread behind a real client. It does nothing until a test has it answer or die. */
export class ScriptedWorker {
  client = new SolverClient(() => this.#start());
  /** How many threads the client has started. */
  starts = 0;
  isKeepingProcessAlive = false;
  #thread;
  #requests = [];

  /** The jobs that are neither answered nor cancelled, oldest first. */
  get waiting() {
    return this.#requests.filter(({ cancelled }) => cancelled[0] === 0);
  }

  /** Answers the oldest waiting job, or else one that was cancelled too late to stop. */
  answer(value, request = this.waiting[0]) {
    this.#requests = this.#requests.filter((other) => other !== request);
    this.#thread.emit('message', { id: request.id, kind: 'answer', value });
  }

  report(value, request = this.waiting[0]) {
    this.#thread.emit('message', { id: request.id, kind: 'progress', value });
  }

  /** Runs the real solvers here, until no job is waiting. */
  work() {
    for (let [request] = this.waiting; request; [request] = this.waiting) {
      const context = { isCancelled: () => false, report() {} };
      this.answer(JOBS[request.solver][request.job](request.input, context), request);
    }
  }

  die(error) {
    this.#requests = [];
    const thread = this.#thread;
    if (error) thread.emit('error', error);
    thread.emit('exit', 1);
  }

  #start() {
    this.starts++;
    this.#thread = Object.assign(new EventEmitter(), {
      postMessage: (request) => this.#requests.push(structuredClone(request)),
      ref: () => {
        this.isKeepingProcessAlive = true;
      },
      unref: () => {
        this.isKeepingProcessAlive = false;
      },
    });
    return this.#thread;
  }
}

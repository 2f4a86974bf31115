import { setImmediate } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { SolverClient } from '../../src/worker/client.js';
import { ScriptedWorker } from '../support/arcade-worker.js';

const ONE_AWAY = {
  board: [
    [2, 3, 1],
    [4, 5, 6],
  ],
};
const ITS_PLAN = { moves: [{ direction: 'right', line: 0 }], optimal: true };

/** Starts a job, and lists all that its listener hears. */
function listen(client) {
  const heard = [];
  const cancel = client.run('sixteen', 'solve', ONE_AWAY, {
    onProgress: (value) => heard.push(`progress ${value}`),
    onAnswer: (value) => heard.push(`answer ${value}`),
    onFailure: (error) => heard.push(`failure ${error.message}`),
  });
  return { heard, cancel };
}

const answerTo = (client, ...job) =>
  new Promise((onAnswer, onFailure) => client.run(...job, { onAnswer, onFailure }));

describe('the client', () => {
  it('starts one worker, with the first job, and gives each job its own replies', () => {
    const worker = new ScriptedWorker();
    expect(worker.starts).toBe(0);
    const [first, second] = [listen(worker.client), listen(worker.client)];
    worker.report(1);
    worker.answer(2);
    worker.answer(3);
    expect([first.heard, second.heard, worker.starts]).toEqual([['progress 1', 'answer 2'], ['answer 3'], 1]);
  });

  it('tells the worker of a cancelled job, and hears no more of it', () => {
    const worker = new ScriptedWorker();
    const { heard, cancel } = listen(worker.client);
    const [request] = worker.waiting;
    cancel();
    expect(worker.waiting).toEqual([]);
    worker.report(1, request);
    worker.answer(2, request);
    worker.die();
    expect(heard).toEqual([]);
  });

  it('fails every job of a worker that dies, and starts another for the next', () => {
    const worker = new ScriptedWorker();
    const lost = [listen(worker.client), listen(worker.client)];
    worker.die(new Error('out of memory'));
    const next = listen(worker.client);
    worker.answer(1);
    expect(lost.flatMap(({ heard }) => heard)).toEqual(['failure out of memory', 'failure out of memory']);
    expect([next.heard, worker.starts]).toEqual([['answer 1'], 2]);
  });

  it('fails a job whose worker cannot start, though not before `run` has returned', async () => {
    const { heard } = listen(
      new SolverClient(() => {
        throw new Error('no threads');
      }),
    );
    expect(heard).toEqual([]);
    await setImmediate();
    expect(heard).toEqual(['failure no threads']);
  });

  it('keeps the process alive only while a job is waiting', () => {
    const worker = new ScriptedWorker();
    listen(worker.client);
    const { cancel } = listen(worker.client);
    worker.answer(1);
    expect(worker.isKeepingProcessAlive).toBe(true);
    cancel();
    expect(worker.isKeepingProcessAlive).toBe(false);
  });
});

describe('the real worker', () => {
  const client = new SolverClient();

  it('stops an endless search when it is cancelled, and goes on to the next job', async () => {
    await new Promise((resolve, onFailure) => {
      const onProgress = () => resolve(cancel());
      const cancel = client.run(
        'connect4',
        'analyse',
        { cols: 8, rows: 7, moves: [] },
        { onProgress, onFailure },
      );
    });
    expect(await answerTo(client, 'sixteen', 'solve', ONE_AWAY)).toEqual(ITS_PLAN);
  });

  it('dies of a job that throws, and is replaced', async () => {
    const missingColumn = { cols: 6, rows: 6, moves: [9], level: 'easy', seed: '' };
    await expect(answerTo(client, 'connect4', 'move', missingColumn)).rejects.toThrow('Unexpected problem');
    expect(await answerTo(client, 'sixteen', 'solve', ONE_AWAY)).toEqual(ITS_PLAN);
  });
});

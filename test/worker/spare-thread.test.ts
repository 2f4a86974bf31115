import { EventEmitter } from 'node:events';
import { expect, it } from 'vitest';
import { SpareThread } from '../../src/worker/spare-thread.js';

function spareThread(hasRoom) {
  const threads = [];
  const requests = [];
  const start = () => {
    threads.push(
      Object.assign(new EventEmitter(), {
        postMessage: (request) => requests.push(request),
        ref() {},
        unref() {},
      }),
    );
    return threads.at(-1);
  };
  return { spare: new SpareThread(start, () => hasRoom), threads, requests };
}

it('starts with the first job, and is kept for the next', () => {
  const { spare, threads, requests } = spareThread(true);
  expect(threads).toHaveLength(0);
  const cancel = spare.run('game', 'first', {});
  cancel();
  spare.run('game', 'second', {});
  expect(threads).toHaveLength(1);
  expect(requests.map(({ job, cancelled }) => [job, cancelled[0]])).toEqual([
    ['first', 1],
    ['second', 0],
  ]);
});

it('is never started without a core and memory to spare', () => {
  const { spare, threads } = spareThread(false);
  spare.run('game', 'job', {})();
  expect(threads).toHaveLength(0);
});

it('can die without harm to the job that sent for it', () => {
  const { spare, threads } = spareThread(true);
  spare.run('game', 'job', {});
  threads[0].emit('error', new Error('out of memory'));
  threads[0].emit('exit', 1);
  spare.run('game', 'job', {});
  expect(threads).toHaveLength(2);
});

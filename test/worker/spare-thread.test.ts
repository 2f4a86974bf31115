import { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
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

const NEVER = new AbortController().signal;

it('starts with the first job, and is kept for the next', () => {
  const { spare, threads, requests } = spareThread(true);
  expect(threads).toHaveLength(0);
  const end = new AbortController();
  spare.run('game', 'first', {}, end.signal);
  end.abort();
  spare.run('game', 'second', {}, NEVER);
  expect(threads).toHaveLength(1);
  expect(requests.map(({ job, cancelled }) => [job, cancelled[0]])).toEqual([
    ['first', 1],
    ['second', 0],
  ]);
});

it('has left a stopped job only once the thread says so', async () => {
  const { spare, threads, requests } = spareThread(true);
  const end = new AbortController();
  const left = spare.run('game', 'job', {}, end.signal).then(() => 'left');
  end.abort();
  expect(await Promise.race([left, setImmediate('searching')])).toBe('searching');
  threads[0].emit('message', { id: requests[0].id, kind: 'answer' });
  expect(await left).toBe('left');
});

it('is never started without a core and memory to spare', async () => {
  const { spare, threads } = spareThread(false);
  await spare.run('game', 'job', {}, NEVER);
  expect(threads).toHaveLength(0);
});

it('can die without harm to the job that sent for it', async () => {
  const { spare, threads } = spareThread(true);
  const left = spare.run('game', 'job', {}, NEVER);
  threads[0].emit('error', new Error('out of memory'));
  threads[0].emit('exit', 1);
  await left;
  spare.run('game', 'job', {}, NEVER);
  expect(threads).toHaveLength(2);
});

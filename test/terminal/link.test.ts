import { expect, test } from 'vitest';
import { Link, PATIENCE_MS } from '../../src/terminal/link.js';

function open({ answers = true } = {}) {
  const clock = { now: 0 };
  const link = new Link(() => clock.now);
  const send = (bytes) => {
    const asks = link.send(bytes);
    if (asks) link.onAsk();
    return asks;
  };
  const answer = (afterMs) => {
    clock.now += afterMs;
    link.onReceipt();
  };
  link.onAsk();
  if (answers) answer(10);
  return { link, clock, send, answer };
}

/** Sends all that the link will take for ten seconds of its clock. */
function flood(bytesPerMs, roundTripMs, busyAtStartMs = 0) {
  const clock = { now: 0 };
  const link = new Link(() => clock.now);
  link.onAsk();
  // The first frame.
  link.send(8000);
  link.onAsk();
  clock.now = roundTripMs + busyAtStartMs;
  link.onReceipt();
  clock.now = Math.max(clock.now, roundTripMs + 8000 / bytesPerMs);
  link.onReceipt();
  const receipts = [];
  let [freeAt, sent, longestQueueMs] = [0, 0, 0];
  for (; clock.now < 10_000; clock.now++) {
    for (; receipts[0] <= clock.now; receipts.shift()) link.onReceipt();
    for (; !link.isBusy(false); sent += 300) {
      freeAt = Math.max(freeAt, clock.now) + 300 / bytesPerMs;
      longestQueueMs = Math.max(longestQueueMs, freeAt - clock.now);
      if (!link.send(300)) continue;
      link.onAsk();
      receipts.push(freeAt + roundTripMs);
    }
  }
  return { sent, longestQueueMs };
}

test.each([2, 40, 150])('30 kB a second, %i ms there and back, is kept busy with a short queue', (ms) => {
  const { sent, longestQueueMs } = flood(30, ms);
  expect(sent).toBeGreaterThan(150_000);
  expect(longestQueueMs).toBeLessThan(200);
});

test('a slow start is not taken for a long way', () => {
  expect(flood(30, 2, 400).longestQueueMs).toBeLessThan(100);
});

test('a receipt is asked for every 512 bytes', () => {
  const { send } = open();
  expect([300, 300, 300, 300].map(send)).toEqual([false, true, false, true]);
});

test("a full window holds output back until the receipt, and a key's frame a little later", () => {
  const { link, send, answer } = open();
  const busy = () => [link.isBusy(false), link.isBusy(true)];
  send(1024);
  expect(busy()).toEqual([false, false]);
  send(600);
  expect(busy()).toEqual([true, false]);
  send(2000);
  expect(busy()).toEqual([true, true]);
  for (let count = 0; count < 3; count++) answer(0);
  expect(busy()).toEqual([false, false]);
});

test('the window doubles on prompt receipts, halves on late ones, and keeps to its limits', () => {
  const { link, send, answer } = open();
  const after = (ms) => {
    send(link.window);
    answer(ms);
    return link.window / 1024;
  };
  expect(Array(7).fill(10).map(after)).toEqual([2, 4, 8, 16, 32, 64, 64]);
  expect(Array(7).fill(200).map(after)).toEqual([32, 16, 8, 4, 2, 1, 1]);
});

test('a silent terminal is never waited for, and is asked only with the first frame', () => {
  const { link, send } = open({ answers: false });
  expect([9000, 9000, 9000].map(send)).toEqual([true, false, false]);
  expect(link.isBusy(false)).toBe(false);
});

test('a lost receipt holds output up once, and the later ones are in step', () => {
  const { link, clock, send, answer } = open();
  send(9000);
  clock.now += PATIENCE_MS;
  expect(link.isBusy(false)).toBe(false);
  send(9000);
  expect(link.isBusy(false)).toBe(true);
  answer(300);
  expect(link.isBusy(false)).toBe(false);
});

test('a terminal that stops answering is in the end not waited for', () => {
  const { link, clock, send } = open();
  const waits = () => {
    send(9000);
    const isBusy = link.isBusy(false);
    clock.now += PATIENCE_MS;
    link.isBusy(false);
    return isBusy;
  };
  expect([waits(), waits(), waits(), waits()]).toEqual([true, true, true, false]);
});

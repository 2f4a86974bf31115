import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Input, STRAGGLER_MS } from '../../src/terminal/input.js';
import { kittyKey } from '../support/pty-keys.js';

const KITTY_REPLIES = '\x1b[?15u\x1b[?1;2c';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function listen(replies = '') {
  const batches = [];
  const input = new Input((events) =>
    batches.push(events.map((event) => (event.type === 'key' ? `${event.phase} ${event.name}` : event.type))),
  );
  const read = (...parts) => input.read(Buffer.from(parts.join('')));
  read(replies);
  return { input, batches, read };
}

test.each([
  [KITTY_REPLIES, true],
  ['\x1b[?1u\x1b[?1;2c', false],
  ['\x1b[?1;2c', false],
])('after the replies %j, key release is %s', (replies, expected) => {
  const { input, batches } = listen(replies);
  expect(input.hasKeyRelease).toBe(expected);
  expect(batches).toEqual([]);
});

test('a read is one batch, and leaves no timer', () => {
  const { batches, read } = listen();
  read('aa\r');
  expect(batches).toEqual([['press a', 'press a', 'press enter']]);
  expect(vi.getTimerCount()).toBe(0);
});

test('a lone Esc waits for the rest of a sequence, but not for long', () => {
  const { batches, read } = listen();
  read('\x1b');
  vi.advanceTimersByTime(20);
  read('[');
  vi.advanceTimersByTime(200);
  read('A\x1b');
  expect(batches).toEqual([['press up']]);
  vi.advanceTimersByTime(40);
  expect(batches).toEqual([['press up'], ['press escape']]);
});

test('a paste that never ends does not take the keyboard for good', () => {
  const { batches, read } = listen();
  read('\x1b[200~text');
  vi.runAllTimers();
  read('q');
  expect(batches).toEqual([['paste'], ['press q']]);
});

test('a release has the name of its press, though Shift went up first', () => {
  const { batches, read } = listen(KITTY_REPLIES);
  read(kittyKey('shift+up', 'press'), kittyKey('up', 'release'), '\x1b[49:33;2u\x1b[49;1:3u');
  expect(batches).toEqual([['press shift+up', 'release shift+up', 'press !', 'release !']]);
});

test('a repeat of a key not held is a press, and a release of one is nothing', () => {
  const { batches, read } = listen(KITTY_REPLIES);
  read(kittyKey('enter', 'release'), kittyKey('up', 'repeat'), kittyKey('up', 'repeat'));
  expect(batches).toEqual([['press up', 'repeat up']]);
});

test('losing the focus lets go of every key, once', () => {
  const { batches, read } = listen(KITTY_REPLIES);
  read(kittyKey('up', 'press'), kittyKey('k', 'press'));
  read('\x1b[O', kittyKey('up', 'release'));
  expect(batches[1]).toEqual(['release up', 'release k', 'focus']);
});

test('an exit waits for the reply to its own query, not to the one at start-up', () => {
  const { input } = listen();
  input.expectReply();
  input.expectReply();
  expect(input.discard(Buffer.from(KITTY_REPLIES))).toBe(false);
  expect(input.discard(Buffer.from('k\x1b[?1;2c'))).toBe(true);
});

test('an exit does not wait for a reply that was given up, beyond a moment after its own', () => {
  const { input } = listen();
  input.expectReply();
  input.giveUpReplies();
  input.expectReply();
  vi.advanceTimersByTime(1000);
  expect(input.discard(Buffer.alloc(0))).toBe(false);
  expect(input.discard(Buffer.from('\x1b[?1;2c'))).toBe(false);
  vi.advanceTimersByTime(STRAGGLER_MS);
  expect(input.discard(Buffer.alloc(0))).toBe(true);
});

test('a reply that comes after it was given up is no key, and the next is waited for in full', () => {
  const { input, batches, read } = listen();
  input.expectReply();
  input.giveUpReplies();
  read('\x1b[?1;2c');
  expect(batches).toEqual([]);
  input.expectReply();
  vi.advanceTimersByTime(1000);
  expect(input.discard(Buffer.alloc(0))).toBe(false);
  expect(input.discard(Buffer.from('\x1b[?1;2c'))).toBe(true);
});

test('an exit does not wait for a reply that the status report has overtaken', () => {
  const { input } = listen();
  input.expectReply();
  input.expectReply();
  expect(input.discard(Buffer.from('\x1b[0n'))).toBe(false);
  expect(input.discard(Buffer.from('\x1b[?1;2c'))).toBe(true);
});

test.each([
  ['the rest of the reply', '[?62;4c', []],
  ['the whole reply', '\x1b[?62;4c', ['press escape']],
  ['a key', 'k', ['press escape', 'press k']],
  ['half a sequence', '[', ['press escape', 'press [']],
  ['another Esc', '\x1b', ['press escape', 'press escape']],
  ['nothing', '', ['press escape']],
])('while a terminal that answers owes a reply, Esc waits for %s', (_, next, keys) => {
  const { input, batches, read } = listen('\x1b[?62;4c');
  input.expectReply();
  read('\x1b');
  vi.advanceTimersByTime(200);
  if (next) read(next);
  vi.runAllTimers();
  expect(batches.flat()).toEqual(keys);
});

function afterLoneEscape({ isReplyDue = true } = {}) {
  const listener = listen();
  if (isReplyDue) listener.input.expectReply();
  listener.read('\x1b');
  vi.advanceTimersByTime(40);
  expect(listener.batches.splice(0)).toEqual([['press escape']]);
  return listener;
}

test.each([[['[?62;4ck']], [[...'[?62;4ck']]])('a reply cut off from its Esc is the reply: %j', (reads) => {
  const { input, batches, read } = afterLoneEscape();
  for (const part of reads) {
    vi.advanceTimersByTime(100);
    read(part);
  }
  expect(batches).toEqual([['press k']]);
  expect(input.discard(Buffer.alloc(0))).toBe(true);
});

test('an exit counts a reply cut off from its Esc', () => {
  const { input } = afterLoneEscape();
  expect(input.discard(Buffer.alloc(0))).toBe(false);
  expect(input.discard(Buffer.from('[?62;4c'))).toBe(true);
});

test.each(['k', '[', '[?', '[a', '[?c', 'k[?6c'])(
  '%j typed after Esc is keys, though a reply is due',
  (text) => {
    const { batches, read } = afterLoneEscape();
    read(text);
    vi.runAllTimers();
    expect(batches.flat()).toEqual([...text].map((key) => `press ${key}`));
  },
);

test('with no reply due, nothing after Esc is held back', () => {
  const { batches, read } = afterLoneEscape({ isReplyDue: false });
  read('[');
  expect(batches).toEqual([['press [']]);
});

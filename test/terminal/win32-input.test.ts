import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Input } from '../../src/terminal/input.js';
import { keyRecord, textRecords } from '../support/pty-keys.js';

const [RIGHT_ALT, ALT, CTRL, SHIFT, CAPS_LOCK, ENHANCED] = [1, 2, 8, 16, 128, 256];
const LEFT = 37;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const up = (key, typed?) => keyRecord(key, typed, { isDown: false });
const tap = (key, typed?) => keyRecord(key, typed) + up(key, typed);

function read(...reads) {
  const events = [];
  const input = new Input((batch) => events.push(...batch));
  for (const bytes of reads) input.read(Buffer.from(bytes));
  vi.runAllTimers();
  return { events, hasKeyRelease: input.hasKeyRelease };
}

test.each([
  [65, 'a', 0, { name: 'a', text: 'a' }],
  [65, 'A', CAPS_LOCK, { name: 'a', text: 'A' }],
  [191, '?', SHIFT, { name: '?', text: '?' }],
  [38, '', SHIFT | ENHANCED, { name: 'shift+up' }],
  [9, '\t', SHIFT, { name: 'shift+tab' }],
  [27, '\x1b', 0, { name: 'escape' }],
  [32, ' ', 0, { name: 'space', text: ' ' }],
  [114, '', 0, { name: 'f3' }],
  [100, '4', 0, { name: '4', text: '4' }],
  [49, '1', ALT, { name: 'alt+1' }],
  [67, '\x03', CTRL, { name: 'ctrl+c' }],
  [67, '', CTRL, { name: 'ctrl+c' }],
  [51, '#', CTRL | RIGHT_ALT, { name: '#', text: '#' }],
  [80, 'з', 0, { name: 'з', usName: 'p', text: 'з' }],
  [49, '&', 0, { name: '&', usName: '1', text: '&' }],
  [55, '&', SHIFT, { name: '&', text: '&' }],
])('key %i typing %j in state %i', (key, typed, state, event) => {
  expect(read(keyRecord(key, typed, { state })).events).toEqual([
    { type: 'key', phase: 'press', id: expect.any(String), ...event },
  ]);
});

test('a modifier is a key, a dead key is nothing, and fields may be left out', () => {
  const bytes = keyRecord(16, '', { state: SHIFT }) + up(16) + tap(222);
  expect(read(bytes, '\x1b[_\x1b[75;;107;1_').events).toMatchObject([{ name: 'shift' }, { name: 'k' }]);
});

test('a held key is a press, repeats and a release, whatever it types by then', () => {
  const { events, hasKeyRelease } = read(
    keyRecord(LEFT),
    keyRecord(LEFT),
    keyRecord(226, '<'),
    up(LEFT),
    up(226),
  );
  expect(events.map(({ phase, name }) => `${phase} ${name}`).join()).toBe(
    'press left,repeat left,press <,release left,release <',
  );
  expect(hasKeyRelease).toBe(true);
});

test('releases that come with their presses are not believed', () => {
  const { events, hasKeyRelease } = read(tap(LEFT), tap(LEFT));
  expect(events.map(({ phase }) => phase)).toEqual(['press', 'press']);
  expect(hasKeyRelease).toBe(false);
});

test.each([
  ['wrapped', textRecords],
  ['bare', String],
])('a paste of key records between %s brackets is text', (_, wrap) => {
  const text = tap(81, 'q') + tap(13, '\r') + textRecords('😀') + keyRecord(18) + up(18, 'ñ');
  expect(read(wrap('\x1b[200~') + text + wrap('\x1b[201~')).events).toEqual([
    { type: 'paste', text: 'q\r😀ñ' },
  ]);
});

test('reports, and even records, are read from inside records', () => {
  const { events } = read(textRecords(`\x1b[<0;3;4M\x1b[?1;2c\x1b[I${tap(75, 'k')}\x1b`));
  expect(events).toMatchObject([
    { action: 'down', x: 2, y: 3 },
    { focused: true },
    { name: 'k' },
    { name: 'escape' },
  ]);
});

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { style } from '../../src/terminal/cells.js';
import { Display } from '../../src/terminal/display.js';
import { PATIENCE_MS } from '../../src/terminal/link.js';
import { Pacer } from '../../src/terminal/pacer.js';
import { createSurface } from '../../src/terminal/surface.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Each frame fills the screen with one letter, in some 900 bytes. */
function open() {
  let [output, letter, asks] = ['', '', 0];
  const onLoss = vi.fn();
  const pacer = new Pacer(
    (text) => (output += text),
    () => asks++,
    onLoss,
  );
  const display = new Display({ colours: 256, unicode: true }, true, pacer);
  display.reset({ columns: 80, rows: 10 });
  createSurface(display.screen, {}, (cells) => {
    for (let y = 0; y < cells.height; y++) cells.fillRow(0, cells.width, y, letter, style({}));
  });
  function paint(letters, isUrgent = false) {
    for (letter of letters) {
      display.render({ isUrgent });
      pacer.keepUp(display);
      vi.advanceTimersByTime(1);
    }
  }
  function answer() {
    for (; asks > 0; asks--) pacer.onReceipt(display);
    vi.advanceTimersByTime(1);
  }
  pacer.ask('');
  answer();
  const framesSent = () =>
    [...output.matchAll(/([a-z])\1{79}(?:.\[c)?.\[\?2026l/g)].map(([, sent]) => sent).join('');
  return { pacer, onLoss, paint, answer, framesSent };
}

test('frames are dropped while the terminal is behind, and its receipt brings the newest', () => {
  const { paint, answer, framesSent } = open();
  paint('abcdefgh');
  expect(framesSent()).toBe('ab');
  answer();
  expect(framesSent()).toBe('abh');
  expect(vi.getTimerCount()).toBe(0);
});

test("keys' frames go a little further, and are then dropped too", () => {
  const { paint, answer, framesSent } = open();
  paint('abcdefgh', true);
  answer();
  expect(framesSent()).toBe('abcdh');
});

test('none is dropped for a terminal that keeps up', () => {
  const { paint, answer, framesSent } = open();
  for (const letter of 'abcdefgh') {
    paint(letter);
    answer();
  }
  expect(framesSent()).toBe('abcdefgh');
});

test('the newest frame is sent in the end though its receipt is lost', () => {
  const { paint, framesSent } = open();
  paint('abcdefgh');
  vi.advanceTimersByTime(PATIENCE_MS + 1);
  expect(framesSent()).toBe('abh');
});

test('a loss is reported when a frame has waited for it', () => {
  const { onLoss, paint } = open();
  paint('abcdefgh');
  expect(onLoss).not.toHaveBeenCalled();
  vi.advanceTimersByTime(PATIENCE_MS + 1);
  expect(onLoss).toHaveBeenCalledOnce();
});

test.each([
  [PATIENCE_MS - 1, 0],
  [PATIENCE_MS, 1],
])('stopping %i ms after an unanswered request reports %i losses', (idleMs, losses) => {
  const { pacer, onLoss } = open();
  pacer.ask('');
  vi.advanceTimersByTime(idleMs);
  pacer.stop();
  expect(onLoss).toHaveBeenCalledTimes(losses);
});

import { expect, it } from 'vitest';
import { Pixel } from '../../../src/terminal/sprite.js';
import { markSprite } from '../../../src/ui/figures/square-marks.js';

const CELL = { width: 10, height: 20 };

/** The pixels of a square of 40 by 40 that are more ink than tint. */
function inkOf(mark) {
  const sprite = markSprite({ size: 4, mark, colour: 0xff0000 }, 0xff0000, CELL);
  const points = [];
  for (let y = 0.5; y < sprite.height; y++)
    for (let x = 0.5; x < sprite.width; x++) {
      const [pixel, bytes] = [new Pixel(), new Uint8ClampedArray(4)];
      sprite.shade(pixel, x, y);
      pixel.moveTo(bytes, 0);
      if (bytes[3] > 150) points.push({ x, y });
    }
  return points;
}

it.each([...'●×/ITOZ'])('%s is in the middle of a square that has no middle cell', (mark) => {
  const points = inkOf(mark);
  for (const axis of ['x', 'y']) {
    const places = points.map((point) => point[axis]);
    expect(Math.abs((Math.min(...places) + Math.max(...places)) / 2 - 20)).toBeLessThanOrEqual(1);
  }
});

it('tells each mark from the others without colour', () => {
  const marks = [...'●×/IJLOSTZ'];
  expect(new Set(marks.map((mark) => JSON.stringify(inkOf(mark)))).size).toBe(marks.length);
});

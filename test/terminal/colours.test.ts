import { expect, test } from 'vitest';
import { backgroundOf, foregroundOf, style } from '../../src/terminal/cells.js';
import { blueOf, greenOf, nearestColour, redOf, rgbOf, trueColour } from '../../src/terminal/colours.js';

const errorOf = (a, b) => Math.max(...[redOf, greenOf, blueOf].map((of) => Math.abs(of(a) - of(b))));

test('a full table keeps the colours that it has, and gives the rest to within 8 a channel', () => {
  const wanted = Array.from({ length: 20_000 }, (_, index) => (index * 838_861) % 2 ** 24);
  const places = wanted.map(trueColour);
  const errors = places.map((place, index) => errorOf(rgbOf(place), wanted[index]));
  expect(Math.max(...errors.slice(0, 12_000))).toBe(0);
  expect(Math.max(...errors.slice(12_000))).toBe(8);
  expect(wanted.map(trueColour)).toEqual(places);

  const white = style({ fg: trueColour(0xffffff), bg: trueColour(0xffffff), inverse: true });
  expect([foregroundOf(white), backgroundOf(white)].map(rgbOf)).toEqual([0xffffff, 0xffffff]);
});

test('each of the 240 fixed colours is its own nearest', () => {
  const fixed = Array.from({ length: 240 }, (_, index) => 16 + index);
  expect(fixed.map((colour) => nearestColour(rgbOf(colour), 256))).toEqual(fixed);
});

test.each([
  [0xff8800, 256, 208],
  [0x1d1d1d, 256, 234],
  [0xfa0505, 16, 9],
  [0xfa0505, 8, 1],
])('the nearest to %i among %i is %i', (rgb, colours, nearest) => {
  expect(nearestColour(rgb, colours)).toBe(nearest);
});

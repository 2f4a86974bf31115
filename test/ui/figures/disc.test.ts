import { expect, it } from 'vitest';
import { Pixel } from '../../../src/terminal/sprite.js';
import { createTheme } from '../../../src/ui/draw/theme.js';
import { discSprite } from '../../../src/ui/figures/disc.js';

const RADIUS = 40;

/** Red, green, blue and opacity at so many radii from the middle. */
function sample(themeName, look, x, y) {
  const theme = createTheme(themeName, { colours: 256, unicode: true, hasTrueColour: true });
  const sprite = discSprite(theme, look, RADIUS);
  const [pixel, bytes] = [new Pixel(), new Uint8ClampedArray(4)];
  sprite.shade(pixel, sprite.width / 2 + x * RADIUS, sprite.height / 2 + y * RADIUS);
  pixel.moveTo(bytes, 0);
  return [...bytes];
}

it('is round, and lit from the upper left', () => {
  const green = (at) => sample('dark', { side: 0 }, at, at)[1];
  expect([0.65, 0.8].map((at) => sample('dark', { side: 0 }, at, at)[3])).toEqual([255, 0]);
  expect(green(-0.65)).toBeGreaterThan(green(0.65));
});

it.each([
  ['dark', 255],
  ['light', 255],
  ['colour-blind', 0],
  ['high-contrast', 0],
])("in %s, the middle of the second side's has an opacity of %i", (theme, opacity) => {
  expect([0, 1].map((side) => sample(theme, { side }, 0, 0)[3])).toEqual([255, opacity]);
});

it.each(['dot', 'star'])('keeps its own colour round a white %s', (mark) => {
  expect(sample('dark', { side: 0, mark }, 0, 0)).toEqual([255, 255, 255, 255]);
  expect(sample('dark', { side: 0, mark }, 0.8, 0)).toEqual(sample('dark', { side: 0 }, 0.8, 0));
});

it('has a halo only with a star', () => {
  expect(sample('dark', { side: 0, mark: 'star' }, 1.15, 0)[3]).toBeGreaterThan(0);
  expect(sample('dark', { side: 0, mark: 'dot' }, 1.15, 0)[3]).toBe(0);
});

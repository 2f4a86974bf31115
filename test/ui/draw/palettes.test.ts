import { describe, expect, it } from 'vitest';
import { contrast, readable, shade } from '../../../src/ui/draw/colour.js';
import { createTheme } from '../../../src/ui/draw/theme.js';

it.each([
  [0x000000, 0xffffff, 21],
  [0x777777, 0xffffff, 4.48],
  [0x0000ff, 0xffffff, 8.59],
])("gives WCAG's contrast for %i on %i", (one, other, ratio) => {
  expect(contrast(one, other)).toBeCloseTo(ratio, 2);
});

it('darkens yellow to amber, and changes a colour no more than reading needs', () => {
  expect(shade(0xffcf33, -0.5)).toBe(0x996a09);
  expect(readable(0xeef1ff, 0x0d1030)).toBe(0xeef1ff);
  expect(contrast(readable(0x444444, 0x222222), 0x222222)).toBeLessThan(5.2);
  expect(contrast(readable(0x444444, 0x222222), 0x222222)).toBeGreaterThanOrEqual(4.5);
});

describe.each(['dark', 'light', 'colour-blind', 'high-contrast'])('the %s theme', (name) => {
  it('draws lines in ASCII as brightly as dim text', () => {
    const { faint, dim } = createTheme(name, { colours: 256, unicode: false, hasTrueColour: true });
    expect(faint).toBe(dim);
  });

  it.each([true, false])(
    'has a contrast of 4.5 for every tone on every ground (24-bit: %s)',
    (hasTrueColour) => {
      const { palette, nearest } = createTheme(name, { colours: 256, unicode: true, hasTrueColour });
      const grounds = [...palette.backdrop, palette.bar, palette.panel, palette.well, palette.stripe];
      const pairs = ['text', 'dim', 'accent', 'good', 'bad', 'warn'].flatMap((tone) =>
        grounds.map((ground) => [tone, ground]),
      );
      const weak = [...pairs, ['onAccent', palette.accent]].filter(
        ([tone, ground]) => contrast(nearest(palette[tone]), nearest(ground)) < 4.5,
      );
      expect(weak).toEqual([]);
    },
  );

  it.each([
    [256, true],
    [256, false],
    [16, false],
  ])('gives each hue a colour of its own (%i colours, 24-bit: %s)', (colours, hasTrueColour) => {
    const { palette, nearest } = createTheme(name, { colours, unicode: true, hasTrueColour });
    expect(new Set(Object.values(palette.hues).map(nearest)).size).toBe(8);
  });
});

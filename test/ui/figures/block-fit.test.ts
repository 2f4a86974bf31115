import { expect, it } from 'vitest';
import { CLEAR, fitBlocks } from '../../../src/ui/figures/block-fit.js';

const AREA = { x: 0, y: 0, width: 5, height: 3 };
const round = (ink, ground) => (x, y) => (Math.hypot(x - 2.5, 2 * (y - 1.5)) < 2.5 ? ink : ground);

it('fits a small circle with eighths, inverted along the bottom', () => {
  const blocks = fitBlocks(round(1, CLEAR), AREA, true);
  const row = (y) => blocks.filter((block) => block.y === y);
  expect([0, 2].map((y) => row(y).reduce((text, { glyph }) => text + glyph, ''))).toEqual(['▗▅▆▅▖', '▝▃▂▃▘']);
  expect(row(2).map(({ front }) => front)).toEqual([1, CLEAR, CLEAR, CLEAR, 1]);
});

it("uses the shape's own inks and no other", () => {
  const inks = fitBlocks(round(7, 2), AREA, true).flatMap(({ front, back }) => [front, back]);
  expect(new Set(inks)).toEqual(new Set([2, 7]));
});

it('keeps to halves and quarters when coarse', () => {
  expect(fitBlocks(round(1, CLEAR), AREA, false).reduce((text, { glyph }) => text + glyph, '')).toMatch(
    /^[ ▄▌▘▝▖▗]{11,}$/,
  );
});

it('leaves out cells that are clear', () => {
  expect(fitBlocks((x) => Number(x < 1), AREA, true).map(({ x }) => x)).toEqual([0, 0, 0]);
});

import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { drawPng } from '../../src/terminal/sprite.js';

function bytesOf(width, shade) {
  return [...PNG.sync.read(drawPng({ key: '', width, height: 1, shade }, 0, 1)).data];
}

test('any rows of a sprite decode to what its shader gave', () => {
  const pixel = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255), fc.integer({ min: 1, max: 255 }));
  const rows = fc
    .integer({ min: 1, max: 9 })
    .chain((width) => fc.array(fc.array(pixel, { minLength: width, maxLength: width }), { minLength: 1 }));
  fc.assert(
    fc.property(rows, fc.nat(), (grid, start) => {
      const shade = (target, x, y) => {
        const [red, green, blue, alpha] = grid[y - 0.5][x - 0.5];
        target.over((red << 16) | (green << 8) | blue, alpha / 255);
      };
      const [width, top] = [grid[0].length, start % grid.length];
      const png = PNG.sync.read(
        drawPng({ key: '', width, height: grid.length, shade }, top, grid.length - top),
      );
      expect([png.width, ...png.data]).toEqual([width, ...grid.slice(top).flat(2)]);
    }),
  );
});

test('colours are laid from back to front, and cut out', () => {
  const shade = (pixel) => {
    pixel.over(0xff0000);
    pixel.over(0x0000ff, 0.2);
    pixel.keep(0.4);
  };
  expect(bytesOf(1, shade)).toEqual([204, 0, 51, 102]);
});

test('an opacity out of range, or no number at all, spoils no other colour or pixel', () => {
  const shade = (pixel, x) => {
    pixel.over(0x808080);
    pixel.over(0x102030, [Number.NaN, 3, -1][x - 0.5]);
  };
  expect(bytesOf(3, shade).slice(4)).toEqual([0x10, 0x20, 0x30, 255, 0x80, 0x80, 0x80, 255]);
});

import { describe, expect, it } from 'vitest';
import { backgroundOf, foregroundOf } from '../../../src/terminal/cells.js';
import { Pixel } from '../../../src/terminal/sprite.js';
import { contrast } from '../../../src/ui/draw/colour.js';
import { createTheme } from '../../../src/ui/draw/theme.js';
import { blockSprite, groupSprite } from '../../../src/ui/figures/block-sprites.js';
import { dotsOf, outlineColourOf, stampOf } from '../../../src/ui/figures/block-stamps.js';

const CELL = { width: 10, height: 20 };
const TRUE_COLOUR = { colours: 256, unicode: true, hasTrueColour: true };
const dark = createTheme('dark', TRUE_COLOUR);

function sample(sprite, x, y) {
  const [pixel, bytes] = [new Pixel(), new Uint8ClampedArray(4)];
  sprite.shade(pixel, x + 0.5, y + 0.5);
  pixel.moveTo(bytes, 0);
  return { light: bytes[0] + bytes[1] + bytes[2], opacity: bytes[3] };
}

it("an outline of any hue shows on the light theme's well", () => {
  const { palette } = createTheme('light', TRUE_COLOUR);
  for (const hue of Object.keys(palette.hues))
    expect(contrast(outlineColourOf({ hue }, palette), palette.well), hue).toBeGreaterThanOrEqual(4.5);
});

describe('in cells', () => {
  it('rubble in ASCII fills its cells, so that holes stand out', () => {
    const theme = createTheme('dark', { ...TRUE_COLOUR, unicode: false });
    const [{ glyph, ink }] = stampOf({ kind: 'rubble', hue: 'grey', size: 2 }, theme);
    expect([glyph, backgroundOf(ink)]).toEqual(['%', foregroundOf(theme.ink('grey'))]);
  });

  it.each(['dark', 'light'])(
    'rubble is stippled in the 8 colours of the %s theme, unlike a block',
    (name) => {
      const theme = createTheme(name, { colours: 8, unicode: true });
      const [rubble] = stampOf({ kind: 'rubble', hue: 'grey', size: 2 }, theme);
      const [block] = stampOf({ kind: 'solid', hue: 'orange', size: 2 }, theme);
      expect([rubble.glyph, block.glyph]).toEqual(['▒', '█']);
    },
  );

  it.each([
    ['cyan', 44, 159, 87],
    ['yellow', 220, 230, 228],
    ['purple', 135, 219, 177],
    ['green', 77, 194, 120],
    ['red', 203, 224, 210],
    ['blue', 33, 153, 75],
    ['orange', 208, 223, 215],
    ['grey', 60, 146, 103],
  ])('%s has its own body and edges in 256 colours', (hue, body, left, right) => {
    const stamp = stampOf(
      { kind: 'solid', hue, size: 2 },
      createTheme('dark', { colours: 256, unicode: true }),
    );
    expect(stamp.map(({ glyph, ink }) => [glyph, foregroundOf(ink), backgroundOf(ink)])).toEqual([
      ['▇', body, left],
      ['▇', body, right],
    ]);
  });

  it.each(['solid', 'rubble'])('a %s block differs from its neighbours where they touch', (kind) => {
    const look = { kind, hue: 'grey' };
    const stamp = stampOf({ ...look, size: 4 }, dark);
    expect(stamp.map(({ glyph }) => glyph).join('')).toBe('▇▇▇▇▁▁▁▁');
    expect(stamp[0].ink).not.toBe(stamp[3].ink);
    const dots = dotsOf({ ...look, size: 3 }, dark).map(({ colours }) => colours[0]);
    expect(new Set([dots[0], dots[2], dots[6]]).size).toBe(3);
    expect(new Set(dotsOf({ ...look, size: 1 }, dark)[0].colours).size).toBe(2);
  });

  it.each([
    ['colour-blind', TRUE_COLOUR],
    ['high-contrast', TRUE_COLOUR],
    ['monochrome', TRUE_COLOUR],
    ['dark', { colours: 0, unicode: false }],
  ])('the %s theme tells a block, rubble and a ghost apart by glyph', (name, capabilities) => {
    const theme = createTheme(name, capabilities);
    for (const size of [2, 4]) {
      const glyphs = ['solid', 'rubble', 'ghost', 'outline'].map((kind) =>
        stampOf({ kind, hue: 'red', size }, theme)
          .map(({ glyph }) => glyph)
          .join(''),
      );
      expect(new Set(glyphs).size).toBe(4);
    }
  });
});

describe('in pixels', () => {
  const look = { hue: 'purple', size: 4 };
  const PAIR = [
    [0, 0],
    [1, 0],
  ];

  it('a block has round corners, and is lit from above', () => {
    const sprite = blockSprite({ ...look, kind: 'solid' }, CELL, dark.palette, false);
    const [corner, top, middle, foot] = [
      [0, 0],
      [20, 2],
      [20, 22],
      [20, 37],
    ].map((at) => sample(sprite, ...at));
    expect([sprite.width, sprite.height, corner.opacity, middle.opacity]).toEqual([40, 40, 0, 255]);
    expect(top.light > middle.light && middle.light > foot.light).toBe(true);
  });

  it('a live group glows outward, and a ghost is an outline', () => {
    const { sprite, margin } = groupSprite({ ...look, kind: 'live' }, PAIR, CELL, dark.palette);
    const [far, near, inside] = [0, margin - 4, margin + 20].map(
      (y) => sample(sprite, margin + 20, y).opacity,
    );
    expect([far, near > 40 && near < 200, inside]).toEqual([0, true, 255]);
    const ghost = groupSprite({ ...look, kind: 'ghost' }, PAIR, CELL, dark.palette).sprite;
    expect(sample(ghost, 60, 1).opacity).toBeGreaterThan(4 * sample(ghost, 60, 20).opacity);
  });

  it('groups of one shape share a sprite, wherever their squares are', () => {
    const keyOf = (squares) => groupSprite({ ...look, kind: 'live' }, squares, CELL, dark.palette).sprite.key;
    expect(
      keyOf([
        [3, 7],
        [4, 7],
      ]),
    ).toBe(keyOf(PAIR));
    expect(
      keyOf([
        [0, 0],
        [0, 1],
      ]),
    ).not.toBe(keyOf(PAIR));
  });
});

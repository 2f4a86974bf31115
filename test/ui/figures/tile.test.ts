import { describe, expect, it } from 'vitest';
import { range } from '../../../src/engine/numbers.js';
import { UNDERLINE } from '../../../src/terminal/cells.js';
import { contrast, shade } from '../../../src/ui/draw/colour.js';
import { drawMosaic } from '../../../src/ui/figures/mosaic.js';
import { drawTiles } from '../../../src/ui/figures/tile.js';
import { tileColours } from '../../../src/ui/figures/tile-colours.js';
import { measureTiles } from '../../../src/ui/figures/tile-grid.js';
import { digitSprite, faceSprite } from '../../../src/ui/figures/tile-sprites.js';
import { COLOURED_THEMES, colourThrough, painted, themeAt } from '../../support/easel.js';

const SIZES = range(2, 9).flatMap((rows) => range(2, 9).map((cols) => [rows, cols]));
const BIG = { across: 10, down: 4.5, scale: 1 };
const SMALL = { across: 5, down: 2, scale: 0 };

/** Two rows of two: 12 and 7 over 3 and 4, which is at home. */
function fourTiles(theme, pitch, marks = {}) {
  const area = { x: 0, y: 0, ...measureTiles(2, 2, pitch, false) };
  const tiles = ['12', '7', '3', '4'].map((label, place) => ({
    at: { x: place % 2, y: place >> 1 },
    label,
    colours: tileColours(theme, 2, 2)[place],
    isHome: place === 3,
    light: 0,
  }));
  return painted(theme, [area.width, area.height], (canvas) =>
    drawTiles(canvas, { area, rows: 2, cols: 2, pitch, tiles, ...marks }),
  );
}

describe.each(COLOURED_THEMES)('in the %s theme, on every size of grid', (name) => {
  it.each(['24-bit', '256'])('no two tiles are alike in %s colours', (rung) => {
    const theme = themeAt(rung, name);
    for (const [rows, cols] of SIZES) {
      const shown = tileColours(theme, rows, cols).map(({ face }) => theme.nearest(face));
      expect(new Set(shown).size, `${rows}×${cols}`).toBe(rows * cols);
    }
  });

  it.each(['24-bit', '256', '16', '8', 'ascii'])('numbers have a contrast of 4.5 in %s', (rung) => {
    const theme = themeAt(rung, name);
    const all = SIZES.flatMap((size) => tileColours(theme, ...size));
    const contrasts = all.map(({ face, ink }) => contrast(theme.nearest(face), theme.nearest(ink)));
    expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(4.5);
  });

  it('numbers have a contrast of 4.5 in pixels, down to their feet', () => {
    const theme = themeAt('pixels', name);
    const contrasts = SIZES.flatMap((size) => tileColours(theme, ...size)).map(({ face }) => {
      const [tile, one] = [faceSprite(face, { width: 80, height: 80 }), digitSprite('1', 36)];
      return contrast(colourThrough([tile], 1.5, 15), colourThrough([tile, one], 1.5, 15));
    });
    expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(4.5);
  });
});

it('gives four rows red, yellow, green and blue, lightest on the left', () => {
  const faces = tileColours(themeAt('24-bit'), 4, 4).map(({ face }) => face);
  const hues = [0xff5d73, 0xffd84a, 0x62de72, 0x4d9dff];
  expect([0, 4, 8, 12].map((place) => faces[place])).toEqual(hues.map((hue) => shade(hue, 0.3)));
  expect(faces[7]).toBe(shade(0xffd84a, -0.12));
});

describe('in cells', () => {
  const theme = themeAt('24-bit');
  const [first] = tileColours(theme, 2, 2);
  const corner = ({ dotAt }) => {
    const marks = { [first.face]: '.', [first.ink]: '#', [first.lip]: '=', [theme.palette.text]: 'o' };
    return range(0, 9).map((half) =>
      range(0, 10).reduce((row, x) => row + (marks[dotAt(x, half)] ?? ' '), ''),
    );
  };

  it('a tile has big digits and a lip, and the cursor lies in the gaps', () => {
    expect(corner(fourTiles(theme, BIG, { cursor: { at: { x: 0, y: 0 }, isHolding: false } }))).toEqual([
      'ooooooooooo',
      'o.........o',
      'o.##..###.o',
      'o..#....#.o',
      'o..#..###.o',
      'o..#..#...o',
      'o.###.###.o',
      'o.........o',
      'o=========o',
      'ooooooooooo',
    ]);
  });

  it('a held tile swaps its colours', () => {
    const held = fourTiles(theme, BIG, { cursor: { at: { x: 0, y: 0 }, isHolding: true } });
    expect(corner(held)[2]).toBe('o#..##...#o');
  });

  it('a small tile that is in place has its number underlined, since a tick would touch it', () => {
    const { rows } = fourTiles(theme, SMALL);
    const underlined = rows.flat().filter(([style]) => style & UNDERLINE);
    expect(underlined.map(([, glyph]) => glyph)).toEqual(['4']);
  });

  it('a small tile has its number as text, in its own colours', () => {
    const { lines, inkAt } = fourTiles(theme, SMALL);
    expect([lines[1], lines[3]]).toEqual(['  12    7  ', '   3    4  ']);
    expect(inkAt(2, 1)).toEqual([first.ink, first.face]);
  });

  it.each(['24-bit', '16', 'none', 'ascii'])('glyphs tell a held tile, advice and home in %s', (rung) => {
    for (const pitch of [{ across: 10, down: 5, scale: 1 }, { across: 7, down: 3, scale: 0 }, SMALL]) {
      const glyphs = (marks) => fourTiles(themeAt(rung), pitch, marks).lines.join('\n');
      const advice = { line: { x: 0, y: 0, width: 2, height: 1 }, way: { x: 1, y: 0 } };
      expect(glyphs({ cursor: { at: { x: 0, y: 0 }, isHolding: true } })).toMatch(/[‹<].+[›>]/);
      expect(glyphs({ cursor: { at: { x: 0, y: 0 }, isHolding: false } })).not.toMatch(/[‹<]/);
      expect(glyphs({ advice }).match(/[►>]/g)).toHaveLength(2);
      if (pitch !== SMALL) expect(glyphs({}).match(/[✓*]/g)).toHaveLength(1);
    }
  });

  it('a mosaic has a square for each colour', () => {
    const spec = { at: { x: 0, y: 0 }, colours: [1, 2, 3, 4], cols: 2, side: 1 };
    const { dotAt } = painted(theme, [3, 1], (canvas) => drawMosaic(canvas, spec));
    expect([dotAt(0, 0), dotAt(1, 0), dotAt(0, 1), dotAt(1, 1), dotAt(2, 0)]).toEqual([
      1,
      2,
      3,
      4,
      undefined,
    ]);
  });
});

describe('in pixels', () => {
  it('a face has round corners, and a darker lip', () => {
    const face = [faceSprite(0x4d9dff, { width: 80, height: 80 })];
    expect(colourThrough(face, -39.5, -39.5)).toBeUndefined();
    expect(colourThrough(face, 0, 38)).toBe(shade(0x4d9dff, -0.45));
  });

  it('the cells are left blank', () => {
    const { rows } = fourTiles(themeAt('pixels'), BIG, { cursor: { at: { x: 0, y: 0 }, isHolding: true } });
    expect(rows).toEqual(painted(themeAt('pixels'), [21, 10], () => {}).rows);
  });
});

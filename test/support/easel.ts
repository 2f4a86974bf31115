// Paints on a canvas of its own, in cells or in pixels, and reads back what an eye would see.
import { backgroundOf, foregroundOf, layer, style } from '../../src/terminal/cells.js';
import { DEFAULT_COLOUR, rgbFrom, rgbOf } from '../../src/terminal/colours.js';
import { Pixel } from '../../src/terminal/sprite.js';
import { SpriteLayer } from '../../src/terminal/sprite-layer.js';
import { Canvas } from '../../src/ui/draw/canvas.js';
import { createTheme } from '../../src/ui/draw/theme.js';

export const COLOURED_THEMES = ['dark', 'light', 'colour-blind', 'high-contrast'];

export const RUNGS = {
  pixels: { colours: 256, unicode: true, hasTrueColour: true, cell: { width: 9, height: 18 } },
  '24-bit': { colours: 256, unicode: true, hasTrueColour: true },
  256: { colours: 256, unicode: true },
  16: { colours: 16, unicode: true },
  8: { colours: 8, unicode: true },
  none: { colours: 0, unicode: true },
  ascii: { colours: 256, unicode: false },
};

export const themeAt = (rung, name = 'dark') => createTheme(name, RUNGS[rung]);

const rgbOrNone = (colour) => (colour === DEFAULT_COLOUR ? undefined : rgbOf(colour));

export function painted(theme, [width, height], paint) {
  const rows = Array.from({ length: height }, () => new Array(width).fill([style({}), ' ']));
  const sprites = theme.cell && new SpriteLayer(theme.cell);
  const put = (x, y, glyph, packed) =>
    rows[y]?.[x] && rows[y].splice(x, 1, [layer(packed, rows[y][x][0]), glyph]);
  const cells = {
    ...{ width, height, sprites, left: 0, top: 0, put },
    at: (x, y) => rows[y]?.[x],
    fillRow: (left, right, y, glyph, packed) => rows[y].fill([packed, glyph], left, right),
  };
  paint(new Canvas({ cells, theme, hotspots: [] }, { x: 0, y: 0, width, height }, 0));
  const inkAt = (x, y) => [foregroundOf(rows[y][x][0]), backgroundOf(rows[y][x][0])].map(rgbOrNone);
  return {
    rows,
    sprites,
    lines: rows.map((row) => row.map(([, glyph]) => glyph).join('')),
    inkAt,
    /** The colour of half a cell. */
    dotAt: (x, half) => inkAt(x, half >> 1)[rows[half >> 1][x][1] === '▀▄'[half % 2] ? 0 : 1],
  };
}

/** The colour that sprites make, laid from back to front with their middles together, so far from that middle. */
export function colourThrough(sprites, x, y) {
  const [pixel, bytes] = [new Pixel(), new Uint8ClampedArray(4)];
  for (const sprite of sprites) {
    const own = new Pixel();
    sprite.shade(own, sprite.width / 2 + x, sprite.height / 2 + y);
    own.moveTo(bytes, 0);
    pixel.over(rgbFrom(...bytes), bytes[3] / 255);
  }
  pixel.moveTo(bytes, 0);
  return bytes[3] === 0 ? undefined : rgbFrom(...bytes);
}

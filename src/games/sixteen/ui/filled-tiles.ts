import { style } from '../../../terminal/cells.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import { gradientColour } from '../../../ui/draw/colour-cube.js';
import type { Rect } from '../../../ui/draw/geometry.js';
import type { Palette } from '../../../ui/draw/palettes.js';
import { flatInk, Pixels } from '../../../ui/draw/pixels.js';
import type { Layout } from './layout.js';
import { labelOf, type Tile } from './tiles.js';

/** Tiles of flat colour, one pixel apart. The cursor lights up the gaps around one. */
export function paintFilledTiles(
  canvas: Canvas,
  { across, down, tiles: size }: Layout,
  tiles: readonly Tile[],
  palette: Palette,
): void {
  const pixels = new Pixels(size.width, size.height, flatInk(palette.ground));
  const areaOf = ({ row, col }: Tile): Rect => ({
    x: 1 + Math.round(col * across),
    y: 1 + Math.round(2 * row * down),
    width: across - 1,
    height: 2 * down - 1,
  });
  const surround = (tile: Tile, colour: number): void => {
    const { x, y, width, height } = areaOf(tile);
    pixels.fill({ x: x - 1, y: y - 1, width: width + 2, height: height + 2 }, flatInk(colour, '█'));
  };
  const colourOf = (tile: Tile): number | undefined =>
    tile.cursor === 'holding' ? palette.text : gradientColour(palette, ...tile.home);

  for (const tile of tiles)
    if (tile.cursor) surround(tile, tile.cursor === 'holding' ? palette.warn : palette.text);
  for (const tile of tiles) pixels.fill(areaOf(tile), flatInk(colourOf(tile)));
  pixels.paint(canvas, { x: 0, y: 0 });

  for (const tile of tiles) {
    const { x, y, width, height } = areaOf(tile);
    const isHeld = tile.cursor === 'holding';
    const label = labelOf(tile, width);
    const hasCorner = down > 2;
    const ink = { fg: isHeld ? palette.ground : palette.gradient?.text, bg: colourOf(tile) };
    const middle = (y + (height >> 1)) >> 1;
    canvas.text(
      x + ((width - label.length + (hasCorner ? 0 : 1)) >> 1),
      middle,
      label,
      style({ ...ink, bold: true, underline: tile.isInPlace && !hasCorner }),
    );
    if (tile.isInPlace && hasCorner)
      canvas.put(x + width - 1 - (width > 6 ? 1 : 0), (y + height - 2) >> 1, '✓', style(ink));
  }
}

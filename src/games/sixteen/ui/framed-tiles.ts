import { type Canvas, DOUBLE_FRAME, ROUND_FRAME } from '../../../ui/draw/canvas.js';
import type { Hue } from '../../../ui/draw/palettes.js';

import type { Layout } from './layout.js';
import { labelOf, type Tile } from './tiles.js';

/** A tile takes a colour by the row that it belongs in. */
const ROW_HUES: readonly Hue[] = ['cyan', 'green', 'yellow', 'purple'];

/** Tiles drawn with characters, for a small terminal or one with few colours. */
export function paintFramedTiles(canvas: Canvas, { across, down }: Layout, tiles: readonly Tile[]): void {
  const { theme } = canvas;
  for (const tile of tiles) {
    const area = {
      x: 1 + Math.round(tile.col * across),
      y: Math.round(tile.row * down),
      width: across - 1,
      height: down > 3 ? down - 1 + (down % 2) : down,
    };

    const hue = ROW_HUES[Math.round(tile.home[1] * (ROW_HUES.length - 1))] as Hue;
    const ink = theme.ink(hue);
    const plain = tile.isInPlace
      ? theme.style({ fg: theme.palette?.good, bold: true, underline: true })
      : ink;
    const hasFrame = down > 2;
    const label = hasFrame ? labelOf(tile, area.width - 2) : String(tile.number).padStart(2);
    const x = area.x + ((area.width - label.length + (hasFrame ? 0 : 1)) >> 1);
    const y = area.y + ((area.height - 1) >> 1);
    const isHeld = tile.cursor === 'holding';
    if (hasFrame) {
      canvas.frame(
        area,
        tile.cursor ? theme.strong : ink,
        tile.cursor ? (theme.unicode ? DOUBLE_FRAME : '######') : ROUND_FRAME,
      );
      if (isHeld)
        canvas.fill(
          { x: area.x + 1, y: area.y + 1, width: area.width - 2, height: area.height - 2 },
          ' ',
          theme.selected,
        );
    } else if (tile.cursor) {
      canvas.put(x - 1, y, isHeld ? '‹' : '[', theme.strong);
      canvas.put(x + 2, y, isHeld ? '›' : ']', theme.strong);
    }
    canvas.text(x, y, label, isHeld ? theme.selected : plain);
  }
}

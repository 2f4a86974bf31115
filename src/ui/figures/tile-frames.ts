import type { Style } from '../../terminal/cells.js';
import type { Canvas } from '../draw/canvas.js';
import { DOUBLE_FRAME, ROUND_FRAME } from '../draw/canvas.js';
import type { Rect } from '../draw/geometry.js';
import { contains } from '../draw/geometry.js';
import { drawBigText, scaleToFit } from './big-text.js';
import type { Tile, Tiles } from './tile-grid.js';
import { arrowOf, gapOf, isHeld } from './tile-grid.js';

const HEAVY_FRAME = '┏┓┛┗━┃';

/** Tiles drawn with characters, on a canvas that is their area: without colour or blocks, or one row high. */
export function paintFramedTiles(canvas: Canvas, spec: Tiles): void {
  const { pitch, tiles, cursor, advice } = spec;
  const { theme } = canvas;
  const { across, down } = pitch;
  const areaOf = ({ x, y }: Tile['at']): Rect => ({
    x: 1 + Math.round(x * across),
    y: Math.round(y * down),
    width: across - gapOf(pitch),
    height: down > 3 ? down - 1 + (down % 2) : down,
  });
  const hasFrames = down > 2;
  for (const tile of tiles) {
    const area = areaOf(tile.at);
    const arrow = advice && contains(advice.line, tile.at) ? arrowOf(advice.way) : undefined;
    if (hasFrames) paintFramed(canvas, area, tile, isHeld(tile, spec), arrow);
    else paintBare(canvas, area, tile, isHeld(tile, spec), arrow);
  }
  if (!cursor) return;
  const area = areaOf(cursor.at);
  if (hasFrames) {
    canvas.frame(area, theme.strong, theme.unicode ? DOUBLE_FRAME : '######');
    return;
  }
  canvas.put(area.x - 1, area.y, cursor.isHolding ? '‹' : '[', theme.strong);
  canvas.put(area.x + area.width, area.y, cursor.isHolding ? '›' : ']', theme.strong);
}

function paintFramed(
  canvas: Canvas,
  area: Rect,
  tile: Tile,
  isHeld: boolean,
  arrow: string | undefined,
): void {
  const { theme } = canvas;
  const { label, colours, isHome, light } = tile;
  const inside = { x: area.x + 1, y: area.y + 1, width: area.width - 2, height: area.height - 2 };
  const style = styleOf(canvas, tile, isHeld);
  canvas.frame(area, theme.style({ fg: colours.face }), light > 0.5 ? HEAVY_FRAME : ROUND_FRAME);
  canvas.fill(inside, ' ', style);
  if (isHome) canvas.put(area.x + area.width - 2, area.y, '✓', theme.good);
  if (arrow) canvas.put(area.x + 1, area.y, arrow, theme.accent);
  const scale = isHeld ? 0 : scaleToFit('00', inside, 2, theme);
  const middle = { x: inside.x + (inside.width >> 1), y: inside.y + (inside.height >> 1) };
  if (scale > 0) {
    const at = { x: middle.x, y: middle.y - scale };
    drawBigText(canvas, { text: label, at, align: 'centre', scale, colour: colours.ink, isFlat: true });
    return;
  }
  const text = isHeld && label.length + 2 <= inside.width ? `‹${label}›` : label;
  canvas.text(inside.x + ((inside.width - text.length) >> 1), middle.y, text, style);
}

function paintBare(canvas: Canvas, area: Rect, tile: Tile, isHeld: boolean, arrow: string | undefined): void {
  const { width, x, y } = area;
  const style = styleOf(canvas, tile, isHeld);
  const marked = styleOf(canvas, tile, isHeld, tile.isHome);
  canvas.fill({ ...area, height: 1 }, ' ', style);
  if (arrow) canvas.put(x, y, arrow, style);
  canvas.text(x + ((width + 3) >> 1) - tile.label.length, y, tile.label, marked);
}

function styleOf({ theme }: Canvas, { colours, light }: Tile, isHeld: boolean, underline = false): Style {
  if (isHeld || light > 0.5) return theme.selected;
  return theme.style({ fg: colours.ink, bg: colours.face, underline });
}

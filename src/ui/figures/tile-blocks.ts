import type { Rgb } from '../../terminal/colours.js';
import type { Canvas } from '../draw/canvas.js';
import { BLACK, shade, WHITE } from '../draw/colour.js';
import type { Point, Rect } from '../draw/geometry.js';
import { contains } from '../draw/geometry.js';
import type { Palette } from '../draw/palettes.js';
import type { Theme } from '../draw/theme.js';
import { measureBigText } from './big-text.js';
import { letterOf } from './fonts.js';
import { HalfBlocks } from './half-blocks.js';
import type { TileColours } from './tile-colours.js';
import type { Tile, Tiles } from './tile-grid.js';
import { arrowOf, BRIGHTEST, boxOf, gapOf, isHeld, LIGHT_STEPS } from './tile-grid.js';

const DIGIT = { width: 3, height: 5 };

const placeAt = (at: Point): Rect => ({ ...at, width: 1, height: 1 });

/** Solid tiles in half blocks, on a canvas that is their area. */
export function paintSolidTiles(canvas: Canvas, spec: Tiles, palette: Palette): void {
  const { theme } = canvas;
  const { pitch, cursor, advice, target } = spec;
  const dots = new HalfBlocks(canvas);
  const tray = boxOf(spec, { x: 0, y: 0, width: spec.cols, height: spec.rows });
  const fill = (area: Rect, colour: Rgb): void => dots.fill(overlap(area, tray), colour);
  const faces = spec.tiles.map((tile) => {
    const box = boxOf(spec, placeAt(tile.at));
    const face = { ...box, height: box.height - gapOf(pitch) };
    const colours = isHeld(tile, spec) ? inverse(tile.colours) : litColours(theme, tile);
    fill(box, colours.lip);
    fill(face, colours.face);
    if (pitch.scale > 0) for (const dot of dotsOf(tile.label, face, pitch.scale)) fill(dot, colours.ink);
    return { tile, face, colours };
  });
  const ring = (places: Rect, colour: Rgb): void => {
    for (const side of sidesAround(boxOf(spec, places), 2 * canvas.height)) dots.fill(side, colour);
  };
  if (advice) ring(advice.line, palette.accent);
  if (target) ring(placeAt(target), theme.colourOf('warn'));
  if (cursor) ring(placeAt(cursor.at), palette.text);
  dots.paint();

  for (const { tile, face, colours } of faces) {
    const write = (x: number, y: number, text: string, underline = false): void => {
      const style = theme.style({ fg: colours.ink, bg: colours.face, bold: theme.hasShades, underline });
      for (const [index, character] of [...text].entries()) {
        const isInTray = [0, 1].every((half) => contains(tray, { x: x + index, y: 2 * y + half }));
        if (isInTray) canvas.put(x + index, y, character, style);
      }
    };
    // The first row that is all face.
    const top = (face.y + 1) >> 1;
    if (advice && contains(advice.line, tile.at)) write(face.x, top, arrowOf(advice.way));
    const labelEnd = ((face.width - 2) >> 1) + 2;
    // A tick that touched the number would read as part of it, so there the number is underlined.
    const isTight = pitch.scale === 0 && top === middleRow(face) && labelEnd >= face.width - 1;
    if (tile.isHome && !isTight) write(face.x + face.width - 1, top, '✓');
    if (pitch.scale === 0)
      write(face.x + labelEnd - tile.label.length, middleRow(face), tile.label, tile.isHome && isTight);
  }
  if (cursor?.isHolding) paintGrips(canvas, boxOf(spec, placeAt(cursor.at)), palette);
}

const middleRow = ({ y, height }: Rect): number => (2 * y + height - 1) >> 2;

const inverse = ({ face, ink }: TileColours): TileColours => ({ face: ink, lip: face, ink: face });

function paintGrips(canvas: Canvas, box: Rect, { text, well }: Palette): void {
  const style = canvas.theme.style({ fg: well, bg: text, bold: canvas.theme.hasShades });
  const y = middleRow({ ...box, height: box.height - 1 });
  canvas.put(box.x - 1, y, '‹', style);
  canvas.put(box.x + box.width, y, '›', style);
}

function litColours(theme: Theme, { colours, light }: Tile): TileColours {
  const step = Math.round(light * LIGHT_STEPS) / LIGHT_STEPS;
  if (step === 0) return colours;
  if (!theme.hasShades) return step > 0.5 ? { face: WHITE, lip: WHITE, ink: BLACK } : colours;
  return {
    ...colours,
    face: shade(colours.face, BRIGHTEST * step),
    lip: shade(colours.lip, BRIGHTEST * step),
  };
}

/** Big text cannot start half way down a row, and these must. */
function dotsOf(label: string, face: Rect, scale: number): Rect[] {
  const left = face.x + ((face.width - measureBigText(label, scale).width) >> 1);
  const top = face.y + ((face.height - DIGIT.height * scale + 1) >> 1);
  return [...label].flatMap((digit, place) =>
    (letterOf(digit)?.dots ?? []).flatMap((row, down) =>
      [...row.matchAll(/#+/g)].map(({ index, 0: run }) => ({
        x: left + (place * (DIGIT.width + 1) + index) * scale,
        y: top + down * scale,
        width: run.length * scale,
        height: scale,
      })),
    ),
  );
}

/** A ring in the gaps round a box. With no gap above or below, it lies on the box. */
function sidesAround({ x, y, width, height }: Rect, halfRows: number): Rect[] {
  const [top, bottom] = [Math.max(0, y - 1), Math.min(y + height, halfRows - 1)];
  return [
    ...[top, bottom].map((row) => ({ x, y: row, width, height: 1 })),
    ...[x - 1, x + width].map((column) => ({ x: column, y: top, width: 1, height: bottom - top + 1 })),
  ];
}

function overlap(one: Rect, other: Rect): Rect {
  const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)];
  return {
    x,
    y,
    width: Math.min(one.x + one.width, other.x + other.width) - x,
    height: Math.min(one.y + one.height, other.y + other.height) - y,
  };
}

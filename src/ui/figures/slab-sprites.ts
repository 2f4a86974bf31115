import { clamp, range } from '../../engine/numbers.js';
import type { Pixel, Sprite } from '../../terminal/sprite.js';
import type { CellSize } from '../../terminal/sprite-layer.js';
import type { Canvas } from '../draw/canvas.js';
import { LEVELS } from '../draw/canvas.js';
import { along, BLACK, shade, WHITE } from '../draw/colour.js';
import { cover, glow, length, outline, toRoundedBox } from '../draw/distance.js';
import type { Point, Rect } from '../draw/geometry.js';
import type { Palette } from '../draw/palettes.js';
import type { Theme } from '../draw/theme.js';
import { memo } from '../draw/theme.js';
import { colourOfDisc, discSprite } from './disc.js';
import { pillOf } from './grounds.js';
import type { Place, Slab, SlabPlan } from './slab-plan.js';
import {
  centreOf,
  colourOfGhost,
  colourOfHole,
  insideOf,
  isAt,
  pillArea,
  slabColours,
  toArrow,
} from './slab-plan.js';

const SIDES = [0, 1] as const;
const MARKS = [undefined, 'dot', 'star'] as const;

const sprites = memo<Sprite>();

/** From back to front: the dark behind the holes, the discs, the face, and then whatever glows. */
export function placeSlab(canvas: Canvas, slab: Slab, cell: CellSize, palette: Palette): void {
  const { theme } = canvas;
  const { plan, discs, target, ghost, pill } = slab;
  const { face, body, headroom } = plan;
  const tallest = Math.min(0.44 * plan.down, headroom) * cell.height;
  const radius = Math.floor(Math.min(0.425 * plan.across * cell.width, tallest));
  const put = (sprite: Sprite, place: Place, level: number, clip?: Rect): void => {
    const { x, y } = centreOf(plan, place);
    const corner = {
      x: (x - (clip?.x ?? 0)) * cell.width - sprite.width / 2,
      y: (y - (clip?.y ?? 0)) * cell.height - sprite.height / 2,
    };
    (clip ? canvas.region(clip) : canvas).place(sprite, corner, level, { isClipped: clip !== undefined });
  };

  const { hole } = palette;
  const dark: Sprite = { key: `hole ${hole}`, width: 1, height: 1, shade: (pixel) => pixel.over(hole) };
  canvas.stretch(dark, face, LEVELS.board);
  for (const { sprite, x } of faceStrips(plan, cell, palette, radius))
    canvas.place(sprite, { x: body.x * cell.width + x, y: body.y * cell.height }, LEVELS.piece);
  if (body.y + body.height > face.y + face.height)
    canvas.place(
      footSprite(
        palette,
        (body.width + 2) * cell.width,
        Math.ceil(Math.min(0.8, plan.down / 6) * cell.height),
      ),
      {
        x: (body.x - 1) * cell.width,
        y: (body.y + body.height - Math.min(0.8, plan.down / 6)) * cell.height,
      },
      LEVELS.piece + 1,
    );

  for (const disc of insideOf(slab)) {
    const sprite = discSprite(theme, disc, radius);
    if (disc.mark === 'star') put(sprite, disc, LEVELS.front);
    else put(sprite, disc, LEVELS.behind, disc.row > plan.rows ? face : undefined);
  }
  for (const disc of discs.filter(({ row }) => row > plan.rows && plan.mouth > 0))
    put(discSprite(theme, disc, radius), disc, LEVELS.front, { ...canvas.whole, height: plan.mouth });
  if (target) put(targetSprite(theme, radius), target, LEVELS.front);
  if (ghost && !isAt(ghost, target)) put(ghostSprite(theme, ghost.side, radius), ghost, LEVELS.behind);
  if (pill) {
    const { x, y } = pillArea(plan, pill.column);
    canvas.place(pillSprite(theme, pill.side, cell), { x: x * cell.width, y: y * cell.height }, LEVELS.front);
  }

  for (const mark of MARKS)
    for (const side of SIDES) canvas.expect(discSprite(theme, { side, mark }, radius));
  canvas.expect(targetSprite(theme, radius));
  for (const side of plan.mouth > 0 ? [] : SIDES) {
    canvas.expect(ghostSprite(theme, side, radius));
    canvas.expect(pillSprite(theme, side, cell));
  }
}

/** One column of holes is drawn and shown many times, between two narrow sides. */
function faceStrips(
  plan: SlabPlan,
  cell: CellSize,
  palette: Palette,
  radius: number,
): { sprite: Sprite; x: number }[] {
  const { body, face, across, cols, rows, down } = plan;
  const [width, height] = [body.width * cell.width, body.height * cell.height];
  const [pitch, margin] = [across * cell.width, (face.x - body.x) * cell.width];
  const firstHole = (centreOf(plan, { column: 1, row: rows }).y - body.y) * cell.height;
  const spacing = down * cell.height;
  const colours = slabColours(palette);
  const edge = Math.max(1, radius / 24);

  const shadeBody = (pixel: Pixel, x: number, y: number): void => {
    const distance = toRoundedBox(x - width / 2, y - height / 2, width, height, margin);
    pixel.over(along(colours, y / height));
    pixel.over(WHITE, 0.4 * (1 - y / height) * outline(distance, edge));
    pixel.keep(cover(distance));
  };
  const shadeColumn = (pixel: Pixel, x: number, y: number): void => {
    const nearest = clamp(Math.round((y - firstHole) / spacing), 0, rows - 1);
    const fromHole: Point = { x: x - pitch / 2, y: y - firstHole - nearest * spacing };
    const distance = length(fromHole.x, fromHole.y) - radius;
    const slope = clamp(fromHole.y / radius, -1, 1);
    if (distance > -1) {
      shadeBody(pixel, width / 2, y);
      const bevel = 0.36 * Math.abs(slope) * cover(distance - 0.09 * radius);
      pixel.over(slope > 0 ? WHITE : BLACK, bevel);
      pixel.keep(cover(-distance));
    }
  };
  const strip = (name: string, stripWidth: number, shader: Sprite['shade']): Sprite => {
    const key = `slab ${name} ${colours} ${[width, height, pitch, margin, firstHole, spacing, radius]}`;
    return sprites(key, () => ({ key, width: stripWidth, height, shade: shader }));
  };

  const column = strip('column', pitch, shadeColumn);
  const columns = range(0, cols - 1).map((index) => ({ sprite: column, x: margin + index * pitch }));
  if (margin === 0) return columns;
  const right = strip('right', margin, (pixel, x, y) => shadeBody(pixel, width - margin + x, y));
  return [
    ...columns,
    { sprite: strip('left', margin, shadeBody), x: 0 },
    { sprite: right, x: width - margin },
  ];
}

function footSprite({ slab }: Palette, width: number, height: number): Sprite {
  const key = `slab foot ${slab} ${width} ${height}`;
  return sprites(key, () => ({
    key,
    width,
    height,
    shade: (pixel, x, y) =>
      pixel.over(
        shade(slab[1], 0.15 - (0.6 * y) / height),
        cover(toRoundedBox(x - width / 2, y - height / 2, width, height, height / 2)),
      ),
  }));
}

function pillSprite(theme: Theme, side: 0 | 1, cell: CellSize): Sprite {
  const [colour, width, height] = [colourOfDisc(theme, side), 3 * cell.width, cell.height];
  const key = `slab pill ${colour} ${width} ${height}`;
  return sprites(key, () => pillOf('slab pill', colour, { width, height }, height / 2));
}

function ghostSprite(theme: Theme, side: 0 | 1, radius: number): Sprite {
  const [colour, ground] = [colourOfDisc(theme, side), colourOfGhost(theme, side)];
  const key = `slab ghost ${colour} ${ground} ${radius}`;
  const size = 2 * radius;
  return sprites(key, () => ({
    key,
    width: size,
    height: size,
    shade(pixel, x, y) {
      const distance = length(x - radius, y - radius) - 0.8 * radius;
      pixel.over(ground, cover(distance));
      pixel.over(colour, outline(distance, Math.max(1, 0.06 * radius)));
    },
  }));
}

function targetSprite(theme: Theme, radius: number): Sprite {
  const [accent, ground] = [theme.colourOf('accent'), colourOfHole(theme, true)];
  const ring = theme.palette?.isLight ? shade(accent, 0.7) : accent;
  const key = `slab target ${accent} ${ground} ${radius}`;
  const size = 2 * Math.ceil(1.35 * radius);
  return sprites(key, () => ({
    key,
    width: size,
    height: size,
    shade(pixel, left, top) {
      const [x, y] = [left - size / 2, top - size / 2];
      const distance = length(x, y) - radius;
      pixel.over(ring, 0.7 * glow(distance, 0.35 * radius));
      pixel.over(ground, cover(distance));
      pixel.over(ring, outline(distance - 1, 0.12 * radius));
      pixel.over(accent, cover(toArrow(x / radius, y / radius) * radius));
    },
  }));
}

import { range } from '../../engine/numbers.js';
import type { Sprite } from '../../terminal/sprite.js';
import type { CellSize } from '../../terminal/sprite-layer.js';
import type { Canvas, SpriteOptions } from '../draw/canvas.js';
import { figure, LEVELS, retained } from '../draw/canvas.js';
import type { Point, Size } from '../draw/geometry.js';
import type { Palette } from '../draw/palettes.js';
import { drawPanel } from './grounds.js';
import { paintSolidTiles } from './tile-blocks.js';
import { paintFramedTiles } from './tile-frames.js';
import type { TileGrid, Tiles, Way } from './tile-grid.js';
import { BRIGHTEST, hasSolidTiles, LIGHT_STEPS } from './tile-grid.js';
import {
  badgeSprite,
  cornerOf,
  digitSprite,
  dotSprite,
  faceSprite,
  lightSprite,
  lipOf,
  ringSprite,
} from './tile-sprites.js';

const GAP_SHARE = 0.075;
const DIGIT_SHARE = 0.44;
const WAYS: readonly Way[] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];

/** A grid of numbered tiles, with a cursor and a piece of advice. */
export const drawTiles = retained(
  figure<Tiles>({
    cells(canvas, spec) {
      const { theme } = canvas;
      const tray = canvas.region(spec.area);
      if (theme.palette && hasSolidTiles(theme) && spec.pitch.down > 1)
        paintSolidTiles(tray, spec, theme.palette);
      else paintFramedTiles(tray, spec);
    },
    pixels(canvas, spec, cell, palette) {
      drawPanel(canvas, { area: spec.area });
      const tray = new Tray(canvas.region(spec.area), spec, cell);
      placeTiles(tray, spec, cell);
      placeMarks(tray, spec, palette);
    },
  }),
);

/** A grid's measures in pixels. */
class Tray {
  readonly canvas: Canvas;
  readonly gap: number;
  readonly tile: Size;
  readonly #step: Size;
  readonly #first: Point;

  constructor(canvas: Canvas, { area, rows, cols, pitch }: TileGrid, cell: CellSize) {
    const [width, height] = [area.width * cell.width, area.height * cell.height];
    this.canvas = canvas;
    this.gap = Math.max(2, Math.round(GAP_SHARE * Math.min(pitch.down, 7) * cell.height));
    const margins = Math.max(this.gap, pitch.down > 1 ? cell.width : 0);
    this.#step = {
      width: Math.floor((width - 2 * margins + this.gap) / cols),
      height: Math.floor((height - 2 * margins + this.gap) / rows),
    };
    this.tile = this.sizeOf({ width: 1, height: 1 });
    this.#first = {
      x: (width - (cols - 1) * this.#step.width) / 2,
      y: (height - (rows - 1) * this.#step.height) / 2,
    };
  }

  /** Of so many places. */
  sizeOf({ width, height }: Size): Size {
    return { width: width * this.#step.width - this.gap, height: height * this.#step.height - this.gap };
  }

  /** Puts a sprite's middle at that of a place, or so many pixels from it. */
  place(sprite: Sprite, at: Point, level: number, options: SpriteOptions, { x = 0, y = 0 } = {}): void {
    const corner = {
      x: this.#first.x + at.x * this.#step.width + x - sprite.width / 2,
      y: this.#first.y + at.y * this.#step.height + y - sprite.height / 2,
    };
    this.canvas.place(sprite, corner, level, options);
  }
}

function placeTiles(tray: Tray, { tiles, expected }: Tiles, cell: CellSize): void {
  const { tile: size, canvas } = tray;
  const side = Math.min(size.width, size.height);
  const digitHeight = Math.round(Math.max(DIGIT_SHARE * side, Math.min(0.75 * cell.height, 0.7 * side)));
  const radius = Math.max(1.5, Math.round(side / 10) / 2);
  const inset = Math.max(radius + 2, 0.14 * side);
  const dot = dotSprite(radius);
  const lights = range(1, LIGHT_STEPS).map((step) => lightSprite((BRIGHTEST * step) / LIGHT_STEPS, size));
  const clipped = { isClipped: true };
  for (const { at, label, colours, isHome, light } of tiles) {
    tray.place(faceSprite(colours.face, size), at, LEVELS.behind, clipped);
    const shine = lights[Math.round(light * LIGHT_STEPS) - 1];
    if (shine) tray.place(shine, at, LEVELS.behind + 1, { ...clipped, isOptional: true });
    for (const [place, character] of [...label].entries()) {
      const digit = digitSprite(character, digitHeight);
      const x = (place - (label.length - 1) / 2) * digit.width;
      tray.place(digit, at, LEVELS.piece, clipped, { x, y: -lipOf(size) / 2 });
    }
    if (isHome) {
      tray.place(dot, at, LEVELS.piece, clipped, { x: size.width / 2 - inset, y: inset - size.height / 2 });
    }
  }
  for (const sprite of [dot, ...lights]) canvas.expect(sprite);
  if (expected) canvas.expect(faceSprite(expected.face, size));
}

function placeMarks(tray: Tray, { rows, cols, cursor, advice, target }: Tiles, palette: Palette): void {
  const { tile, gap, canvas } = tray;
  const glows = !palette.isLight && !palette.isStark;
  const shape = { radius: cornerOf(tile), thickness: Math.max(2, Math.round(0.65 * gap)) };
  const radius = Math.round(Math.max(5, 1.5 * gap));
  if (advice) {
    const { line, way } = advice;
    const ring = ringSprite({ ...shape, around: tray.sizeOf(line), reach: 0, colour: palette.accent });
    const middle = { x: line.x + (line.width - 1) / 2, y: line.y + (line.height - 1) / 2 };
    const badge = badgeSprite(way, radius, palette.accent, palette.onAccent);
    tray.place(ring, middle, LEVELS.piece + 1, { isOptional: true });
    for (const place of range(1, (way.x === 0 ? rows : cols) - 1)) {
      const at = way.x === 0 ? { x: line.x, y: place - 0.5 } : { x: place - 0.5, y: line.y };
      tray.place(badge, at, LEVELS.effect, { isOptional: true });
    }
  }
  if (target) {
    const ring = ringSprite({ ...shape, around: tile, reach: 0, colour: canvas.theme.colourOf('warn') });
    tray.place(ring, target, LEVELS.front, { isOptional: true });
  }
  if (!cursor) return;
  // Tiles come in every hue, so only the colour of text stands out round them all.
  const ringOf = (isHolding: boolean): Sprite => {
    const thickness = isHolding ? gap + 1 : shape.thickness;
    return ringSprite({
      ...shape,
      thickness,
      around: tile,
      reach: glows ? 3 * gap : 0,
      colour: palette.text,
    });
  };
  tray.place(ringOf(cursor.isHolding), cursor.at, LEVELS.front, {});
  canvas.expect(ringOf(!cursor.isHolding));
  for (const way of WAYS) {
    const grip = badgeSprite(way, radius, palette.text, palette.well);
    const at = { x: cursor.at.x + way.x / 2, y: cursor.at.y + way.y / 2 };
    if (cursor.isHolding) tray.place(grip, at, LEVELS.effect + 1, {});
    else canvas.expect(grip);
  }
}

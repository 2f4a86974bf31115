import { clamp } from '../../engine/numbers.js';
import { backgroundOf, flagsOf, foregroundOf, style } from '../../terminal/cells.js';
import type { Colour, Rgb } from '../../terminal/colours.js';
import { DEFAULT_COLOUR, rgbOf, trueColour } from '../../terminal/colours.js';
import type { Sprite } from '../../terminal/sprite.js';
import type { CellSize } from '../../terminal/sprite-layer.js';
import type { Canvas } from '../draw/canvas.js';
import { figure, LEVELS } from '../draw/canvas.js';
import { mix, shade } from '../draw/colour.js';
import { cover, glow, length, toRoundedBox } from '../draw/distance.js';
import type { Point, Rect } from '../draw/geometry.js';

export interface Wash {
  readonly area: Rect;
  readonly colour: Rgb;
  /** From 0 to 1. */
  readonly opacity: number;
  /** The opacity at its top, if it fades upward. */
  readonly topOpacity?: number;
  /** In pixels, what it lies among. It is over the pieces by default. */
  readonly level?: number;
  /** In pixels, text lies over every sprite, and is tinted only if this is set. */
  readonly tintsText?: boolean;
}

/** Each strength is another colour or sprite, so there are only so many. */
const STEPS = 12;
const stepped = (share: number): number => Math.round(clamp(share, 0, 1) * STEPS) / STEPS;

function tintCells(canvas: Canvas, { area, colour, opacity, topOpacity = opacity }: Wash): void {
  if (!canvas.theme.hasBlends) return;
  for (let y = area.y; y < area.y + area.height; y++) {
    const share = stepped(topOpacity + ((opacity - topOpacity) * (y - area.y + 1)) / area.height);
    const tint = (old: Colour): Colour =>
      old === DEFAULT_COLOUR ? old : trueColour(mix(rgbOf(old), colour, share));
    for (let x = area.x; x < area.x + area.width && share > 0; x++) {
      const [old, character] = canvas.at(x, y) ?? [];
      if (old === undefined || character === undefined) continue;
      canvas.put(
        x,
        y,
        character,
        flagsOf(old) | style({ fg: tint(foregroundOf(old)), bg: tint(backgroundOf(old)) }),
      );
    }
  }
}

/** Tints what is painted already: a flash, a trail, a shadow. It needs blends, and is otherwise left out. */
export const drawWash = figure<Wash>({
  cells: tintCells,
  pixels(canvas, spec) {
    const { area, colour, opacity, topOpacity = opacity, level = LEVELS.effect } = spec;
    if (spec.tintsText) tintCells(canvas, spec);
    const [top, bottom] = [stepped(topOpacity), stepped(opacity)];
    const height = top === bottom ? 1 : 16;
    const wash: Sprite = {
      key: `wash ${colour} ${top} ${bottom}`,
      width: 1,
      height,
      shade: (pixel, _, y) => pixel.over(colour, top + ((bottom - top) * y) / height),
    };
    if (top + bottom > 0) canvas.stretch(wash, area, level, { isOptional: true });
  },
});

export interface Particle {
  /** In cells, with fractions. */
  readonly at: Point;
  readonly colour: Rgb;
  /** From 1 when it is new down to 0. */
  readonly life: number;
}

const SPARK_GLYPHS = '·•◆';

const sizeOf = (life: number): number =>
  Math.min(SPARK_GLYPHS.length - 1, Math.floor(life * SPARK_GLYPHS.length));

/** In cells a particle shows only where nothing else is painted. */
function putIfBlank(canvas: Canvas, { at, colour }: Particle, glyph: string): void {
  const [x, y] = [Math.floor(at.x), Math.floor(at.y)];
  if (canvas.at(x, y)?.[1] === ' ') canvas.put(x, y, glyph, canvas.theme.style({ fg: colour }));
}

function placeAround(canvas: Canvas, sprite: Sprite, at: Point, cell: CellSize, level: number): void {
  const corner = { x: at.x * cell.width - sprite.width / 2, y: at.y * cell.height - sprite.height / 2 };
  canvas.place(sprite, corner, level, { isClipped: true, isOptional: true });
}

/** In pixels it passes behind the pieces. */
export const drawSpark = figure<Particle>({
  cells: (canvas, spark) => putIfBlank(canvas, spark, SPARK_GLYPHS.charAt(sizeOf(spark.life))),
  pixels(canvas, { at, colour, life }, cell, { isLight }) {
    const radius = Math.round(cell.height * (0.3 + 0.2 * sizeOf(life)));
    const core = isLight ? colour : shade(colour, 0.6);
    const star: Sprite = {
      key: `spark ${colour} ${core}`,
      width: 2 * radius,
      height: 2 * radius,
      shade(pixel, x, y) {
        const [across, down] = [Math.abs(x / radius - 1), Math.abs(y / radius - 1)];
        pixel.over(colour, 0.6 * glow(length(across, down), 1));
        pixel.over(core, cover((Math.sqrt(across) + Math.sqrt(down) - 1) * radius * 0.5));
      },
    };
    placeAround(canvas, star, at, cell, LEVELS.behind + 1);
  },
});

const TURNS = 4;

/** It tumbles as its life runs out. */
export const drawConfetto = figure<Particle>({
  cells: (canvas, piece) => putIfBlank(canvas, piece, piece.at.y % 1 < 0.5 ? '▘' : '▗'),
  pixels(canvas, { at, colour, life }, cell) {
    const turn = Math.floor(life * 5 * TURNS + at.x) % TURNS;
    const angle = (Math.PI * (turn + 0.4)) / TURNS;
    const [sin, cos, size] = [Math.sin(angle), Math.cos(angle), Math.ceil(0.8 * cell.height)];
    const slip: Sprite = {
      key: `confetto ${colour} ${turn}`,
      width: size,
      height: size,
      shade(pixel, x, y) {
        const [across, down] = [x - size / 2, y - size / 2];
        pixel.over(
          colour,
          cover(
            toRoundedBox(across * cos + down * sin, down * cos - across * sin, 0.75 * size, 0.36 * size, 1),
          ),
        );
      },
    };
    placeAround(canvas, slip, at, cell, LEVELS.effect);
  },
});

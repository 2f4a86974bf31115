import { range } from '../../engine/numbers.js';
import type { Rgb } from '../../terminal/colours.js';
import type { Canvas } from '../draw/canvas.js';
import type { Point, Rect } from '../draw/geometry.js';

/** Says which of a few numbered inks is at a point. `x` is in columns and `y` in rows, with fractions. */
export type Shape = (x: number, y: number) => number;

/** The ink that leaves what is painted already. */
export const CLEAR = 0;

/** One cell of a fitted shape: its glyph is in the `front` ink, and the rest of it in the `back`. */
export interface Block extends Point {
  readonly glyph: string;
  readonly front: number;
  readonly back: number;
}

const SAMPLES = { across: 8, down: 24 };

interface Candidate {
  readonly glyph: string;
  readonly covers: (point: Point) => boolean;
  /** `covers` at each sample, worked out when it is first wanted. */
  mask?: readonly boolean[];
}

const POINTS: readonly Point[] = range(0, SAMPLES.across * SAMPLES.down - 1).map((index) => ({
  x: ((index % SAMPLES.across) + 0.5) / SAMPLES.across,
  y: (Math.floor(index / SAMPLES.across) + 0.5) / SAMPLES.down,
}));

function candidate(glyph: string, covers: (point: Point) => boolean): Candidate {
  return { glyph, covers };
}

const COARSE = [
  candidate(' ', () => false),
  candidate('▄', ({ y }) => y > 0.5),
  candidate('▌', ({ x }) => x < 0.5),
  ...[...'▘▝▖▗'].map((glyph, index) =>
    candidate(glyph, ({ x, y }) => Number(x > 0.5) + 2 * Number(y > 0.5) === index),
  ),
];
const FINE = [
  ...COARSE,
  ...[...'▁▂▃▄▅▆▇'].map((glyph, index) => candidate(glyph, ({ y }) => y > 1 - (index + 1) / 8)),
  ...[...'▏▎▍▌▋▊▉'].map((glyph, index) => candidate(glyph, ({ x }) => x < (index + 1) / 8)),
];

/** Each coarse glyph, and then the one that covers the rest of its cell. */
const OPPOSITES = ' █▄▀▌▐▘▟▝▙▖▜▗▛';

/**
 * The block glyphs nearest to a shape, over some whole cells. A cell takes two of the shape's own inks and never a
 * blend, which would look blurred. Clear cells are left out. Only `isFine` uses eighths.
 */
export function fitBlocks(shape: Shape, area: Rect, isFine: boolean): Block[] {
  const blocks: Block[] = [];
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      const inks = POINTS.map((point) => shape(x + point.x, y + point.y));
      const block = { x, y, ...fitCell(inks, isFine ? FINE : COARSE) };
      if (block.front !== CLEAR || block.back !== CLEAR) blocks.push(block);
    }
  }
  return blocks;
}

function fitCell(inks: readonly number[], candidates: readonly Candidate[]): Omit<Block, 'x' | 'y'> {
  const first = inks[0] as number;
  let best = { glyph: ' ', front: first, back: first };
  if (inks.every((ink) => ink === first)) return best;
  const kinds = Math.max(...inks) + 1;
  let mostRight = 0;
  for (const each of candidates) {
    each.mask ??= POINTS.map(each.covers);
    const { glyph, mask } = each;
    const [outside, inside] = [new Array<number>(kinds).fill(0), new Array<number>(kinds).fill(0)];
    for (let at = 0; at < inks.length; at++) ((mask[at] ? inside : outside)[inks[at] as number] as number)++;
    const [inBack, inFront] = [Math.max(...outside), Math.max(...inside)];
    if (inBack + inFront <= mostRight) continue;
    mostRight = inBack + inFront;
    const back = outside.indexOf(inBack);
    best = { glyph, front: inFront > 0 ? inside.indexOf(inFront) : back, back };
  }
  return best;
}

/** Paints blocks with their origin at a cell. Without colour they must be coarse, and every ink but `CLEAR` is solid. */
export function paintBlocks(
  canvas: Canvas,
  blocks: readonly Block[],
  origin: Point,
  colourOf: (ink: number) => Rgb,
): void {
  const { theme } = canvas;
  for (const { glyph, front, back, ...at } of blocks) {
    const [x, y] = [origin.x + at.x, origin.y + at.y];
    if (theme.palette) {
      const shown = (ink: number): Rgb | undefined =>
        ink === CLEAR ? canvas.backgroundAt(x, y) : colourOf(ink);
      canvas.put(x, y, glyph, theme.style({ fg: glyph === ' ' ? undefined : shown(front), bg: shown(back) }));
    } else if (back === CLEAR) canvas.put(x, y, glyph, theme.text);
    else canvas.put(x, y, front === CLEAR ? OPPOSITES.charAt(OPPOSITES.indexOf(glyph) + 1) : '█', theme.text);
  }
}

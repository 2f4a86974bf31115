import type { Rgb } from '../../terminal/colours.js';
import { mix, readable, shade, WHITE } from '../draw/colour.js';
import type { Point, Rect } from '../draw/geometry.js';
import type { Palette } from '../draw/palettes.js';
import type { Theme } from '../draw/theme.js';
import type { DiscLook } from './disc.js';
import { colourOfDisc } from './disc.js';

/** Where the parts of an upright board with holes in it are, in cells. */
export interface SlabPlan {
  readonly cols: number;
  readonly rows: number;
  /** From one hole to the next. `down` may end in a half. */
  readonly across: number;
  readonly down: number;
  /** The whole slab, and the part of it that has the holes. */
  readonly body: Rect;
  readonly face: Rect;
  /** From the top of the face to the middle of the first holes, in rows. */
  readonly headroom: number;
  /** The row at which a disc goes in. It is in full view above that. At 0 there is no room to show one. */
  readonly mouth: number;
  /** The middle of a disc that waits above the slab, in rows. */
  readonly hand: number;
}

/** Columns count from 1 at the left, and rows from 1 at the bottom. */
export interface Place {
  readonly column: number;
  readonly row: number;
}

/** Its row has a fraction while it falls. In the row over the top one it is waiting above the slab. */
export interface PlacedDisc extends Place, DiscLook {}

export interface Slab {
  readonly plan: SlabPlan;
  readonly discs: readonly PlacedDisc[];
  /** An empty hole to light up. */
  readonly target?: Place | undefined;
  /** An empty hole with a hint of the disc that would land in it. */
  readonly ghost?: PlacedDisc | undefined;
  /** A small pill on the rim, in a side's colour. */
  readonly pill?: Pick<PlacedDisc, 'column' | 'side'> | undefined;
}

export const isAt = (one: Place, other: Place | undefined): boolean =>
  one.column === other?.column && one.row === other.row;

/** A hole's radius, in columns. Two holes never share a cell, which has only two colours. */
export function radiusOf({ across, down }: Pick<SlabPlan, 'across' | 'down'>): number {
  return Math.min(down - 0.5, 0.87 * down, across / 2 - 0.25);
}

/** Small holes that end half way down a row would look too high on a slab of whole rows. */
export function endsInHalfRow({ rows, down }: SlabPlan): boolean {
  return down < 3 && ((rows - 1) * down) % 1 > 0;
}

/** In cells, with fractions. */
export function centreOf(
  { rows, across, down, face, headroom, hand }: SlabPlan,
  { column, row }: Place,
): Point {
  const top = face.y + headroom;
  return {
    x: face.x + (column - 0.5) * across,
    y: top + (rows - row) * (row > rows ? top - hand : down),
  };
}

/** The slab's colour at its top and its foot. White can be read on both. */
export function slabColours({ slab }: Palette): [Rgb, Rgb] {
  return [readable(slab[0], WHITE), slab[1]];
}

export function colourOfHole({ palette, hasShades }: Theme, isLit: boolean): Rgb {
  const { hole = 0, accent = 0 } = palette ?? {};
  return isLit && hasShades ? mix(hole, accent, 0.3) : hole;
}

export function colourOfGhost(theme: Theme, side: 0 | 1): Rgb {
  const [hole, colour] = [colourOfHole(theme, false), colourOfDisc(theme, side)];
  // A little yellow on dark blue is grey, and amber is not.
  return theme.palette?.isLight ? mix(hole, colour, 0.25) : mix(hole, shade(colour, -0.35), 0.4);
}

export function pillArea({ face, across }: SlabPlan, column: number): Rect {
  return { x: face.x + (column - 1) * across + ((across - 3) >> 1), y: face.y - 1, width: 3, height: 1 };
}

/** To an arrowhead that points down, in a hole whose radius is 1. */
export function toArrow(x: number, y: number): number {
  return Math.max(-y - 0.26, 0.83 * Math.abs(x) + 0.56 * y - 0.24);
}

/** Leaves out a disc that waits above, which might reach behind the top hole and look played. */
export function insideOf({ plan, discs }: Slab): PlacedDisc[] {
  return discs.filter(({ row }) => row <= plan.rows + 0.9);
}

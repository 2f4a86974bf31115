import { range } from '../../../engine/numbers.js';
import { BOARD_WIDTH } from '../engine/board.js';
import type { Spin } from '../engine/motion.js';
import { inReadingOrder, type Point, ROTATIONS, type Shape, shapeCells } from '../engine/piece.js';
import { mirrored } from '../engine/position.js';
import { WEIGHTLESS } from '../engine/rule-sets.js';
import { type Columns, createColumns } from '../solver/columns.js';
import { PIECE_CELLS } from '../solver/forms.js';

/** A column, and a row counted up from the floor as if no line were ever cleared. */
export type Site = readonly [x: number, level: number];

/** One piece of a build. */
export interface Part {
  readonly shape: Shape;
  readonly sites: readonly Site[];
  /** A stage is outlined once those before it are built. */
  readonly stage: number;
  /** The T-spin that it must make. */
  readonly payOff?: { readonly spin: Spin; readonly lines: number } | undefined;
}

/** Pieces to put on a field, in whatever order works. */
export interface Blueprint {
  /** Top row first. */
  readonly field: readonly string[];
  readonly parts: readonly Part[];
}

const FULL_ROW = (1 << BOARD_WIDTH) - 1;
/** A page of one colour can be cut in too many ways to try. */
const MAX_CUTS = 1000;

/** A board on the way to a blueprint, with its full rows kept in their places. */
export class Scaffold {
  /** A bit for each filled cell, from the floor up. */
  readonly #rows: number[];
  readonly fullLevels: readonly number[];

  constructor({ field, parts }: Blueprint) {
    this.#rows = field
      .toReversed()
      .map((row) => [...row].reduce((bits, cell, x) => bits | (Number(cell !== '.') << x), 0));
    for (const [x, level] of parts.flatMap(({ sites }) => sites)) {
      while (this.#rows.length <= level) this.#rows.push(0);
      this.#rows[level] = (this.#rows[level] as number) | (1 << x);
    }
    this.fullLevels = range(0, this.#rows.length - 1).filter((level) => this.#rows[level] === FULL_ROW);
  }

  /** The board that a player sees. */
  get columns(): Columns {
    const rows = this.#rows.filter((row) => row !== FULL_ROW);
    return createColumns().map((_, x) => rows.reduce((bits, row, y) => bits | (((row >> x) & 1) << y), 0));
  }

  /** Where sites are on that board, in reading order. */
  cellsOf(sites: readonly Site[]): Point[] {
    const full = this.fullLevels;
    const rowOf = (level: number): number =>
      WEIGHTLESS.height - 1 - level + full.filter((gone) => gone < level).length;
    return inReadingOrder(sites.map(([x, level]) => [x, rowOf(level)]));
  }

  /** The site of a cell of that board, whose row is counted from the floor. */
  siteOf([x, row]: Site): Site {
    return [x, this.fullLevels.reduce((level, gone) => level + Number(gone <= level), row)];
  }
}

export function mirroredBlueprint({ field, parts }: Blueprint): Blueprint {
  const mirror = mirrored({ field, queue: parts.map(({ shape }) => shape).join('') });
  return {
    field: mirror.field,
    parts: parts.map((part, index) => ({
      ...part,
      shape: mirror.queue[index] as Shape,
      sites: part.sites.map(([x, level]) => [BOARD_WIDTH - 1 - x, level]),
    })),
  };
}

/** Where a letter stands in a picture, from the bottom left. */
export function sitesOf(picture: readonly string[], letter: string): Site[] {
  return picture
    .toReversed()
    .flatMap((row, level) => [...row].flatMap((cell, x): Site[] => (cell === letter ? [[x, level]] : [])));
}

/** Up to `most` ways to cut sites, given from the bottom left, into pieces of one shape, which may lie across `full` levels. */
export function tilingsOf(
  all: readonly Site[],
  shape: Shape,
  full: readonly number[],
  most: number,
): { tilings: Site[][][]; isCutShort: boolean } {
  const tilings: Site[][][] = [];
  let cuts = 0;
  let isCutShort = false;
  const cut = (sites: readonly Site[], pieces: Site[][]): void => {
    if (sites.length === 0) tilings.push(pieces);
    else if (tilings.length >= most || cuts++ >= MAX_CUTS) isCutShort = true;
    else
      for (const piece of piecesOnFirst(sites, shape, full))
        cut(
          sites.filter((site) => !piece.includes(site)),
          [...pieces, piece],
        );
  };
  if (all.length % PIECE_CELLS === 0) cut(all, []);
  return { tilings, isCutShort };
}

function piecesOnFirst(sites: readonly Site[], shape: Shape, full: readonly number[]): Site[][] {
  const [column, level] = sites[0] as Site;
  const pieces = new Map<string, Site[]>();
  for (const rotation of ROTATIONS) {
    const form = shapeCells(shape, rotation).toSorted((a, b) => b[1] - a[1] || a[0] - b[0]);
    const [left, bottom] = form[0] as Point;
    for (const levels of laddersFrom(level, bottom - (form.at(-1) as Point)[1], full)) {
      const piece = sites.filter((site) =>
        form.some(([x, y]) => site[0] === column + x - left && site[1] === levels[bottom - y]),
      );
      if (piece.length === form.length) pieces.set(String(piece), piece);
    }
  }
  return [...pieces.values()];
}

/** Each list of levels that goes up so many steps, and passes over none but full ones. */
function laddersFrom(level: number, steps: number, full: readonly number[]): number[][] {
  if (steps === 0) return [[level]];
  const ladders: number[][] = [];
  for (let next = level + 1; next === level + 1 || full.includes(next - 1); next++)
    ladders.push(...laddersFrom(next, steps - 1, full).map((rest) => [level, ...rest]));
  return ladders;
}

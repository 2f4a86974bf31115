import { clamp } from '../engine/numbers.js';
import type { Rgb } from './colours.js';
import type { Sprite } from './sprite.js';

/** The size of a cell, in pixels. */
export interface CellSize {
  readonly width: number;
  readonly height: number;
}

export interface Box extends CellSize {
  readonly x: number;
  readonly y: number;
}

/** Some rows of a sprite, as one image in the terminal. */
export interface Band {
  readonly key: string;
  readonly sprite: Sprite;
  readonly top: number;
  readonly rows: number;
}

export interface Placement {
  readonly band: Band;
  /** The cell at its top left, as the cursor's `row;column`. */
  readonly cell: string;
  /** All else that the terminal is told about where it goes. */
  readonly keys: string;
  /** A frame can be shown without it. */
  readonly isOptional: boolean;
}

/** A larger sprite is cut into bands, so that none takes long to draw or to send. */
const BAND_PIXELS = 24_000;

/** Sprites lie under the text, which is at 0. */
const LOWEST_Z = -200;
const JUST_UNDER_TEXT = -1 - LOWEST_Z;

/** The sprites of one frame, and where they go on the screen. One at a higher `level` lies over one at a lower. */
export class SpriteLayer {
  readonly cell: CellSize;
  readonly placements: Placement[] = [];
  /** Not in this frame, but likely to be in one soon. */
  readonly expected: Band[] = [];
  readonly #columns: number;
  readonly #rows: number;

  /** Nothing is placed off the screen, where the cursor cannot go. */
  constructor(cell: CellSize, columns: number = Infinity, rows: number = Infinity) {
    this.cell = cell;
    this.#columns = columns;
    this.#rows = rows;
  }

  /** Puts a sprite's top left corner at a pixel, and shows what lies within `clip`. */
  place(sprite: Sprite, x: number, y: number, level: number, clip: Box, isOptional: boolean): void {
    const { cell } = this;
    const left = Math.max(x, clip.x, 0);
    const width = Math.min(x + sprite.width, clip.x + clip.width, this.#columns * cell.width) - left;
    const bottom = Math.min(clip.y + clip.height, this.#rows * cell.height);
    for (const band of bandsOf(sprite)) {
      const top = Math.max(y + band.top, clip.y, 0);
      const height = Math.min(y + band.top + band.rows, bottom) - top;
      if (width <= 0 || height <= 0) continue;
      const isWhole = width === sprite.width && height === band.rows;
      const part = isWhole ? '' : `,x=${left - x},y=${top - y - band.top},w=${width},h=${height}`;
      const offsets = keyUnlessZero('X', left % cell.width) + keyUnlessZero('Y', top % cell.height);
      this.placements.push({
        band,
        cell: `${Math.floor(top / cell.height) + 1};${Math.floor(left / cell.width) + 1}`,
        keys: `z=${LOWEST_Z + level}${offsets}${part}`,
        isOptional,
      });
    }
  }

  /** Stretches a small, smooth sprite over a box of whole cells. */
  stretch(sprite: Sprite, box: Box, level: number, isOptional: boolean): void {
    const [x, y] = [Math.max(box.x, 0), Math.max(box.y, 0)];
    const width = Math.min(box.x + box.width, this.#columns) - x;
    const height = Math.min(box.y + box.height, this.#rows) - y;
    if (width <= 0 || height <= 0) return;
    const padded = withMargin(sprite);
    this.placements.push({
      band: bandOf(padded, 0, padded.height),
      cell: `${y + 1};${x + 1}`,
      keys: `z=${LOWEST_Z + level},x=1,y=1,w=${sprite.width},h=${sprite.height},c=${width},r=${height}`,
      isOptional,
    });
  }

  expect(sprite: Sprite): void {
    this.expected.push(...bandsOf(sprite));
  }

  /** A flat colour over a box of whole cells, and over every other sprite. */
  fillUnderText(colour: Rgb, box: Box): void {
    const flat: Sprite = { key: `flat ${colour}`, width: 1, height: 1, shade: (pixel) => pixel.over(colour) };
    this.stretch(flat, box, JUST_UNDER_TEXT, false);
  }
}

function keyUnlessZero(key: string, value: number): string {
  return value === 0 ? '' : `,${key}=${value}`;
}

function bandOf(sprite: Sprite, top: number, rows: number): Band {
  return { key: `${sprite.key} ${sprite.width}x${sprite.height}+${top}`, sprite, top, rows };
}

const knownBands = new WeakMap<Sprite, Band[]>();

function bandsOf(sprite: Sprite): Band[] {
  let bands = knownBands.get(sprite);
  if (!bands) {
    const rows = Math.ceil(BAND_PIXELS / sprite.width);
    bands = [];
    for (let top = 0; top < sprite.height && sprite.width > 0; top += rows)
      bands.push(bandOf(sprite, top, Math.min(rows, sprite.height - top)));
    knownBands.set(sprite, bands);
  }
  return bands;
}

/** A terminal blends a stretched image's edge with what lies beyond it, so the edge is repeated there. */
function withMargin(sprite: Sprite): Sprite {
  const { key, width, height } = sprite;
  return {
    key: `${key} in a margin`,
    width: width + 2,
    height: height + 2,
    shade: (pixel, x, y) =>
      sprite.shade(pixel, clamp(x - 1, 0.5, width - 0.5), clamp(y - 1, 0.5, height - 0.5)),
  };
}

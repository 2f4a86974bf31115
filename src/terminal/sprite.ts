import { crc32, deflateSync } from 'node:zlib';
import type { Rgb } from './colours.js';
import { blueOf, greenOf, redOf } from './colours.js';

/** One pixel of a sprite. It starts clear, and colours are laid over it from back to front. */
export class Pixel {
  // The channels are kept multiplied by the opacity.
  #red = 0;
  #green = 0;
  #blue = 0;
  #opacity = 0;

  over(colour: Rgb, strength = 1): void {
    if (strength <= 0) return;
    const opacity = Math.min(strength, 1);
    const kept = 1 - opacity;
    this.#red = this.#red * kept + redOf(colour) * opacity;
    this.#green = this.#green * kept + greenOf(colour) * opacity;
    this.#blue = this.#blue * kept + blueOf(colour) * opacity;
    this.#opacity = this.#opacity * kept + opacity;
  }

  /** Keeps only so much of all that has been laid so far: this is how a shape is cut out. */
  keep(share: number): void {
    this.#red *= share;
    this.#green *= share;
    this.#blue *= share;
    this.#opacity *= share;
  }

  /** Writes its four bytes, and is clear again. */
  moveTo(bytes: Uint8ClampedArray, at: number): void {
    const scale = this.#opacity > 0 ? 1 / this.#opacity : 0;
    bytes[at] = this.#red * scale;
    bytes[at + 1] = this.#green * scale;
    bytes[at + 2] = this.#blue * scale;
    bytes[at + 3] = this.#opacity * 255;
    this.#red = this.#green = this.#blue = this.#opacity = 0;
  }
}

/** A picture that is drawn in code, when it is first needed. Sizes are whole pixels. */
export interface Sprite {
  /** Two sprites with the same key and size must look the same. */
  readonly key: string;
  readonly width: number;
  readonly height: number;
  /** `x` and `y` are the middle of the pixel, so the first is at 0.5, 0.5. */
  shade(pixel: Pixel, x: number, y: number): void;
}

const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const EIGHT_BIT_RGBA = [8, 6, 0, 0, 0];
/** Each row is stored as its difference from the one above, which makes a gradient almost nothing. */
const FILTER_UP = 2;

/** Draws so many rows of a sprite, from row `top`, as a PNG file. */
export function drawPng(sprite: Sprite, top: number, rows: number): Buffer {
  const rowBytes = 4 * sprite.width;
  const filtered = Buffer.alloc(rows * (1 + rowBytes));
  const pixel = new Pixel();
  let [above, row] = [new Uint8ClampedArray(rowBytes), new Uint8ClampedArray(rowBytes)];
  for (let y = 0, at = 0; y < rows; y++, [above, row] = [row, above]) {
    for (let x = 0; x < sprite.width; x++) {
      sprite.shade(pixel, x + 0.5, top + y + 0.5);
      pixel.moveTo(row, 4 * x);
    }
    filtered[at++] = FILTER_UP;
    for (let byte = 0; byte < rowBytes; byte++)
      filtered[at++] = (row[byte] as number) - (above[byte] as number);
  }
  const header = Buffer.concat([uint32(sprite.width), uint32(rows), Buffer.from(EIGHT_BIT_RGBA)]);
  const chunks = [
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(filtered)),
    chunk('IEND', Buffer.alloc(0)),
  ];
  return Buffer.concat([Buffer.from(PNG_SIGNATURE), ...chunks]);
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

import type { Cell, Line } from './blessed-internals.js';
import type { Capabilities } from './capabilities.js';
import { glyphFor } from './glyphs.js';
import { isBare, Pen } from './pen.js';

const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';
const CLEAR = '\x1b[H\x1b[2J';
const UNKNOWN = -1;
/** Below this, spaces are shorter than erasing and then moving past. */
const SHORTEST_ERASE = 12;

/** How many cells from `start` on are blanks of one style. */
function countBlanks(line: Line, start: number): number {
  const style = (line[start] as Cell)[0];
  let end = start;
  while (end < line.length && (line[end] as Cell)[1] === ' ' && (line[end] as Cell)[0] === style) end++;
  return isBare(style) ? end - start : 0;
}

/**
 * Turns the changes in blessed's cell buffer into bytes. blessed's own `draw` spells out both colours and
 * resets them around every run of cells; this remembers the style and the cursor, even between frames.
 */
export class FrameEncoder {
  readonly #pen: Pen;
  readonly #unicode: boolean;
  readonly #canErase: boolean;
  #pending = '';
  #cursorX = UNKNOWN;
  #cursorY = UNKNOWN;

  constructor(capabilities: Capabilities, erasesInColour: boolean) {
    this.#pen = new Pen(capabilities.colours);
    this.#unicode = capabilities.unicode;
    this.#canErase = erasesInColour;
  }

  /** Starts the next frame from a blank screen. Clearing inside the frame keeps a resize from flickering. */
  clear(): void {
    this.#pending = this.#pen.reset() + CLEAR;
    this.#cursorY = UNKNOWN;
  }

  /** Brings `shown` up to `painted`, and returns the frame that does the same to the terminal, or ''. */
  encode(painted: readonly Line[], shown: readonly Line[]): string {
    for (let y = 0; y < painted.length; y++) {
      const line = painted[y] as Line;
      if (line.dirty) this.#encodeLine(line, shown[y] as Line, y);
      line.dirty = false;
    }
    const frame = this.#pending;
    this.#pending = '';
    return frame && BEGIN_FRAME + frame + END_FRAME;
  }

  #encodeLine(painted: Line, shown: Line, y: number): void {
    for (let x = 0; x < painted.length; x++) {
      const cell = painted[x] as Cell;
      const old = shown[x] as Cell;
      if (cell[0] === old[0] && cell[1] === old[1]) continue;
      const count = this.#encodeRun(painted, x, y);
      for (let offset = 0; offset < count; offset++) {
        const covered = shown[x + offset] as Cell;
        covered[0] = cell[0];
        covered[1] = cell[1];
      }
      x += count - 1;
    }
  }

  /** Sends the cell at `x`, or the whole of a long run of blanks from there. Returns how many cells. */
  #encodeRun(line: Line, x: number, y: number): number {
    const cell = line[x] as Cell;
    this.#pending += this.#moveTo(x, y) + this.#pen.select(cell[0], cell[1]);
    const blanks = this.#canErase ? countBlanks(line, x) : 0;
    if (blanks >= SHORTEST_ERASE) {
      this.#pending += `\x1b[${blanks}X`;
      return blanks;
    }
    this.#pending += glyphFor(cell[1], this.#unicode);
    this.#cursorX++;
    return 1;
  }

  #moveTo(x: number, y: number): string {
    const ahead = y === this.#cursorY ? x - this.#cursorX : UNKNOWN;
    this.#cursorX = x;
    this.#cursorY = y;
    if (ahead === 0) return '';
    return ahead > 0 ? `\x1b[${ahead}C` : `\x1b[${y + 1};${x + 1}H`;
  }
}

import { isWide, SECOND_CELL, toAscii } from '../i18n/printable.js';
import type { Cell, Line } from './blessed-internals.js';
import type { Capabilities } from './capabilities.js';
import { INVERSE, type Style, UNDERLINE } from './cells.js';
import { Pen } from './pen.js';

/** Unlike erasing the whole screen, this does not make a terminal drop its images. */
const CLEAR = '\x1b[H\x1b[J';
/** Below this, spaces are shorter than erasing and then moving past. */
const SHORTEST_ERASE = 12;

/** How many cells from `start` on are blanks of one style that erasing would give. */
function countErasable(line: Line, start: number): number {
  const style = (line[start] as Cell)[0];
  if (style & (UNDERLINE | INVERSE)) return 0;
  let end = start;
  while (end < line.length && (line[end] as Cell)[1] === ' ' && (line[end] as Cell)[0] === style) end++;
  return end - start;
}

/** The cells of a frame that share a style, in reading order, with the cursor's moves between them. */
class Stroke {
  text = '';
  #x = 0;
  #y = -1;

  put(x: number, y: number, glyph: string): void {
    this.text += this.#moveTo(x, y) + glyph;
    this.#x++;
  }

  /** Counts on neither the cursor nor the second cell, since an older terminal gives an emoji only one. */
  putWide(x: number, y: number, glyph: string): void {
    this.text += `${this.#moveTo(x, y)}\x1b[2X${glyph}`;
    this.#y = -1;
  }

  erase(x: number, y: number, count: number): void {
    this.text += `${this.#moveTo(x, y)}\x1b[${count}X`;
  }

  #moveTo(x: number, y: number): string {
    const isSameRow = y === this.#y;
    const ahead = x - this.#x;
    this.#x = x;
    this.#y = y;
    if (!isSameRow) return `\x1b[${y + 1};${x + 1}H`;
    return ahead === 0 ? '' : `\x1b[${ahead}C`;
  }
}

/**
 * Turns the changes in blessed's cell buffer into bytes. blessed's own `draw` spells out both colours and
 * resets them around every run of cells. This sends each style once a frame, in less than half the bytes.
 */
export class FrameEncoder {
  readonly #pen = new Pen();
  readonly #unicode: boolean;
  readonly #canErase: boolean;
  readonly #strokes = new Map<Style, Stroke>();
  #mustClear = false;

  constructor(capabilities: Capabilities, erasesInColour: boolean) {
    this.#unicode = capabilities.unicode;
    this.#canErase = erasesInColour;
  }

  /** Starts the next frame from a blank screen. Clearing inside the frame keeps a resize from flickering. */
  clear(): void {
    this.#mustClear = true;
  }

  /** Brings `shown` up to `painted`, and returns what does the same to the terminal, or ''. */
  encode(painted: readonly Line[], shown: readonly Line[]): string {
    for (let y = 0; y < painted.length; y++) {
      const line = painted[y] as Line;
      if (line.dirty) this.#collectChanges(line, shown[y] as Line, y);
      line.dirty = false;
    }
    let frame = this.#mustClear ? this.#pen.reset() + CLEAR : '';
    // The style that the last frame ended in costs nothing if it goes first.
    frame += this.#strokes.get(this.#pen.current)?.text ?? '';
    this.#strokes.delete(this.#pen.current);
    for (const [style, { text }] of this.#strokes) frame += this.#pen.select(style) + text;
    this.#strokes.clear();
    this.#mustClear = false;
    return frame;
  }

  #collectChanges(painted: Line, shown: Line, y: number): void {
    for (let x = 0; x < painted.length; x++) {
      const cell = painted[x] as Cell;
      const old = shown[x] as Cell;
      if (cell[0] === old[0] && cell[1] === old[1]) continue;
      // A terminal drops both halves of a wide character when either is written over.
      if (cell[1] === SECOND_CELL && this.#startsWide(painted, x - 1)) x--;
      const end = x + this.#collectRun(painted, x, y);
      for (; x < end; x++) {
        const covered = shown[x] as Cell;
        const source = painted[x] as Cell;
        covered[0] = source[0];
        covered[1] = source[1];
      }
      x--;
    }
  }

  #startsWide(line: Line, x: number): boolean {
    return line[x + 1]?.[1] === SECOND_CELL && this.#unicode && isWide(line[x]?.[1] ?? '');
  }

  /** Takes the cell at `x`, or a wide character or a long run of blanks from there. Returns how many cells. */
  #collectRun(line: Line, x: number, y: number): number {
    const { 0: style, 1: character } = line[x] as Cell;
    const stroke = this.#strokes.get(style) ?? new Stroke();
    this.#strokes.set(style, stroke);
    const blanks = this.#canErase ? countErasable(line, x) : 0;
    if (blanks >= SHORTEST_ERASE) {
      stroke.erase(x, y, blanks);
      return blanks;
    }
    if (this.#startsWide(line, x)) {
      stroke.putWide(x, y, character);
      return 2;
    }
    stroke.put(x, y, glyphFor(character, this.#unicode));
    return 1;
  }
}

// Latin-1, dashes, quotes, arrows, operators, box drawing, blocks, shapes and two marks.
const COMMON = /^[\u00a1-\u00ac\u00ae-\u00ff\u2010-\u2027\u2030-\u205e\u2190-\u22ff\u2500-\u25fc★✓]$/;
// Terminals disagree about the width of anything beyond alphabets, punctuation and drawing symbols.
const NARROW_BLOCKS = /^[\u0020-\u10ff\u1e00-\u2328\u232b-\u262f\u2638-\u2689\u2690-\u2bff]$/;

function isPlainAscii(character: string): boolean {
  return character.length === 1 && character >= ' ' && character <= '~';
}

function isNarrow(character: string): boolean {
  // Unicode property classes take milliseconds to compile, so the first frame must not need them.
  if (COMMON.test(character)) return true;
  const isVisible = /[\p{L}\p{N}\p{P}\p{S}\p{Zs}]/u.test(character);
  return isVisible && NARROW_BLOCKS.test(character) && !/\p{Emoji_Presentation}/u.test(character);
}

/** What to send for a cell, so that the cursor moves by exactly one column and nothing is obeyed. */
function glyphFor(character: string, unicode: boolean): string {
  if (isPlainAscii(character)) return character;
  if (character === SECOND_CELL) return ' ';
  if (!isNarrow(character)) return '?';
  return unicode ? character : toAscii(character);
}

import type { Style } from './cells.js';
import { BOLD, backgroundOf, flagsOf, foregroundOf, INVERSE, style, UNDERLINE } from './cells.js';
import { blueOf, DEFAULT_COLOUR, greenOf, redOf, rgbOf } from './colours.js';

const PLAIN = style({});

const FOREGROUND_CODES = 30;
const BACKGROUND_CODES = 40;

function colourCode(colour: number, base: number): string {
  if (colour === DEFAULT_COLOUR) return `${base + 9}`;
  if (colour > DEFAULT_COLOUR) {
    const rgb = rgbOf(colour);
    return `${base + 8};2;${redOf(rgb)};${greenOf(rgb)};${blueOf(rgb)}`;
  }
  if (colour < 8) return `${base + colour}`;
  return colour < 16 ? `${base + 60 + colour - 8}` : `${base + 8};5;${colour}`;
}

/** Remembers the terminal's current style, so that only what differs is sent. */
export class Pen {
  #current = PLAIN;

  reset(): string {
    this.#current = PLAIN;
    return '\x1b[m';
  }

  get current(): Style {
    return this.#current;
  }

  /** The sequence to send, if any, for what follows to appear in the wanted style. */
  select(next: Style): string {
    const dropsFlag = (flagsOf(this.#current) & ~next) !== 0;
    const from = dropsFlag ? PLAIN : this.#current;
    const codes = dropsFlag ? ['0'] : [];
    if (next & ~from & BOLD) codes.push('1');
    if (next & ~from & UNDERLINE) codes.push('4');
    if (next & ~from & INVERSE) codes.push('7');
    if (foregroundOf(next) !== foregroundOf(from))
      codes.push(colourCode(foregroundOf(next), FOREGROUND_CODES));
    if (backgroundOf(next) !== backgroundOf(from))
      codes.push(colourCode(backgroundOf(next), BACKGROUND_CODES));
    this.#current = next;
    return codes.length > 0 ? `\x1b[${codes.join(';')}m` : '';
  }
}

/** For text that is printed, and not painted. */
export function inColour(colour: number, text: string): string {
  const select = (wanted: number): string => `\x1b[${colourCode(wanted, FOREGROUND_CODES)}m`;
  return select(colour) + text + select(DEFAULT_COLOUR);
}

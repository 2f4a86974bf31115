import blessed from 'blessed';
import { moduleInternals } from './blessed-internals.js';
import type { Capabilities } from './capabilities.js';
import {
  BOLD,
  backgroundOf,
  DEFAULT_COLOUR,
  flagsOf,
  foregroundOf,
  INVERSE,
  type Style,
  style,
  UNDERLINE,
  withColours,
} from './cells.js';

const PLAIN = style({});
const BLACK = 0;
const WHITE = 7;
const GREY = 8;
const FOREGROUND_CODES = 30;
const BACKGROUND_CODES = 40;

/** The nearest style that a terminal with this many colours can show. */
function reduce(wanted: Style, colours: Capabilities['colours']): Style {
  if (colours === 256) return wanted;
  if (colours === 0) return withColours(wanted, DEFAULT_COLOUR, DEFAULT_COLOUR);
  const nearest = (colour: number): number =>
    colour === DEFAULT_COLOUR ? colour : moduleInternals(blessed).colors.reduce(colour, colours);
  const background = nearest(backgroundOf(wanted));
  const foreground = nearest(foregroundOf(wanted));
  if (foreground !== background || foregroundOf(wanted) === backgroundOf(wanted)) {
    return withColours(wanted, foreground, background);
  }
  // Two shades fell on one colour, which would hide the text.
  const onBlack = colours === 16 ? GREY : WHITE;
  return withColours(wanted, background === BLACK ? onBlack : BLACK, background);
}

function colourCode(colour: number, base: number): string {
  if (colour === DEFAULT_COLOUR) return `${base + 9}`;
  if (colour < 8) return `${base + colour}`;
  return colour < 16 ? `${base + 60 + colour - 8}` : `${base + 8};5;${colour}`;
}

/** Remembers the terminal's current style, so that only what differs is sent. */
export class Pen {
  readonly #colours: Capabilities['colours'];
  #current = PLAIN;

  constructor(colours: Capabilities['colours']) {
    this.#colours = colours;
  }

  reset(): string {
    this.#current = PLAIN;
    return '\x1b[m';
  }

  get current(): Style {
    return this.#current;
  }

  /** The sequence to send, if any, for what follows to appear in the wanted style. */
  select(wanted: Style): string {
    const next = reduce(wanted, this.#colours);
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

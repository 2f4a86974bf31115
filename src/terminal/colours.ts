/** `0xRRGGBB` */
export type Rgb = number;

/** What a cell holds of a colour: a palette number up to 255, the default, or a place in the table of 24-bit colours. */
export type Colour = number;

export const COLOUR_BITS = 14;
export const DEFAULT_COLOUR: Colour = 256;

/** The last 4,096 places stand for four bits a channel. They serve once the others are used up. */
const FIRST_COARSE = 2 ** COLOUR_BITS - 4096;

const FIRST_CUBE = 16;
const FIRST_GREY = 232;
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** xterm's. Other terminals, and their users, choose others. */
const BASIC: readonly Rgb[] = [
  0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000,
  0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];

const places = new Map<Rgb, Colour>();
const table: Rgb[] = [];

export const redOf = (rgb: Rgb): number => rgb >> 16;
export const greenOf = (rgb: Rgb): number => (rgb >> 8) & 0xff;
export const blueOf = (rgb: Rgb): number => rgb & 0xff;

/** Each channel is from 0 to 255, and is rounded. */
export function rgbFrom(red: number, green: number, blue: number): Rgb {
  return ((red + 0.5) << 16) | ((green + 0.5) << 8) | (blue + 0.5);
}

export function trueColour(rgb: Rgb): Colour {
  const known = places.get(rgb);
  if (known !== undefined) return known;
  const place = DEFAULT_COLOUR + 1 + table.length;
  if (place >= FIRST_COARSE) return coarseColour(rgb);
  table.push(rgb);
  places.set(rgb, place);
  return place;
}

function coarseColour(rgb: Rgb): Colour {
  const level = (channel: number): number => Math.round(channel / 17);
  return FIRST_COARSE + 256 * level(redOf(rgb)) + 16 * level(greenOf(rgb)) + level(blueOf(rgb));
}

/** Not for the default colour, which only the terminal knows. */
export function rgbOf(colour: Colour): Rgb {
  if (colour >= FIRST_COARSE)
    return rgbFrom(17 * ((colour >> 8) & 15), 17 * ((colour >> 4) & 15), 17 * (colour & 15));
  if (colour > DEFAULT_COLOUR) return table[colour - DEFAULT_COLOUR - 1] as Rgb;
  if (colour < FIRST_CUBE) return BASIC[colour] as Rgb;
  if (colour >= FIRST_GREY) return 0x010101 * (8 + 10 * (colour - FIRST_GREY));
  const level = (place: number): number =>
    CUBE_LEVELS[Math.floor((colour - FIRST_CUBE) / place) % 6] as number;
  return rgbFrom(level(36), level(6), level(1));
}

/** The nearest of a terminal's first 8 or 16 colours, or of the 240 after them, which every terminal has alike. */
export function nearestColour(rgb: Rgb, colours: 8 | 16 | 256): Colour {
  const candidates =
    colours === 256 ? [nearestInCube(rgb), nearestGrey(rgb)] : [...BASIC.slice(0, colours).keys()];
  const distance = (colour: Colour): number => {
    const other = rgbOf(colour);
    return Math.hypot(redOf(rgb) - redOf(other), greenOf(rgb) - greenOf(other), blueOf(rgb) - blueOf(other));
  };
  return candidates.reduce((best, colour) => (distance(colour) < distance(best) ? colour : best));
}

function nearestInCube(rgb: Rgb): Colour {
  const level = (channel: number): number =>
    channel < 48 ? 0 : Math.max(1, Math.round((channel - 55) / 40));
  return FIRST_CUBE + 36 * level(redOf(rgb)) + 6 * level(greenOf(rgb)) + level(blueOf(rgb));
}

function nearestGrey(rgb: Rgb): Colour {
  const mean = (redOf(rgb) + greenOf(rgb) + blueOf(rgb)) / 3;
  return FIRST_GREY + Math.max(0, Math.min(23, Math.round((mean - 8) / 10)));
}

import { range } from '../../engine/numbers.js';
import type { Rgb } from '../../terminal/colours.js';
import { blueOf, greenOf, redOf, rgbOf } from '../../terminal/colours.js';
import { BLACK, contrast, MIN_CONTRAST, shade, WHITE } from '../draw/colour.js';
import type { Theme } from '../draw/theme.js';
import { memo, perTheme } from '../draw/theme.js';

/** As the terminal will show them. */
export interface TileColours {
  readonly face: Rgb;
  readonly lip: Rgb;
  /** For the number and the marks. */
  readonly ink: Rgb;
}

type Polar = Readonly<Record<'colour' | 'hue' | 'chroma' | 'light', number>>;

/** Places in the spectrum. However many are taken from the front, they are far apart. */
const HUE_ORDER = [0, 5, 2, 3, 7, 1, 4, 6, 8];
const LIGHTEST = 0.3;
const DARKEST = -0.12;
const LIP = -0.4;
const CUBE = range(16, 231).map(rgbOf);

const knownColours = perTheme(() => memo<TileColours[]>());

/** For each place of a grid, row by row: a hue for its row, which darkens from left to right. */
export function tileColours(theme: Theme, rows: number, cols: number): readonly TileColours[] {
  return knownColours(theme)(`${rows} ${cols}`, () => {
    const hues = HUE_ORDER.slice(0, rows)
      .sort()
      .map((place) => theme.palette?.spectrum[place] ?? WHITE);
    if (!theme.hasShades) return hues.flatMap((hue) => new Array(cols).fill(flat(theme, hue)));
    const faces = hues.flatMap((hue) => rowOf(hue, cols));
    return (theme.hasBlends ? faces : spreadOverCube(faces, cols)).map((face) => ({
      face,
      lip: theme.nearest(shade(face, LIP)),
      ink: theme.hasBlends && !theme.palette?.isStark ? shade(face, -1) : BLACK,
    }));
  });
}

/** Of 8 colours, neither black nor white can be read on magenta, so blue stands in. */
function flat(theme: Theme, hue: Rgb): TileColours {
  const [face, white, blue] = [hue, WHITE, theme.colourOf('blue')].map(theme.nearest) as [Rgb, Rgb, Rgb];
  const ink = [BLACK, white].find((colour) => contrast(colour, face) >= MIN_CONTRAST);
  return ink === undefined ? { face: blue, lip: blue, ink: white } : { face, lip: face, ink };
}

function rowOf(hue: Rgb, cols: number): Rgb[] {
  // White has no lighter shades.
  const base = hue === WHITE ? shade(hue, -0.2) : hue;
  const isReadable = (face: Rgb): boolean => contrast(face, shade(face, -1)) >= MIN_CONTRAST;
  let darkest = DARKEST;
  while (!isReadable(shade(base, darkest))) darkest += 0.01;
  return range(0, cols - 1).map((col) => shade(base, LIGHTEST + ((darkest - LIGHTEST) * col) / (cols - 1)));
}

/** Rounding would give neighbours one colour, so each face takes its own from the 256, the best matches first. */
function spreadOverCube(faces: readonly Rgb[], cols: number): Rgb[] {
  const free = new Set(CUBE.filter((colour) => colour !== WHITE && contrast(colour, BLACK) >= MIN_CONTRAST));
  const candidates = [...free].map(polar);
  const offers = faces
    .map(polar)
    .flatMap((face, place) =>
      candidates.map((other) => ({ place, colour: other.colour, cost: unlikeness(face, other) })),
    )
    .sort((a, b) => a.cost - b.cost);
  const chosen: Rgb[] = [];
  for (const { place, colour } of offers) {
    if (chosen[place] === undefined && free.delete(colour)) chosen[place] = colour;
  }
  return range(0, faces.length / cols - 1).flatMap((row) =>
    chosen.slice(row * cols, (row + 1) * cols).sort((a, b) => contrast(b, BLACK) - contrast(a, BLACK)),
  );
}

/** The hue counts most, since that is what tells a row, and a grey is the last resort. */
function unlikeness(a: Polar, b: Polar): number {
  const turn = 2 * Math.sin((a.hue - b.hue) / 2);
  return (320 * turn) ** 2 + (a.chroma - b.chroma) ** 2 + (a.light - b.light) ** 2 + (b.chroma ? 0 : 1e6);
}

function polar(colour: Rgb): Polar {
  const [red, green, blue] = [redOf(colour), greenOf(colour), blueOf(colour)];
  const [x, y] = [red - (green + blue) / 2, 0.866 * (green - blue)];
  return { colour, hue: Math.atan2(y, x), chroma: Math.hypot(x, y), light: (red + green + blue) / 2 };
}

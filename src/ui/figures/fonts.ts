import { range } from '../../engine/numbers.js';
import { toSegment } from '../draw/distance.js';
import type { Point } from '../draw/geometry.js';

/** A big letter, for both renderers. */
export interface Letter {
  /** Five rows of the same width, with `#` for ink. */
  readonly dots: readonly string[];
  /** Lines through points on a grid 6 high. A letter of three dots is 3.6 wide. */
  readonly strokes: readonly (readonly Point[])[];
  /** Two rows above the letter. */
  readonly accent?: string;
}

/**
 * Each letter's dots, row by row, and its strokes, parted by `|`. In a stroke `x,y` is a point, and `x,y,a,b,from,to`
 * is an arc of the ellipse round that point with those radii, between two angles in degrees clockwise from the right.
 */
const LETTERS: Readonly<Record<string, readonly [dots: string, strokes: string]>> = {
  0: ['### #.# #.# #.# ###', '1.8,1.8,1.8,1.8,180,360 1.8,4.2,1.8,1.8,0,180 0,1.8'],
  1: ['##. .#. .#. .#. ###', '0.6,1.3 2.1,0 2.1,6'],
  2: ['### ..# ### #.. ###', '1.8,1.7,1.7,1.7,190,400 0.1,6 3.6,6'],
  3: ['### ..# .## ..# ###', '1.75,1.4,1.55,1.4,205,450|1.75,4.4,1.8,1.6,270,515'],
  4: ['#.# #.# ### ..# ..#', '2.8,6 2.8,0 0,4.2 3.7,4.2'],
  5: ['### #.. ### ..# ###', '3.2,0 0.6,0 1.7,4.1,1.9,1.9,228,505'],
  6: ['### #.. ### #.# ###', '2.6,0 0.3,3.2|1.8,4.2,1.8,1.8,0,360'],
  7: ['### ..# ..# ..# ..#', '0,0 3.6,0 1.2,6'],
  8: ['### #.# ### #.# ###', '1.8,1.4,1.5,1.4,0,360|1.8,4.4,1.8,1.6,0,360'],
  9: ['### #.# ### ..# ###', '1,6 3.3,2.8|1.8,1.8,1.8,1.8,0,360'],
  A: ['.#. #.# ### #.# #.#', '0,6 1.8,0 3.6,6|0.6,4.3 3,4.3'],
  B: ['##. #.# ##. #.# ##.', '0,2.8 0,0 1.8,1.4,1.4,1.4,270,450 0,2.8 0,6 1.9,4.4,1.7,1.6,90,-90'],
  C: ['### #.. #.. #.. ###', '1.9,1.9,1.9,1.9,325,180 1.9,4.1,1.9,1.9,180,35'],
  D: ['##. #.# #.# #.# ##.', '0,0 1.2,2.4,2.4,2.4,270,360 1.2,3.6,2.4,2.4,0,90 0,6 0,0'],
  E: ['### #.. ##. #.. ###', '3.4,0 0.1,0 0.1,6 3.4,6|0.1,2.9 2.8,2.9'],
  F: ['### #.. ##. #.. #..', '3.4,0 0.1,0 0.1,6|0.1,2.9 2.8,2.9'],
  G: ['### #.. #.# #.# ###', '1.8,1.8,1.8,1.8,325,180 1.8,4.2,1.8,1.8,180,0 3.6,3.3 2,3.3'],
  H: ['#.# #.# ### #.# #.#', '0,0 0,6|3.6,0 3.6,6|0,3 3.6,3'],
  I: ['# # # # #', '0.1,0 0.1,6'],
  J: ['..# ..# ..# #.# ###', '3.4,0 1.75,4.3,1.65,1.7,0,170'],
  K: ['#.# #.# ##. #.# #.#', '0,0 0,6|3.4,0 0,3.7|1.2,2.5 3.6,6'],
  L: ['#.. #.. #.. #.. ###', '0.1,0 0.1,6 3.4,6'],
  M: ['#...# ##.## #.#.# #...# #...#', '0.3,6 0.3,0 3.3,4.2 6.3,0 6.3,6'],
  N: ['#..# ##.# #.## #..# #..#', '0.3,6 0.3,0 4.8,6 4.8,0'],
  O: ['### #.# #.# #.# ###', '1.8,1.8,1.8,1.8,180,360 1.8,4.2,1.8,1.8,0,180 0,1.8'],
  P: ['### #.# ### #.. #..', '0,6 0,0 1.8,1.75,1.75,1.75,270,450 0,3.5'],
  Q: ['###. #.#. #.#. #.#. ####', '2.3,2,2,2,180,360 2.3,4,2,2,0,180 0.3,2|2.9,4.3 4.8,6.1'],
  R: ['##. #.# ##. #.# #.#', '0,6 0,0 1.8,1.65,1.65,1.65,270,450 0,3.3|1.7,3.3 3.6,6'],
  S: ['### #.. ### ..# ###', '1.8,1.45,1.65,1.45,335,90 1.8,4.45,1.75,1.55,270,515'],
  T: ['### .#. .#. .#. .#.', '0,0 3.6,0|1.8,0 1.8,6'],
  U: ['#.# #.# #.# #.# ###', '0,0 1.8,4.2,1.8,1.8,180,0 3.6,0'],
  V: ['#.# #.# #.# #.# .#.', '0,0 1.8,6 3.6,0'],
  W: ['#...# #...# #.#.# ##.## #...#', '0,0 1.6,6 3.3,1.2 5,6 6.6,0'],
  X: ['#.# #.# .#. #.# #.#', '0,0 3.6,6|3.6,0 0,6'],
  Y: ['#.# #.# ### .#. .#.', '0,0 1.8,3.2 3.6,0|1.8,3.2 1.8,6'],
  Z: ['### ..# .#. #.. ###', '0.1,0 3.5,0 0.1,6 3.5,6'],
  ' ': ['. . . . .', ''],
  '.': ['. . . . #', '0.1,6 0.1,6'],
  ',': ['. . . # #', '0.3,5.4 -0.1,6.2'],
  ':': ['. # . # .', '0.1,1.9 0.1,1.9|0.1,4.6 0.1,4.6'],
  '!': ['# # # . #', '0.1,0 0.1,3.8|0.1,6 0.1,6'],
  '¡': ['# . # # #', '0.1,0 0.1,0|0.1,2.2 0.1,6'],
  '-': ['.. .. ## .. ..', '0.1,3.2 2,3.2'],
  '+': ['... .#. ### .#. ...', '0.2,3 3.4,3|1.8,1.4 1.8,4.6'],
  '×': ['... #.# .#. #.# ...', '0.4,1.7 3.2,4.5|3.2,1.7 0.4,4.5'],
  '/': ['..# ..# .#. #.. #..', '3,0 0.6,6'],
};

const ACCENTS: Readonly<
  Record<string, readonly [dots: (width: number) => string, strokes: (middle: number) => string]>
> = {
  '\u0301': [(width) => '#'.padStart(width, '.'), (middle) => `${middle - 0.2},-1.5 ${middle + 0.8},-2.1`],
  '\u0303': [
    (width) => '#'.repeat(width),
    (middle) => `${middle - 1.4},-1.6 ${middle - 0.5},-2 ${middle + 0.5},-1.6 ${middle + 1.4},-2`,
  ],
};

/** A letter of so many dots is this wide on the strokes' grid. */
export const gridWidth = (dots: number): number => (dots === 1 ? 0.2 : 3.6 + 1.5 * (dots - 3));

/** A letter's height and its strokes' thickness, on their grid. */
export const GRID_HEIGHT = 6;
export const STROKE = 1.16;

const ARC_STEP_DEGREES = 12;

const parsed = new Map<string, Letter>();

/** Undefined for a character that has no big form. Small letters become capitals. */
export function letterOf(character: string): Letter | undefined {
  if (parsed.has(character)) return parsed.get(character);
  const [base = '', mark] = character.toUpperCase().normalize('NFD');
  const [dots, strokes] = LETTERS[base] ?? [];
  const accent = mark === undefined ? undefined : ACCENTS[mark];
  if (dots === undefined || (mark !== undefined && !accent)) return undefined;
  const rows = dots.split(' ');
  const width = (rows[0] as string).length;
  const lines = [strokes, accent?.[1](gridWidth(width) / 2)].join('|').split('|').filter(Boolean);
  const letter = {
    dots: rows,
    accent: accent?.[0](width),
    get strokes() {
      return lines.map((line) => line.split(' ').flatMap(pointsOf));
    },
  };
  parsed.set(character, letter);
  return letter;
}

function pointsOf(step: string): Point[] {
  const [x = 0, y = 0, across, down = 0, from = 0, to = 0] = step.split(',').map(Number);
  if (across === undefined) return [{ x, y }];
  const count = Math.ceil(Math.abs(to - from) / ARC_STEP_DEGREES);
  return range(0, count).map((index) => {
    const angle = ((from + ((to - from) * index) / count) * Math.PI) / 180;
    return { x: x + across * Math.cos(angle), y: y + down * Math.sin(angle) };
  });
}

/** The distance from a point to the middle of the nearest stroke, on the strokes' grid. */
export function toStrokes(strokes: Letter['strokes'], x: number, y: number): number {
  let nearest = Number.POSITIVE_INFINITY;
  for (const points of strokes) {
    for (let index = 1; index < points.length; index++) {
      const from = points[index - 1] as Point;
      const to = points[index] as Point;
      nearest = Math.min(nearest, toSegment(x - from.x, y - from.y, to.x - from.x, to.y - from.y));
    }
  }
  return nearest;
}

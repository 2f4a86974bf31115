// Turns a terminal's cells into shapes. Blocks, lines and symbols are drawn, so that only letters need a font.
import { blueOf, greenOf, type Rgb, redOf, rgbFrom } from '../../src/terminal/colours.js';
import type { Emulator } from '../../test/support/pty-emulator.js';
import { BLOCKS, type Eighths, LINES, SHADES, SHAPES } from './glyphs.js';

export const CELL = { width: 10, height: 20 };

const DEFAULT_INK = 0xffffff;
const DEFAULT_PAPER = 0x000000;

interface Placed {
  readonly x: number;
  readonly y: number;
  readonly colour: string;
}

export type Mark = Placed &
  (
    | { readonly kind: 'block'; readonly width: number; readonly height: number }
    | { readonly kind: 'line' | 'shape'; readonly path: string }
    | { readonly kind: 'text'; readonly text: string; readonly bold: boolean }
  );

/** `ink` laid over `paper`, as a CSS colour. */
function blend(ink: Rgb, paper: Rgb | undefined, share: number): string {
  if (paper === undefined)
    return (
      blend(ink, ink, 1) +
      (share < 1
        ? Math.round(255 * share)
            .toString(16)
            .padStart(2, '0')
        : '')
    );
  const mixed = (channelOf: (rgb: Rgb) => number): number =>
    share * channelOf(ink) + (1 - share) * channelOf(paper);
  return `#${rgbFrom(mixed(redOf), mixed(greenOf), mixed(blueOf)).toString(16).padStart(6, '0')}`;
}

/** A cell with no background of its own, as it is over sprites, has none drawn. */
function marksOfCell(screen: Emulator, column: number, row: number): Mark[] {
  const { character, bold, inverse } = screen.cell(column, row);
  const { fg = DEFAULT_INK, bg } = screen.coloursAt(column, row);
  const [ink, paper] = inverse ? [bg ?? DEFAULT_PAPER, fg] : [fg, bg];
  const tint = (share: number): string => blend(ink, paper, share);
  const [x, y] = [column * CELL.width, row * CELL.height];
  const shade = SHADES[character];
  const block = (share: number, [left, top, across, down]: Eighths): Mark => ({
    kind: 'block',
    x: x + (left * CELL.width) / 8,
    y: y + (top * CELL.height) / 8,
    width: (across * CELL.width) / 8,
    height: (down * CELL.height) / 8,
    colour: tint(share),
  });
  const parts = BLOCKS.get(character);
  const blocks = (parts ?? [{ isInked: false, area: [0, 0, 8, 8] as const }])
    .filter(({ isInked }) => isInked || shade || paper !== undefined)
    .map(({ isInked, area }) => block(shade ?? Number(isInked), area));
  if (parts || shade || character === ' ') return blocks;
  const placed = { x, y, colour: tint(1) };
  const [line, shape] = [LINES[character], SHAPES[character]];
  if (line) return [...blocks, { kind: 'line', path: line, ...placed }];
  if (shape) return [...blocks, { kind: 'shape', path: shape, ...placed }];
  return [...blocks, { kind: 'text', text: character, bold, ...placed }];
}

export function marksOf(screen: Emulator, columns: number, rows: number): Mark[] {
  return Array.from({ length: columns * rows }, (_, index) =>
    marksOfCell(screen, index % columns, Math.floor(index / columns)),
  ).flat();
}

/** Joins neighbours of one colour: letters into words, and blocks across and then down. */
export function joinMarks(marks: readonly Mark[]): Mark[] {
  const across = joinRuns(
    marks.toSorted((a, b) => a.y - b.y || a.x - b.x),
    (a, b) => {
      if (a.y !== b.y) return undefined;
      if (a.kind === 'block' && b.kind === 'block' && a.height === b.height && a.x + a.width === b.x)
        return { ...a, width: a.width + b.width };
      if (
        a.kind === 'text' &&
        b.kind === 'text' &&
        a.bold === b.bold &&
        a.x + a.text.length * CELL.width === b.x
      )
        return { ...a, text: a.text + b.text };
      return undefined;
    },
  );
  return joinRuns(
    across.toSorted((a, b) => a.x - b.x || a.y - b.y),
    (a, b) =>
      a.kind === 'block' && b.kind === 'block' && a.x === b.x && a.width === b.width && a.y + a.height === b.y
        ? { ...a, height: a.height + b.height }
        : undefined,
  );
}

function joinRuns(marks: readonly Mark[], join: (a: Mark, b: Mark) => Mark | undefined): Mark[] {
  const joined: Mark[] = [];
  for (const mark of marks) {
    const last = joined.at(-1);
    const both = last?.colour === mark.colour ? join(last, mark) : undefined;
    if (both) joined[joined.length - 1] = both;
    else joined.push(mark);
  }
  return joined;
}

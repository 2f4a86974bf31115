// Turns a terminal's cells into shapes. Blocks, lines and symbols are drawn, so that only letters need a font.
import type { CellLook, Emulator } from '../../test/support/pty-emulator.js';
import { blend, rgbOf } from './palette.js';

export const CELL = { width: 10, height: 20 };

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

/** Indexed by the quarters that are inked: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
const SHADES: Record<string, number> = { '░': 0.25, '▒': 0.5, '▓': 0.75 };

/** Paths from a cell's top left corner. */
const LINES: Record<string, string> = {
  '─': 'm0 10h10',
  '│': 'm5 0v20',
  '╭': 'm10 10q-5 0-5 5v5',
  '╮': 'm0 10q5 0 5 5v5',
  '╰': 'm10 10q-5 0-5-5v-5',
  '╯': 'm0 10q5 0 5-5v-5',
  '○': 'm1 10a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  '✓': 'm1 11l3 4l5-9',
};
const SHAPES: Record<string, string> = {
  '·': 'm4 9h2v2h-2z',
  '●': 'm.5 10a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0',
  '▲': 'm5 5l5 10h-10z',
  '▼': 'm5 15l5-10h-10z',
  '◄': 'm0 10l10-5v10z',
  '►': 'm10 10l-10-5v10z',
};

function marksOfCell({ character, fg, bg, bold, inverse }: CellLook, x: number, y: number): Mark[] {
  const [ink, paper] = inverse ? [fg ?? bg, bg].reverse() : [fg ?? bg, bg];
  const tint = (share: number): string => blend(rgbOf(ink), rgbOf(paper), share);
  const [width, height] = [CELL.width / 2, CELL.height / 2];
  const inked = Math.max(0, QUADRANTS.indexOf(character));
  const blocks = [0, 1, 2, 3].map(
    (quarter): Mark => ({
      kind: 'block',
      x: x + (quarter % 2) * width,
      y: y + (quarter >> 1) * height,
      width,
      height,
      colour: tint(SHADES[character] ?? (inked >> quarter) & 1),
    }),
  );
  if (QUADRANTS.includes(character) || SHADES[character]) return blocks;
  const placed = { x, y, colour: tint(1) };
  const [line, shape] = [LINES[character], SHAPES[character]];
  if (line) return [...blocks, { kind: 'line', path: line, ...placed }];
  if (shape) return [...blocks, { kind: 'shape', path: shape, ...placed }];
  return [...blocks, { kind: 'text', text: character, bold, ...placed }];
}

export function marksOf(screen: Emulator, columns: number, rows: number): Mark[] {
  return Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return marksOfCell(screen.cell(column, row), column * CELL.width, row * CELL.height);
  }).flat();
}

/** Joins neighbours of one colour: letters into words, and blocks across and then down. */
export function joinMarks(marks: readonly Mark[]): Mark[] {
  const across = joinRuns(
    marks.toSorted((a, b) => a.y - b.y || a.x - b.x),
    (a, b) => {
      if (a.y !== b.y) return undefined;
      if (a.kind === 'block' && b.kind === 'block' && a.x + a.width === b.x)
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

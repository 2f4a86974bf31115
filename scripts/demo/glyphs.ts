// The glyphs that are drawn, and not left to a font.

/** Left, top, width and height, in eighths of a cell. */
export type Eighths = readonly [number, number, number, number];

interface Part {
  readonly isInked: boolean;
  readonly area: Eighths;
}

/** Indexed by the quarters that are inked: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

function quarters(inked: number): Part[] {
  return [0, 1, 2, 3].map((quarter) => ({
    isInked: ((inked >> quarter) & 1) === 1,
    area: [4 * (quarter % 2), 4 * (quarter >> 1), 4, 4],
  }));
}

const upperAndLower = (upper: number, isUpperInked: boolean): Part[] => [
  { isInked: isUpperInked, area: [0, 0, 8, upper] },
  { isInked: !isUpperInked, area: [0, upper, 8, 8 - upper] },
];

const leftAndRight = (left: number, isLeftInked: boolean): Part[] => [
  { isInked: isLeftInked, area: [0, 0, left, 8] },
  { isInked: !isLeftInked, area: [left, 0, 8 - left, 8] },
];

/** The parts of each cover its cell, and do not overlap. A later entry replaces an earlier. */
export const BLOCKS = new Map<string, readonly Part[]>([
  ...[...QUADRANTS].map((glyph, inked) => [glyph, quarters(inked)] as const).slice(1),
  ...[...'▇▆▅▄▃▂▁'].map((glyph, index) => [glyph, upperAndLower(index + 1, false)] as const),
  ...[...'▏▎▍▌▋▊▉'].map((glyph, index) => [glyph, leftAndRight(index + 1, true)] as const),
  ['▔', upperAndLower(1, true)],
  ['▀', upperAndLower(4, true)],
  ['▐', leftAndRight(4, false)],
  ['▕', leftAndRight(7, false)],
  ['█', [{ isInked: true, area: [0, 0, 8, 8] }]],
]);

export const SHADES: Record<string, number> = { '░': 0.25, '▒': 0.5, '▓': 0.75 };

/** Paths from the top left corner of a cell of 10 by 20. */
export const LINES: Record<string, string> = {
  '─': 'm0 10h10',
  '│': 'm5 0v20',
  '┌': 'm10 10h-5v10',
  '┐': 'm0 10h5v10',
  '└': 'm10 10h-5v-10',
  '┘': 'm0 10h5v-10',
  '├': 'm5 0v20m0-10h5',
  '┤': 'm5 0v20m0-10h-5',
  '┬': 'm0 10h10m-5 0v10',
  '┴': 'm0 10h10m-5 0v-10',
  '┼': 'm0 10h10m-5-10v20',
  '═': 'm0 8h10m0 4h-10',
  '║': 'm3 0v20m4 0v-20',
  '╔': 'm10 8h-7v12m4 0v-8h3',
  '╗': 'm0 8h7v12m-4 0v-8h-3',
  '╚': 'm10 12h-7v-12m4 0v8h3',
  '╝': 'm0 12h7v-12m-4 0v8h-3',
  '╭': 'm10 10q-5 0-5 5v5',
  '╮': 'm0 10q5 0 5 5v5',
  '╰': 'm10 10q-5 0-5-5v-5',
  '╯': 'm0 10q5 0 5-5v-5',
  '○': 'm1 10a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  '✓': 'm1 11l3 4l5-9',
};

export const SHAPES: Record<string, string> = {
  '━': 'm0 8.5h10v3h-10z',
  '┃': 'm3.5 0h3v20h-3z',
  '·': 'm4 9h2v2h-2z',
  '•': 'm2.5 10a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0',
  '●': 'm.5 10a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0',
  '◆': 'm5 5l5 5l-5 5l-5-5z',
  '★': 'm5 5l1.2 3.7h3.8l-3.1 2.3l1.2 3.7l-3.1-2.3l-3.1 2.3l1.2-3.7l-3.1-2.3h3.8z',
  '▲': 'm5 5l5 10h-10z',
  '▼': 'm5 15l5-10h-10z',
  '◄': 'm0 10l10-5v10z',
  '►': 'm10 10l-10-5v10z',
};

import type { Size } from '../../../ui/draw/geometry.js';
import type { Theme } from '../../../ui/draw/theme.js';
import type { BoardSize } from '../engine/board.js';

/** A disc's diameter, and the distances between discs, all in pixels. A diameter of 0 is one character. */
type Scale = readonly [diameter: number, across: number, down: number, handRows?: 1];

const ROUND_SCALES: readonly Scale[] = [
  [14, 16, 16],
  [12, 14, 14],
  [10, 12, 12],
  [9, 11, 11],
  [8, 10, 10],
  [7, 9, 9],
  [6, 8, 8],
  [6, 8, 7],
  [5, 7, 6],
  [4, 6, 5],
  [4, 5, 5],
  // Under tmux's status line, the disc in hand gives up a row so that the board need not.
  [4, 6, 5, 1],
  [4, 5, 5, 1],
  [3, 7, 4],
  [3, 6, 4],
  [3, 5, 4],
  [3, 4, 4],
];
const LETTER_SCALES: readonly Scale[] = [
  [0, 10, 8],
  [0, 8, 6],
  [0, 7, 4],
  [0, 6, 4],
  [0, 4, 4],
  [0, 4, 2],
  [0, 2, 2],
];

const ANALYSIS_ROWS = 2;

export interface Layout extends Size {
  readonly diameter: number;
  readonly across: number;
  readonly down: number;
  /** From the top, in cells: the disc in hand, the column numbers, the board, and the analysis. */
  readonly numbersRow: number;
  readonly boardRow: number;
  readonly boardRows: number;
  readonly analysisRow: number;
}

/** From large to small. */
export function layoutsOf(board: BoardSize, theme: Theme): Layout[] {
  // Without colour a cell cannot be shared between two discs, so rows must be whole cells.
  const round = ROUND_SCALES.filter(([, , down]) => theme.unicode && (theme.palette || down % 2 === 0));
  return [...round, ...LETTER_SCALES].map((scale) => layoutAt(board, scale, theme));
}

function layoutAt(
  { cols, rows }: BoardSize,
  [diameter, across, down, handRows]: Scale,
  theme: Theme,
): Layout {
  const isSlab = diameter > 0 && theme.palette !== undefined;
  const numbersRow = handRows ?? Math.max(1, Math.ceil(diameter / 2));
  const boardRows = isSlab
    ? Math.ceil((rows * down + Math.max(2, down - diameter)) / 2)
    : (rows * down) / 2 + 1;
  const width =
    cols * across + (diameter > 0 ? Math.max(2, across - diameter) + ((across - diameter) % 2) : 1);
  const analysisRow = numbersRow + 1 + boardRows;
  return {
    diameter,
    across,
    down,
    numbersRow,
    boardRow: numbersRow + 1,
    boardRows,
    analysisRow,
    width,
    height: analysisRow + ANALYSIS_ROWS,
  };
}

/** The left edge of a column's share of the board. Columns count from 1. */
export function columnLeft({ width, across }: Layout, cols: number, column: number): number {
  return ((width - cols * across + 1) >> 1) + (column - 1) * across;
}

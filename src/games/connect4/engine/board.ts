/** 1 is whoever put the first disc on the board. */
export type Player = 1 | 2;

/** Both count from 1, with row 1 at the bottom. */
export type Cell = readonly [column: number, row: number];

export interface BoardSize {
  readonly cols: number;
  readonly rows: number;
}

export interface Board extends BoardSize {
  /** The discs of each column, left to right, each from the bottom up. */
  readonly stacks: readonly (readonly Player[])[];
}

const LINE_LENGTH = 4;

export const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

export function otherPlayer(player: Player): Player {
  return player === 1 ? 2 : 1;
}

export function discAt(board: Board, column: number, row: number): Player | undefined {
  return board.stacks[column - 1]?.[row - 1];
}

/** How many discs a column holds. */
export function columnHeight(board: Board, column: number): number {
  return board.stacks[column - 1]?.length ?? 0;
}

/** The columns that have room for a disc. */
export function openColumns(board: Board): number[] {
  return board.stacks.flatMap((stack, index) => (stack.length < board.rows ? [index + 1] : []));
}

/** The board as strings of `.`, `1` and `2`, top row first. */
export function boardRows(board: Board): string[] {
  return Array.from({ length: board.rows }, (_, fromTop) =>
    board.stacks.map((stack) => stack[board.rows - 1 - fromTop] ?? '.').join(''),
  );
}

/** Every cell of every line of four or more that `player` has with a disc on `cell`, by column and then row. */
export function winningCells(board: Board, cell: Cell, player: Player): Cell[] {
  const [column, row] = cell;
  const others: Cell[] = [];
  for (const [right, up] of DIRECTIONS) {
    let ahead = 1;
    let behind = 1;
    while (discAt(board, column + ahead * right, row + ahead * up) === player) ahead++;
    while (discAt(board, column - behind * right, row - behind * up) === player) behind++;
    if (ahead + behind - 1 < LINE_LENGTH) continue;
    for (let step = 1 - behind; step < ahead; step++) {
      if (step !== 0) others.push([column + step * right, row + step * up]);
    }
  }
  return others.length === 0 ? [] : [cell, ...others].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** Whether `player` has four in a line anywhere. Each column is read as bits, so that all rows are tried at once. */
export function hasLine({ stacks }: Board, player: Player): boolean {
  let a = 0;
  let b = 0;
  let c = 0;
  for (const stack of stacks) {
    // This column, and the three before it.
    let d = 0;
    for (let row = 0; row < stack.length; row++) if (stack[row] === player) d |= 1 << row;
    const upright = d & (d >> 1) & (d >> 2) & (d >> 3);
    const level = a & b & c & d;
    const rising = a & (b >> 1) & (c >> 2) & (d >> 3);
    const falling = (a >> 3) & (b >> 2) & (c >> 1) & d;
    if (upright | level | rising | falling) return true;
    a = b;
    b = c;
    c = d;
  }
  return false;
}

/** The columns in which `player` would complete a line at once. */
export function winningColumns(board: Board, player: Player): number[] {
  return openColumns(board).filter(
    (column) => winningCells(board, [column, columnHeight(board, column) + 1], player).length > 0,
  );
}

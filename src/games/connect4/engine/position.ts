import { fail, ok } from '../../../engine/result.js';
import {
  type Board,
  type BoardSize,
  type Cell,
  columnHeight,
  hasLine,
  otherPlayer,
  type Player,
  winningCells,
} from './board.js';
import type { Connect4Result } from './problem.js';

/** A board and how it came about, whoever is playing. */
export interface Connect4Position extends Board {
  /** Every column played since the board was empty, from 1. */
  readonly moves: readonly number[];
  readonly toMove: Player;
  readonly lastDisc: Cell | null;
  readonly winner: Player | null;
  /** Every cell of every winning line. */
  readonly line: readonly Cell[];
}

export function emptyPosition({ cols, rows }: BoardSize): Connect4Position {
  const stacks = Array.from({ length: cols }, () => []);
  return { cols, rows, stacks, moves: [], toMove: 1, lastDisc: null, winner: null, line: [] };
}

export function isFinished(position: Connect4Position): boolean {
  return position.winner !== null || position.moves.length === position.cols * position.rows;
}

export function dropDisc(position: Connect4Position, column: number): Connect4Result<Connect4Position> {
  const { cols, rows, toMove } = position;
  if (isFinished(position)) return fail({ code: 'gameOver' });
  if (!Number.isInteger(column) || column < 1 || column > cols) {
    return fail({ code: 'missingColumn', column, cols });
  }
  const lastDisc: Cell = [column, columnHeight(position, column) + 1];
  if (lastDisc[1] > rows) return fail({ code: 'fullColumn', column });
  const line = winningCells(position, lastDisc, toMove);
  return ok({
    cols,
    rows,
    stacks: position.stacks.with(column - 1, [...(position.stacks[column - 1] ?? []), toMove]),
    moves: [...position.moves, column],
    toMove: otherPlayer(toMove),
    lastDisc,
    winner: line.length > 0 ? toMove : null,
    line,
  });
}

/** Plays `columns` on an empty board. It stops at the first one refused, and names it. */
export function positionAfter(size: BoardSize, columns: readonly number[]): Connect4Result<Connect4Position> {
  const quiet = quietPosition(size, columns);
  if (quiet) return ok(quiet);
  let position = emptyPosition(size);
  for (const [index, column] of columns.entries()) {
    const dropped = dropDisc(position, column);
    if (!dropped.ok) {
      return fail({ code: 'refusedMove', number: index + 1, text: String(column), cause: dropped.problem });
    }
    position = dropped.value;
  }
  return ok(position);
}

/** The position after `columns`, unless one of them wins or is refused. It makes no board on the way. */
function quietPosition({ cols, rows }: BoardSize, columns: readonly number[]): Connect4Position | undefined {
  const stacks: Player[][] = [];
  while (stacks.length < cols) stacks.push([]);
  let toMove: Player = 1;
  for (const column of columns) {
    const stack = Number.isInteger(column) && stacks[column - 1];
    if (!stack || stack.length === rows) return undefined;
    stack.push(toMove);
    toMove = otherPlayer(toMove);
  }
  const board = { cols, rows, stacks };
  if (hasLine(board, 1) || hasLine(board, 2)) return undefined;
  const last = columns.at(-1);
  const lastDisc: Cell | null = last ? [last, columnHeight(board, last)] : null;
  return { cols, rows, stacks, moves: [...columns], toMove, lastDisc, winner: null, line: [] };
}

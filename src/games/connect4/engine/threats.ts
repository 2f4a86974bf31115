// What can be read off a board of any size with no search.

import { range } from '../../../engine/numbers.js';
import { unwrap } from '../../../engine/result.js';
import {
  type Board,
  type Cell,
  columnHeight,
  openColumns,
  type Player,
  winningCells,
  winningColumns,
} from './board.js';
import { type Connect4Position, dropDisc, isFinished } from './position.js';

/** An empty cell that would complete a line. */
export interface Threat {
  readonly cell: Cell;
  readonly player: Player;
  /** Every cell of the line, this one too. */
  readonly line: readonly Cell[];
}

/** The position after a column that is known to be open. */
export function after(position: Connect4Position, column: number): Connect4Position {
  return unwrap(dropDisc(position, column));
}

/** Where a disc dropped in this column comes to rest. */
export function landing(board: Board, column: number): Cell {
  return [column, columnHeight(board, column) + 1];
}

/** In half columns. */
export function offCentre({ cols }: Board, column: number): number {
  return Math.abs(2 * column - cols - 1);
}

/** The open columns, the middle ones first. */
export function columnsFromCentre(board: Board): number[] {
  return openColumns(board).sort((a, b) => offCentre(board, a) - offCentre(board, b));
}

function threatAt(board: Board, cell: Cell, player: Player): Threat[] {
  const line = cell[1] <= board.rows ? winningCells(board, cell, player) : [];
  return line.length > 0 ? [{ cell, player, line }] : [];
}

/** All of a player's, by column and then row, whether or not a disc can reach them yet. */
export function threatsOf(board: Board, player: Player): Threat[] {
  return openColumns(board).flatMap((column) =>
    range(columnHeight(board, column) + 1, board.rows).flatMap((row) =>
      threatAt(board, [column, row], player),
    ),
  );
}

/** Those that the next disc can reach. */
export function openThreats(board: Board, player: Player): Threat[] {
  return openColumns(board).flatMap((column) => threatAt(board, landing(board, column), player));
}

/** Whether the other side can make four straight after this column. */
export function losesAtOnce(position: Connect4Position, column: number): boolean {
  const next = after(position, column);
  return !isFinished(next) && winningColumns(next, next.toMove).length > 0;
}

/** A player's wins, if they cannot all be stopped: side by side, or one on top of the other. */
export function forkOf(board: Board, player: Player): Threat[] {
  const open = openThreats(board, player);
  const [first] = open;
  if (!first || open.length > 1) return open;
  const above = threatAt(board, [first.cell[0], first.cell[1] + 1], player);
  return above.length > 0 ? [first, ...above] : [];
}

/** The fork that a column makes, unless the other side can make four first. */
export function forkBy(position: Connect4Position, column: number): Threat[] {
  const next = after(position, column);
  return isFinished(next) || losesAtOnce(position, column) ? [] : forkOf(next, position.toMove);
}

/** A column in which the side to move has a fork. */
export function forkingColumn(position: Connect4Position): number | undefined {
  if (isFinished(position)) return undefined;
  return columnsFromCentre(position).find((column) => forkBy(position, column).length > 0);
}

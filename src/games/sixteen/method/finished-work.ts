import { areHome, placeOfTile, type ReadonlyBoard, sizeOf } from '../engine/board.js';
import { boardAfter, type SixteenMove, slideOf, stepsOf } from '../engine/move.js';

/** Finished tiles that are not back after so many moves were not just away for a sequence. */
export const MOST_MOVES_AWAY = 8;

/** Whether no one line brings all these tiles home. The method never leaves finished tiles so. */
export function isScattered(board: ReadonlyBoard, finished: readonly number[]): boolean {
  const cells = board.flat();
  const stray = finished.find((tile) => cells[tile - 1] !== tile);
  if (stray === undefined) return false;
  const { cols } = sizeOf(board);
  const { row, col } = placeOfTile(board, stray);
  const home = { row: Math.floor((stray - 1) / cols), col: (stray - 1) % cols };
  const wayHome = stepsOf(
    row === home.row
      ? { axis: 'row', line: row, offset: home.col - col }
      : { axis: 'column', line: col, offset: home.row - row },
  );
  return !areHome(boardAfter(board, wayHome), finished);
}

/** The first of these tiles on the line that a move turns. A move that scatters them always has one. */
export function carriedOff(
  board: ReadonlyBoard,
  move: SixteenMove,
  finished: readonly number[],
): number | undefined {
  const side = slideOf(move).axis === 'row' ? 'row' : 'col';
  return finished.find((tile) => placeOfTile(board, tile)[side] === move.line);
}

import { wrapAround } from '../../../engine/numbers.js';
import type { Place, Size } from '../engine/board.js';
import type { Direction, SixteenMove } from '../engine/move.js';

export const STEPS: Readonly<Record<Direction, Place>> = {
  left: { row: 0, col: -1 },
  right: { row: 0, col: 1 },
  up: { row: -1, col: 0 },
  down: { row: 1, col: 0 },
};

export function stepFrom({ row, col }: Place, direction: Direction, { rows, cols }: Size): Place {
  const step = STEPS[direction];
  return { row: wrapAround(row + step.row, rows), col: wrapAround(col + step.col, cols) };
}

/** The rotation that takes the tile at a place one step in a direction. */
export function moveThrough(place: Place, direction: Direction): SixteenMove {
  return { direction, line: STEPS[direction].row === 0 ? place.row : place.col };
}

export function isOnLine(place: Place, move: SixteenMove): boolean {
  return moveThrough(place, move.direction).line === move.line;
}

/** The next step on the way from one place to another, along the longer side first. */
export function directionTowards(from: Place, to: Place): Direction | undefined {
  const [down, right] = [to.row - from.row, to.col - from.col];
  if (down === 0 && right === 0) return undefined;
  if (Math.abs(right) >= Math.abs(down)) return right < 0 ? 'left' : 'right';
  return down < 0 ? 'up' : 'down';
}

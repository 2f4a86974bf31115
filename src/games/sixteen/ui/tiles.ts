import { type ReadonlyBoard, sizeOf } from '../engine/board.js';
import type { Direction, SixteenMove } from '../engine/move.js';
import { isOnLine, type Place, STEPS } from './cursor.js';

export const ARROWS: Readonly<Record<Direction, string>> = { left: '◄', right: '►', up: '▲', down: '▼' };

/** A tile where the eye sees it: between two places while its line slides. */
export interface Tile extends Place {
  readonly number: number;
  /** Where it belongs, as fractions across and down the board. */
  readonly home: readonly [across: number, down: number];
  readonly isInPlace: boolean;
  /** The way that the hint would move it. */
  readonly hint: Direction | undefined;
  readonly cursor: 'over' | 'holding' | undefined;
}

/** The last move, and the share of its step that the eye has still to see. */
export interface Glide {
  readonly move: SixteenMove;
  readonly remaining: number;
}

export interface TileMarks {
  readonly cursor: Place | undefined;
  readonly isHolding: boolean;
  readonly hint: SixteenMove | undefined;
  readonly glide: Glide | undefined;
}

/** The tile that goes round the edge is listed twice, leaving and entering. */
export function tilesOf(board: ReadonlyBoard, { cursor, isHolding, hint, glide }: TileMarks): Tile[] {
  const { rows, cols } = sizeOf(board);
  return board.flatMap((line, row) =>
    line.flatMap((number, col): Tile[] => {
      const isUnderCursor = cursor?.row === row && cursor.col === col;
      const tile: Tile = {
        row,
        col,
        number,
        home: [((number - 1) % cols) / (cols - 1), Math.floor((number - 1) / cols) / (rows - 1)],
        isInPlace: number === row * cols + col + 1,
        hint: hint && isOnLine({ row, col }, hint) ? hint.direction : undefined,
        cursor: isUnderCursor ? (isHolding ? 'holding' : 'over') : undefined,
      };
      if (!glide || !isOnLine(tile, glide.move)) return [tile];
      const step = STEPS[glide.move.direction];
      const sliding = {
        ...tile,
        row: row - step.row * glide.remaining,
        col: col - step.col * glide.remaining,
      };
      const isEntering =
        sliding.row < 0 || sliding.col < 0 || sliding.row > rows - 1 || sliding.col > cols - 1;
      return isEntering
        ? [sliding, { ...sliding, row: sliding.row + step.row * rows, col: sliding.col + step.col * cols }]
        : [sliding];
    }),
  );
}

/** A tile's number, with the hint's arrows or the marks of being held where there is room. */
export function labelOf({ number, hint, cursor }: Tile, room: number): string {
  const arrow = hint && ARROWS[hint];
  const marked = arrow
    ? [`${arrow} ${number} ${arrow}`, `${arrow}${number}${arrow}`, `${arrow}${number}`]
    : [];
  const held = cursor === 'holding' ? [`‹${number}›`] : [];
  return [...marked, ...held].find((label) => label.length <= room) ?? String(number);
}

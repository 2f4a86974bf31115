import { cellsFit, isValidPosition, type ReadonlyBoard } from './board.js';
import { type Kick, type Kicks, kicksFor } from './kicks.js';
import { moved, type Piece, type Rotation, shapeCells } from './piece.js';

export type Spin = 'none' | 'mini' | 'full';

/** Quarter turns clockwise. */
export const TURNS = { cw: 1, '180': 2, ccw: 3 } as const;

/** The kick test, counted from 1, that makes any T-spin a full one. */
export const FULL_SPIN_KICK = 5;

/** The corners of a T's box, clockwise from the top left: rotation `r` points between corners `r` and `r + 1`. */
const CORNERS = [
  [0, 0],
  [2, 0],
  [2, 2],
  [0, 2],
] as const;

interface Turned {
  readonly piece: Piece;
  /** Which kick test fitted, from 1. */
  readonly kick: number;
}

export function turned(
  board: ReadonlyBoard,
  piece: Piece,
  quarters: number,
  kicks: Kicks,
): Turned | undefined {
  const rotation = ((piece.rotation + quarters) % 4) as Rotation;
  const tests = kicksFor(kicks, piece.shape, piece.rotation, rotation);
  for (let index = 0; index < tests.length; index++) {
    const test = tests[index] as Kick;
    // Negating 0 would give -0, which turns every coordinate into a float and slows all that follows.
    const kicked = moved(piece, test[0], 0 - test[1], rotation);
    if (isValidPosition(board, kicked)) return { piece: kicked, kick: index + 1 };
  }
  return undefined;
}

/** The piece after as many steps as fit, up to `limit`. It is the same object if none does. */
export function slid(
  board: ReadonlyBoard,
  piece: Piece,
  dx: number,
  dy: number,
  limit: number = Infinity,
): Piece {
  const cells = shapeCells(piece.shape, piece.rotation);
  let { x, y } = piece;
  for (let steps = 0; steps < limit && cellsFit(board, cells, x + dx, y + dy); steps++) {
    x += dx;
    y += dy;
  }
  return x === piece.x && y === piece.y ? piece : moved(piece, x - piece.x, y - piece.y);
}

/** Where the piece would land. */
export function ghostOf(board: ReadonlyBoard, piece: Piece): Piece {
  return slid(board, piece, 0, 1);
}

/** `kick` is the test that fitted if the last thing to move the piece was a turn, and otherwise 0. */
export function spinOf(board: ReadonlyBoard, piece: Piece, kick: number): Spin {
  if (piece.shape !== 'T' || kick === 0) return 'none';
  const filled = CORNERS.map(([x, y]) => board[piece.y + y]?.[piece.x + x] !== '.');
  if (filled.filter(Boolean).length < 3) return 'none';
  const isFrontFilled = filled[piece.rotation] && filled[(piece.rotation + 1) % 4];
  return isFrontFilled || kick === FULL_SPIN_KICK ? 'full' : 'mini';
}

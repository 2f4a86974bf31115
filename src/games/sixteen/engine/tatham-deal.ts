import { createBoard, type Size } from './board.js';
import { MAX_USEFUL_SHUFFLE } from './deal.js';
import { applyMove, reverseMoves } from './move.js';
import { formatSolution, type SixteenOptions } from './options.js';
import { drawRotations } from './shuffle.js';
import { tathamRandom } from './tatham-random.js';
import { hasOnlyEvenMoves, isOddPermutation } from './tiles.js';

/** Adds to `options` the tiles that Simon Tatham's Sixteen deals for `seed`. */
export function dealAsTatham(options: SixteenOptions, seed: string): SixteenOptions {
  const drawBelow = tathamRandom(seed);
  if (options.shuffle === undefined) return { ...options, tiles: drawTiles(options, drawBelow) };
  const board = createBoard(options.rows, options.cols);
  const moves = drawRotations(options, options.shuffle, drawBelow);
  for (const move of moves) applyMove(board, move);
  const dealt = { ...options, tiles: board.flat() };
  return moves.length > MAX_USEFUL_SHUFFLE
    ? dealt
    : { ...dealt, solution: formatSolution(reverseMoves(moves)) };
}

function drawTiles(size: Size, drawBelow: (limit: number) => number): number[] {
  const unused = createBoard(size.rows, size.cols).flat();
  const undrawn = hasOnlyEvenMoves(size) ? 2 : 1;
  const drawn: number[] = [];
  while (unused.length > undrawn) drawn.push(...unused.splice(drawBelow(unused.length), 1));
  // The last two tiles go in whichever order makes the board solvable.
  if (isOddPermutation([...drawn, ...unused])) unused.reverse();
  return [...drawn, ...unused];
}

import { below, createRandom } from '../../../engine/random.js';
import { type Board, boardOfTiles, createBoard, isSorted } from './board.js';
import { reverseMoves, type SixteenMove } from './move.js';
import { parseSolution, type SixteenOptions } from './options.js';
import { drawRotations, shuffleBoard } from './shuffle.js';

/** A solver beats any longer shuffle, even on 9 by 9, so its moves are not worth keeping. */
export const MAX_USEFUL_SHUFFLE = 400;

export function dealBoard(options: SixteenOptions, seed: string): Board {
  return options.tiles ? boardOfTiles(options.tiles, options.cols) : shuffleUntilMixed(options, seed).board;
}

/** The short shuffle that made a game's first board, taken back: a candidate plan for the solver. */
export function knownSolution(options: SixteenOptions, seed: string): SixteenMove[] | undefined {
  if (options.solution) return parseSolution(options.solution);
  if (options.tiles || !options.shuffle || options.shuffle > MAX_USEFUL_SHUFFLE) return undefined;
  const random = createRandom(shuffleUntilMixed(options, seed).attemptSeed);
  return reverseMoves(drawRotations(options, options.shuffle, (limit) => below(random, limit)));
}

function shuffleUntilMixed(options: SixteenOptions, seed: string): { board: Board; attemptSeed: string } {
  for (let attempt = 0; ; attempt++) {
    const attemptSeed = `${attempt}:${seed}`;
    const board = createBoard(options.rows, options.cols);
    shuffleBoard(board, createRandom(attemptSeed), options.shuffle);
    if (!isSorted(board)) return { board, attemptSeed };
  }
}

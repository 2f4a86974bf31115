import { below, createRandom, type Random } from '../../../engine/random.js';
import { assertSize, type Board, boardOfTiles, createBoard, isSorted, type Size, sizeOf } from './board.js';
import { type Axis, applyMove, lineLength, reverseMoves, type SixteenMove, stepsOf } from './move.js';
import { MAX_SHUFFLE, parseSolution, type SixteenOptions } from './options.js';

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

/** The slowest board, 9 by 9, forgets where its tiles were after about 6 rotations a tile. */
const FULL_MIX_PER_TILE = 30;

/** Mixes a board in place with `moves` random rotations, or by default with enough to mix it fully. */
export function shuffleBoard(board: Board, random: Random, moves?: number): void {
  const size = sizeOf(board);
  assertSize(size);
  // With both sides even every rotation flips the parity, so a fixed count would miss half the boards.
  const count = moves ?? FULL_MIX_PER_TILE * size.rows * size.cols + below(random, 2);
  if (!Number.isInteger(count) || count < 0 || count > MAX_SHUFFLE) {
    throw new RangeError(`A shuffle has 0 to ${MAX_SHUFFLE} moves, not ${count}.`);
  }
  for (const move of drawRotations(size, count, (limit) => below(random, limit))) applyMove(board, move);
}

/** A fair generator has at most 9 draws in 11 refused, so this many in a row means that it is stuck. */
const MAX_REFUSED_DRAWS = 1000;

/**
 * Random rotations, none of which takes back a recent one or sends a line the long way round.
 * The order of the draws is Simon Tatham's, so that his seeds give his boards.
 */
export function drawRotations(
  size: Size,
  count: number,
  drawBelow: (limit: number) => number,
): SixteenMove[] {
  const moves: SixteenMove[] = [];
  const netOffsets = new Map<number, number>();
  let lastAxis: Axis | undefined;
  let refused = 0;
  while (moves.length < count) {
    if (refused++ > MAX_REFUSED_DRAWS) throw new RangeError('random must give numbers that vary.');
    const choice = drawBelow(size.cols + size.rows);
    const axis = choice < size.cols ? 'column' : 'row';
    const line = axis === 'column' ? choice : choice - size.cols;
    const offset = drawBelow(2) === 0 ? 1 : -1;
    if (axis !== lastAxis) netOffsets.clear();
    const before = netOffsets.get(line) ?? 0;
    const distance = Math.abs(before + offset);
    if (distance < Math.abs(before) || 2 * distance > lineLength(size, axis)) continue;
    netOffsets.set(line, before + offset);
    lastAxis = axis;
    refused = 0;
    moves.push(...stepsOf({ axis, line, offset }));
  }
  return moves;
}

import { createHash } from 'node:crypto';
import { createBoard, type Size } from './board.js';
import { drawRotations, MAX_USEFUL_SHUFFLE } from './deal.js';
import { applyMove, reverseMoves } from './move.js';
import { formatSolution, type SixteenOptions } from './options.js';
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

const DIGEST_BYTES = 20;

/** Three bits more than the limit needs keep redraws rare. */
const SPARE_BITS = 3;

/** The generator of Simon Tatham's puzzles: a function that draws a whole number below its argument. */
function tathamRandom(seed: string): (limit: number) => number {
  const bytes = byteStream(seed);
  const drawBits = (bits: number): number => {
    let value = 0;
    for (let read = 0; read < bits; read += 8) value = value * 256 + bytes.next().value;
    return value % 2 ** bits;
  };
  return (limit) => {
    const bits = 32 - Math.clz32(limit) + SPARE_BITS;
    const share = Math.floor(2 ** bits / limit);
    let value = drawBits(bits);
    while (value >= share * limit) value = drawBits(bits);
    return Math.floor(value / share);
  };
}

function* byteStream(seed: string): Generator<number, never> {
  const counter = sha1(seed);
  const salt = sha1(counter);
  while (true) {
    yield* sha1(Uint8Array.of(...counter, ...salt));
    increment(counter);
  }
}

/** Adds 1 to a little-endian number. */
function increment(counter: Uint8Array): void {
  for (let index = 0; index < DIGEST_BYTES; index++) {
    counter[index] = (counter[index] as number) + 1;
    if (counter[index] !== 0) return;
  }
}

function sha1(data: string | Uint8Array): Uint8Array {
  return createHash('sha1').update(data).digest();
}

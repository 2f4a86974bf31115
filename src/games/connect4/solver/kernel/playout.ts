// Random games, for judging a position that is too early to solve.
import {
  cellCount,
  completingCells,
  count,
  lowestCell,
  playableCells,
  safeMoves,
  threatsOf,
  withoutLowest,
} from './bitboard';

// A linear congruential generator, of which only the top bits are used.
// biome-ignore lint/correctness/noPrecisionLoss: AssemblyScript has 64-bit integers.
const MULTIPLIER: u64 = 6364136223846793005;

let randomState: u64 = 0;

export function seedPlayouts(seed: u32): void {
  randomState = seed;
}

/** Plays to the end at random, but never missing a win or a loss in one. The side to move gets 1, 0 or -1. */
export function playOut(mine: u64, filled: u64): i32 {
  let sign = 1;
  let myThreats = completingCells(mine);
  for (let discs = count(filled); discs < cellCount; discs++) {
    if ((myThreats & playableCells(filled)) !== 0) return sign;
    const theirs = mine ^ filled;
    const theirThreats = threatsOf(theirs, filled);
    const moves = safeMoves(filled, theirThreats);
    if (moves === 0) return -sign;
    filled |= randomCell(moves);
    mine = theirs;
    myThreats = theirThreats;
    sign = -sign;
  }
  return 0;
}

function randomCell(cells: u64): u64 {
  randomState = randomState * MULTIPLIER + 1;
  // The top half of the state, as a fraction of 2^32, times the number of cells.
  const skipped = i32(((randomState >> 32) * popcnt(cells)) >> 32);
  for (let index = 0; index < skipped; index++) cells = withoutLowest(cells);
  return lowestCell(cells);
}

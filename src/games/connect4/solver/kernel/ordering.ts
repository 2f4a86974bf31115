// Which move to try first: a rating, and a list of candidates in its order.
// The weights were tuned for the fewest nodes on random 7x6 positions.
import {
  cellsUnder,
  columnCount,
  columnOf,
  count,
  hasOddCellsLeft,
  MAX_COLUMNS,
  playableCells,
  rowOf,
  topParityRows,
  UP,
} from './bitboard';
import { myLists } from './threads';

const THREAT: i32 = 40;
/** A threat on a row that the mover would get if the board filled up column by column. */
const THREAT_ON_OWN_ROW: i32 = 10;
/** A threat right above a playable cell, which closes that column to the opponent. */
const NEAR_THREAT: i32 = 15;
const DISC_ON_OWN_ROW: i32 = 6;
const PER_ROW_UP: i32 = 3;
const PER_HALF_COLUMN_OFF_CENTRE: i32 = -4;

// A candidate is the address of a record: a move, the mover's threats after it, and its rating.
const MOVE_OFFSET: usize = 0;
const THREATS_OFFSET: usize = 8;
const RATING_OFFSET: usize = 16;
export const CANDIDATE_BYTES: usize = 24;
const LIST_BYTES: usize = usize(MAX_COLUMNS) * CANDIDATE_BYTES;

/** `myThreats` are the mover's after the move. */
export function rateMove(move: u64, filled: u64, discs: i32, myThreats: u64, theirThreats: u64): i32 {
  const playable = playableCells(filled | move);
  // The game ends before play gets past a cell that wins for both, and mostly before it gets past one of theirs.
  const usable = myThreats & ~(theirThreats << UP) & cellsUnder((myThreats & theirThreats) << UP);
  const ownRows = hasOddCellsLeft(discs) ? topParityRows : ~topParityRows;
  return (
    THREAT * count(usable) +
    THREAT_ON_OWN_ROW * count(usable & ownRows & ~playable) +
    NEAR_THREAT * count(usable & (playable << UP)) +
    DISC_ON_OWN_ROW * count(move & ownRows) +
    PER_ROW_UP * rowOf(move) +
    PER_HALF_COLUMN_OFF_CENTRE * abs(2 * columnOf(move) + 1 - columnCount)
  );
}

/** Where a list starts. There is one for each number of discs, so a deeper search leaves it alone. */
export function candidateList(discs: i32): usize {
  return myLists + usize(discs) * LIST_BYTES;
}

/** Adds a candidate to a list that is sorted best first, and returns the list's new end. */
export function addCandidate(list: usize, end: usize, move: u64, threats: u64, rating: i32): usize {
  let slot = end;
  while (slot > list && candidateRating(slot - CANDIDATE_BYTES) < rating) {
    const worse = slot - CANDIDATE_BYTES;
    putCandidate(slot, candidateMove(worse), candidateThreats(worse), candidateRating(worse));
    slot = worse;
  }
  putCandidate(slot, move, threats, rating);
  return end + CANDIDATE_BYTES;
}

export function swapWithNext(candidate: usize): void {
  const next = candidate + CANDIDATE_BYTES;
  const move = candidateMove(candidate);
  const threats = candidateThreats(candidate);
  const rating = candidateRating(candidate);
  putCandidate(candidate, candidateMove(next), candidateThreats(next), candidateRating(next));
  putCandidate(next, move, threats, rating);
}

export function candidateMove(candidate: usize): u64 {
  return load<u64>(candidate, MOVE_OFFSET);
}

export function candidateThreats(candidate: usize): u64 {
  return load<u64>(candidate, THREATS_OFFSET);
}

function candidateRating(candidate: usize): i32 {
  return load<i32>(candidate, RATING_OFFSET);
}

function putCandidate(candidate: usize, move: u64, threats: u64, rating: i32): void {
  store<u64>(candidate, move, MOVE_OFFSET);
  store<u64>(candidate, threats, THREATS_OFFSET);
  store<i32>(candidate, rating, RATING_OFFSET);
}

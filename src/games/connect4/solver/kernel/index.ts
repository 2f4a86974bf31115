// The kernel's interface: one position, and questions about its columns, which count from 0 here.
import { columnCells, completingCells, count, playableCells, threatsOf } from './bitboard';
import { rateMove } from './ordering';
import { playOut, seedPlayouts } from './playout';
import { nodes, search } from './search';

export { setBoardSize } from './bitboard';
export { allocateTable, clearTable } from './table';
export { takeSecondRoom } from './threads';

/** The discs of the side to move. */
let mine: u64 = 0;
let filled: u64 = 0;

export function clearBoard(): void {
  mine = 0;
  filled = 0;
}

export function drop(column: i32): void {
  mine ^= filled;
  filled |= moveIn(column);
}

export function nodeCount(): f64 {
  return f64(nodes);
}

export function winsAtOnce(column: i32): bool {
  return (moveIn(column) & completingCells(mine)) !== 0;
}

export function losesAtOnce(column: i32): bool {
  return (playableCells(filled | moveIn(column)) & completingCells(mine ^ filled)) !== 0;
}

export function rateColumn(column: i32): i32 {
  const move = moveIn(column);
  const theirThreats = threatsOf(mine ^ filled, filled);
  // A block comes first even in a lost game, since the opponent may miss the other win.
  if ((move & theirThreats) !== 0) return i32.MAX_VALUE;
  return rateMove(move, filled, count(filled), threatsOf(mine | move, filled | move), theirThreats);
}

/** A bound on the score of a column that neither wins nor loses at once, as `search` gives it. */
export function searchColumn(column: i32, target: i32): i32 {
  const move = moveIn(column);
  const after = filled | move;
  const myThreats = threatsOf(mine | move, after);
  return -search(mine ^ filled, after, count(after), myThreats, 1 - target);
}

/** Wins less losses in random games that go on from a column. */
export function sampleColumn(column: i32, games: i32, seed: u32): i32 {
  seedPlayouts(seed);
  let balance = 0;
  for (let game = 0; game < games; game++) balance -= playOut(mine ^ filled, filled | moveIn(column));
  return balance;
}

function moveIn(column: i32): u64 {
  return playableCells(filled) & columnCells(column);
}

// Two threads can search at once, each with its own kernel, over one memory and so one table. To split the work, each
// says which move it is searching at each depth, and the other puts that move off (the idea of Weill's ABDADA).
import { cellCount } from './bitboard';

/** The first page has a room for each thread: its path, and then its lists of candidates. */
const FIRST_ROOM: usize = 16384;
const ROOM_BYTES: usize = 16384;
const STEP_BYTES: usize = 8;
const PATH_BYTES: usize = 512;

/** With fewer free cells, a search is too short to be worth splitting. */
const LEAST_FREE_CELLS: i32 = 20;

let myPath: usize = FIRST_ROOM;
let otherPath: usize = FIRST_ROOM + ROOM_BYTES;
export let myLists: usize = FIRST_ROOM + PATH_BYTES;

/** For the kernel that joins another's memory. */
export function takeSecondRoom(): void {
  myPath = FIRST_ROOM + ROOM_BYTES;
  otherPath = FIRST_ROOM;
  myLists = myPath + PATH_BYTES;
}

export function isWorthSplitting(discs: i32): bool {
  return cellCount - discs >= LEAST_FREE_CELLS;
}

/** `step` stands for a position and a move in it, or is 0 for none. */
export function announce(discs: i32, step: u64): void {
  store<u64>(myPath + usize(discs) * STEP_BYTES, step);
}

/** The answer may be stale, which changes only the order of the search. */
export function isTaken(discs: i32, step: u64): bool {
  return load<u64>(otherPath + usize(discs) * STEP_BYTES) === step;
}

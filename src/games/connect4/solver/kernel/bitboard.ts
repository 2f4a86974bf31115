// A set of cells is one 64-bit word: a byte a column, the bottom row in its lowest bit.
// No board has over seven rows, so a spare bit tops each column and no shifted line wraps into the next.

export const UP: u64 = 1;
export const RIGHT: u64 = 8;
export const RISING: u64 = RIGHT + UP;
export const FALLING: u64 = RIGHT - UP;

export const MAX_COLUMNS: i32 = 8;

/** The lowest bit of every byte. Multiplying one column's cells by it repeats them in all. */
const EVERY_COLUMN: u64 = u64.MAX_VALUE / 0xff;
const SPARE_ROW: u64 = EVERY_COLUMN << 7;

export let columnCount: i32 = 0;
export let cellCount: i32 = 0;
export let board: u64 = 0;
export let bottomRow: u64 = 0;
/** The top row and every second row below it. */
export let topParityRows: u64 = 0;

export function setBoardSize(columns: i32, rows: i32): void {
  columnCount = columns;
  cellCount = columns * rows;
  bottomRow = EVERY_COLUMN >> (RIGHT * u64(MAX_COLUMNS - columns));
  board = (bottomRow << u64(rows)) - bottomRow;
  topParityRows = board & (bottomRow * (rows % 2 === 0 ? 0b10101010 : 0b01010101));
}

export function columnCells(column: i32): u64 {
  return u64(0xff) << (RIGHT * u64(column));
}

export function columnOf(cell: u64): i32 {
  return i32(ctz(cell) / RIGHT);
}

export function rowOf(cell: u64): i32 {
  return i32(ctz(cell) % RIGHT);
}

export function lowestCell(cells: u64): u64 {
  return cells & (0 - cells);
}

export function withoutLowest(cells: u64): u64 {
  return cells & (cells - 1);
}

export function hasSeveral(cells: u64): bool {
  return withoutLowest(cells) !== 0;
}

export function count(cells: u64): i32 {
  return i32(popcnt(cells));
}

/** The lowest free cell of each column: adding 1 carries up through its discs. */
export function playableCells(filled: u64): u64 {
  return (filled + bottomRow) & board;
}

/** In each column, the cells under the lowest of `cells`, or all of them if it has none. */
export function cellsUnder(cells: u64): u64 {
  // Taking 1 from a column borrows from its lowest cell and sets all below. The spare bit stops the borrow.
  return ((cells | SPARE_ROW) - EVERY_COLUMN) & ~cells & board;
}

export function mirrored(cells: u64): u64 {
  return bswap<u64>(cells) >> (RIGHT * u64(MAX_COLUMNS - columnCount));
}

/** The first cell of each line of four in one direction. */
export function lineStarts(discs: u64, step: u64): u64 {
  const pairs = discs & (discs >> step);
  return pairs & (pairs >> (2 * step));
}

/** The cells, free or not, that would complete a line for `discs`. */
export function completingCells(discs: u64): u64 {
  const onTop = (discs << UP) & (discs << (2 * UP)) & (discs << (3 * UP));
  return (onTop | gaps(discs, RIGHT) | gaps(discs, RISING) | gaps(discs, FALLING)) & board;
}

/** The cells that complete a line in one direction: with two discs on one side, and a third on either. */
function gaps(discs: u64, step: u64): u64 {
  const oneBehind = discs << step;
  const oneAhead = discs >> step;
  const twoBehind = oneBehind & (discs << (2 * step));
  const twoAhead = oneAhead & (discs >> (2 * step));
  const thirdBehind = discs << (3 * step);
  const thirdAhead = discs >> (3 * step);
  return (twoBehind & (oneAhead | thirdBehind)) | (twoAhead & (oneBehind | thirdAhead));
}

/** The free cells that would complete a line for `discs`. */
export function threatsOf(discs: u64, filled: u64): u64 {
  return completingCells(discs) & ~filled;
}

/** The moves that do not let the opponent win at once. */
export function safeMoves(filled: u64, theirThreats: u64): u64 {
  const playable = playableCells(filled);
  const blocks = playable & theirThreats;
  if (hasSeveral(blocks)) return 0;
  const underThreats = theirThreats >> UP;
  return (blocks !== 0 ? blocks : playable) & ~underThreats;
}

export function hasOddCellsLeft(discs: i32): bool {
  return ((cellCount - discs) & 1) !== 0;
}

/** The score of a win whose last disc drops when `discs` are on the board. */
export function winScore(discs: i32): i32 {
  return (cellCount + 1 - discs) >> 1;
}

// A bound without search. If the free cells can be split into pairs, the player who is not to move (the
// follower) can answer every disc with its partner, which fixes who gets each cell to the end of the game.
// A pair is a cell and the one above it, or two cells that are both playable now ("loose" cells).
import {
  board,
  cellsUnder,
  columnCells,
  columnOf,
  count,
  FALLING,
  hasOddCellsLeft,
  lineStarts,
  lowestCell,
  playableCells,
  RIGHT,
  RISING,
  topParityRows,
  UP,
  winScore,
} from './bitboard';

export const NO_BOUND: i32 = 64;

/** The most that the side to move can score against the follower. None of `theirThreats` may be playable. */
export function followUpBound(mine: u64, filled: u64, discs: i32, theirThreats: u64): i32 {
  // The upper cell of each pair, which the follower gets by answering on top of the mover.
  let followed = topParityRows;
  if (hasOddCellsLeft(discs)) {
    // An odd number of cells cannot be paired, unless a column ends early at a threat on the other rows.
    const oddThreats = theirThreats & ~topParityRows;
    if (oddThreats === 0) return NO_BOUND;
    followed ^= columnCells(columnOf(oddThreats)) & board;
  }
  const loose = playableCells(filled) & followed;
  const answers = followed & ~filled & ~loose;
  // Play in a column ends at a threat that falls to the follower.
  const fatal = theirThreats & answers;
  const reachable = cellsUnder(fatal);
  const myCells = mine | (reachable & ~filled & ~followed);
  const theirCells = (mine ^ filled) | answers;

  const bound = boundWithLoose(myCells, theirCells, loose);
  if (bound === NO_BOUND || fatal === 0) return bound;
  // The mover can put off the loss only until the cells under the fatal ones are all that is left.
  const lastResorts = count(fatal & (reachable << UP));
  return -winScore(count(reachable) - lastResorts + 1);
}

/** Two loose cells are a pair, of which the mover picks one. Of any other number, the mover may get them all. */
function boundWithLoose(myCells: u64, theirCells: u64, loose: u64): i32 {
  if (count(loose) !== 2) return boundOfSplit(myCells | loose, theirCells);
  const first = lowestCell(loose);
  const second = loose ^ first;
  const withFirst = boundOfSplit(myCells | first, theirCells | second);
  if (withFirst === NO_BOUND) return NO_BOUND;
  return max(withFirst, boundOfSplit(myCells | second, theirCells | first));
}

/** The mover's best result if the game is played out and each side gets the cells given. */
function boundOfSplit(myCells: u64, theirCells: u64): i32 {
  const theirRows = lineStarts(theirCells, RIGHT);
  const theirRising = lineStarts(theirCells, RISING);
  const theirFalling = lineStarts(theirCells, FALLING);
  // A line that rests on one of the follower's comes too late.
  const myLines =
    lineStarts(myCells, UP) |
    (lineStarts(myCells, RIGHT) & ~(theirRows << UP)) |
    (lineStarts(myCells, RISING) & ~(theirRising << UP)) |
    (lineStarts(myCells, FALLING) & ~(theirFalling << UP));
  if (myLines !== 0) return NO_BOUND;
  return (theirRows | theirRising | theirFalling) !== 0 ? -1 : 0;
}

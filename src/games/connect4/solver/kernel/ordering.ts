// Which move to try first. The weights were tuned for the fewest nodes on random 7x6 positions.
import {
  cellCount,
  cellsUnder,
  columnCount,
  columnOf,
  count,
  playableCells,
  RIGHT,
  topParityRows,
  UP,
} from './bitboard';

const THREAT: i32 = 40;
/** A threat on a row that the mover would get if the board filled up column by column. */
const THREAT_ON_OWN_ROW: i32 = 10;
/** A threat right above a playable cell, which closes that column to the opponent. */
const NEAR_THREAT: i32 = 15;
const DISC_ON_OWN_ROW: i32 = 6;
const PER_ROW_UP: i32 = 3;
const PER_HALF_COLUMN_OFF_CENTRE: i32 = -4;

/** `myThreats` are the mover's after the move. */
export function rateMove(move: u64, filled: u64, discs: i32, myThreats: u64, theirThreats: u64): i32 {
  const playable = playableCells(filled | move);
  // The game ends before play gets past a cell that wins for both, and mostly before it gets past one of theirs.
  const usable = myThreats & ~(theirThreats << UP) & cellsUnder((myThreats & theirThreats) << UP);
  const ownRows = ((cellCount - discs) & 1) !== 0 ? topParityRows : ~topParityRows;
  return (
    THREAT * count(usable) +
    THREAT_ON_OWN_ROW * count(usable & ownRows & ~playable) +
    NEAR_THREAT * count(usable & (playable << UP)) +
    DISC_ON_OWN_ROW * count(move & ownRows) +
    PER_ROW_UP * i32(ctz(move) % RIGHT) +
    PER_HALF_COLUMN_OFF_CENTRE * abs(2 * columnOf(move) + 1 - columnCount)
  );
}

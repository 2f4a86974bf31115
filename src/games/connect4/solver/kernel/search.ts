import { cellCount, completingCells, hasSeveral, lowestCell, safeMoves, winScore } from './bitboard';
import { followUpBound } from './follow-up';
import { poll } from './host';
import { rateMove } from './ordering';
import { findEntry, hashOf, lowerBound, prefetch, saveBounds, upperBound } from './table';

const POLL_INTERVAL: u64 = 4096;

// Each ply has a list of up to eight candidates: a move, the mover's threats after it, and its rating.
const MOVE: usize = 0;
const THREATS: usize = 8;
const RATING: usize = 16;
const CANDIDATE_BYTES: usize = 24;
const LIST_BYTES: usize = 8 * CANDIDATE_BYTES;
const LISTS = memory.data(56 * i32(LIST_BYTES));

export let nodes: u64 = 0;

/**
 * Negamax with a null window. A result of `target` or more is a lower bound on the score, and a smaller one
 * is an upper bound. Threats are the free cells that would complete a line. The side to move has no win in one.
 */
export function search(mine: u64, filled: u64, discs: i32, theirThreats: u64, target: i32): i32 {
  nodes++;
  if (nodes % POLL_INTERVAL === 0) poll();

  const moves = safeMoves(filled, theirThreats);
  if (moves === 0) return -winScore(discs + 1);
  if (discs >= cellCount - 2) return 0;
  let lower = -winScore(discs + 3);
  if (lower >= target) return lower;
  let upper = winScore(discs + 2);
  if (upper < target) return upper;

  const theirs = mine ^ filled;
  if (!hasSeveral(moves)) {
    // A forced move is not worth a visit to the table.
    const threats = completingCells(mine | moves) & ~(filled | moves);
    return -search(theirs, filled | moves, discs + 1, threats, 1 - target);
  }

  upper = min(upper, followUpBound(mine, filled, discs, theirThreats));
  if (upper < target) return upper;

  const hash = hashOf(mine, filled, discs);
  const entry = findEntry(hash);
  lower = max(lower, lowerBound(entry));
  if (lower >= target) return lower;
  upper = min(upper, upperBound(entry));
  if (upper < target) return upper;

  // Memory answers several requests at once in the time that it takes for one.
  for (let left = moves; left !== 0; left &= left - 1)
    prefetch(hashOf(theirs, filled | lowestCell(left), discs + 1));

  const list = LISTS + usize(discs) * LIST_BYTES;
  let end = list;
  let best = lower;
  for (let left = moves; left !== 0; left &= left - 1) {
    const move = lowestCell(left);
    const after = filled | move;
    const threats = completingCells(mine | move) & ~after;
    // Before searching any move, look for one that is already known to be enough.
    const replies = safeMoves(after, threats);
    if (replies === 0) return winScore(discs + 2);
    const reply = findEntry(hashOf(theirs, after, discs + 1));
    let assured = -upperBound(reply);
    if (hasSeveral(replies)) assured = max(assured, -followUpBound(theirs, after, discs + 1, threats));
    if (assured >= target) {
      saveBounds(hash, assured, upper, 1);
      return assured;
    }
    if (-lowerBound(reply) < target) {
      best = max(best, -lowerBound(reply));
      continue;
    }
    insert(list, end, move, threats, rateMove(move, filled, discs, threats, theirThreats));
    end += CANDIDATE_BYTES;
  }
  // No move wins with the next disc.
  upper = min(upper, winScore(discs + 4));
  if (upper < target) return upper;

  const nodesBefore = nodes;
  for (let candidate = list; candidate < end; candidate += CANDIDATE_BYTES) {
    const move = load<u64>(candidate, MOVE);
    const threats = load<u64>(candidate, THREATS);
    const score = -search(theirs, filled | move, discs + 1, threats, 1 - target);
    if (score >= target) {
      saveBounds(hash, score, upper, nodes - nodesBefore);
      return score;
    }
    best = max(best, score);
  }
  saveBounds(hash, lower, best, nodes - nodesBefore);
  return best;
}

/** Adds a candidate to a list that is sorted best first. */
function insert(list: usize, end: usize, move: u64, threats: u64, rating: i32): void {
  let slot = end;
  while (slot > list && load<i32>(slot - CANDIDATE_BYTES, RATING) < rating) {
    const before = slot - CANDIDATE_BYTES;
    put(slot, load<u64>(before, MOVE), load<u64>(before, THREATS), load<i32>(before, RATING));
    slot = before;
  }
  put(slot, move, threats, rating);
}

function put(slot: usize, move: u64, threats: u64, rating: i32): void {
  store<u64>(slot, move, MOVE);
  store<u64>(slot, threats, THREATS);
  store<i32>(slot, rating, RATING);
}

import { cellCount, hasSeveral, lowestCell, safeMoves, threatsOf, winScore, withoutLowest } from './bitboard';
import { followUpBound } from './follow-up';
import { poll } from './host';
import {
  addCandidate,
  CANDIDATE_BYTES,
  candidateList,
  candidateMove,
  candidateThreats,
  rateMove,
  swapWithNext,
} from './ordering';
import { findEntry, hashOf, lowerBound, prefetch, saveBounds, upperBound } from './table';
import { announce, isTaken, isWorthSplitting } from './threads';

const POLL_INTERVAL: u64 = 4096;

export let nodes: u64 = 0;

/**
 * Negamax with a null window. A result of `target` or more is a lower bound on the score, and a smaller one
 * is an upper bound. Threats are the free cells that would complete a line. The side to move has no win in one.
 */
export function search(mine: u64, filled: u64, discs: i32, theirThreats: u64, target: i32): i32 {
  nodes++;
  if (nodes % POLL_INTERVAL === 0) poll();

  // The bounds come cheapest first, and any of them may settle the question.
  const moves = safeMoves(filled, theirThreats);
  if (moves === 0) return -winScore(discs + 1);
  if (discs >= cellCount - 2) return 0;
  // Neither side can win with its next disc, so at the soonest it wins with the one after.
  let lower = -winScore(discs + 3);
  if (lower >= target) return lower;
  let upper = winScore(discs + 2);
  if (upper < target) return upper;

  const theirs = mine ^ filled;
  if (!hasSeveral(moves)) {
    // A forced move is not worth a visit to the table.
    const threats = threatsOf(mine | moves, filled | moves);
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

  // Before searching any move, look for one that is already known to be enough, and list those still in doubt.
  prefetchChildren(theirs, filled, discs, moves);
  const list = candidateList(discs);
  let end = list;
  let best = lower;
  for (let untried = moves; untried !== 0; untried = withoutLowest(untried)) {
    const move = lowestCell(untried);
    const after = filled | move;
    const threats = threatsOf(mine | move, after);
    const replies = safeMoves(after, threats);
    if (replies === 0) return winScore(discs + 2);
    // The child's bounds are for the opponent, so they change sign and change places.
    const child = findEntry(hashOf(theirs, after, discs + 1));
    let atLeast = -upperBound(child);
    if (hasSeveral(replies)) atLeast = max(atLeast, -followUpBound(theirs, after, discs + 1, threats));
    if (atLeast >= target) {
      saveBounds(hash, atLeast, upper, 1);
      return atLeast;
    }
    const atMost = -lowerBound(child);
    if (atMost < target) best = max(best, atMost);
    else end = addCandidate(list, end, move, threats, rateMove(move, filled, discs, threats, theirThreats));
  }
  // Every move leaves a safe reply, so the soonest win is a disc later still.
  upper = min(upper, winScore(discs + 4));
  if (upper < target) return upper;

  // Search the rest, best rated first. The opponent refutes a move by reaching `1 - target`.
  const nodesBefore = nodes;
  const isSplit = isWorthSplitting(discs);
  for (let candidate = list; candidate < end; candidate += CANDIDATE_BYTES) {
    if (isSplit) {
      // Both threads search the first move, since it is usually enough.
      const canWait = candidate !== list && candidate + CANDIDATE_BYTES < end;
      if (canWait && isTaken(discs, hash + candidateMove(candidate))) swapWithNext(candidate);
      announce(discs, hash + candidateMove(candidate));
    }
    const move = candidateMove(candidate);
    const threats = candidateThreats(candidate);
    const score = -search(theirs, filled | move, discs + 1, threats, 1 - target);
    if (isSplit) announce(discs, 0);
    if (score >= target) {
      saveBounds(hash, score, upper, nodes - nodesBefore);
      return score;
    }
    best = max(best, score);
  }
  saveBounds(hash, lower, best, nodes - nodesBefore);
  return best;
}

/** Memory answers several requests at once in the time that it takes for one. */
function prefetchChildren(theirs: u64, filled: u64, discs: i32, moves: u64): void {
  for (let untried = moves; untried !== 0; untried = withoutLowest(untried)) {
    prefetch(hashOf(theirs, filled | lowestCell(untried), discs + 1));
  }
}

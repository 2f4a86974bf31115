import {
  addToBoard,
  type Board,
  isLineBlank,
  isLineComplete,
  removeCompleteLines,
  VISIBLE_HEIGHT,
} from './board.js';
import { finesseFaults } from './finesse.js';
import { cancel, raisePending, refillGarbage } from './garbage.js';
import type { Mode } from './modes.js';
import { spinOf } from './motion.js';
import { bottomRow, type Piece, type Point, pieceCells } from './piece.js';
import { MAX_LEVEL } from './rule-sets.js';
import { type Award, awardFor } from './scoring.js';
import { spawnNext } from './spawn.js';
import { copyWell, countTowards, pendingLines, type Well } from './state.js';

/** Locks `piece`, which is where the well's piece came to rest, scores it, and brings in the next. */
export function lockPiece(mode: Mode, well: Well, piece: Piece, now: number): Well {
  const locked = settle(mode, well, piece, now);
  if (locked.topOut || (mode.goal && countTowards(mode.goal, locked, now) >= mode.goal.target)) return locked;
  const raised = refillGarbage(mode, locked.lastLock?.lines === 0 ? raisePending(locked) : locked);
  return raised.topOut ? raised : spawnNext(mode.ruleSet, raised, now);
}

function settle(mode: Mode, well: Well, piece: Piece, now: number): Well {
  const { ruleSet } = mode;
  const cells = pieceCells(piece);
  // Only the rows that the piece lies in are copied. The others are shared with earlier states, and never written.
  const board = well.board.slice() as Board;
  const touched: number[] = [];
  for (let y = (cells[0] as Point)[1]; y <= bottomRow(piece); y++) {
    board[y] = well.board[y]?.slice() ?? [];
    touched.push(y);
  }
  addToBoard(board, piece);
  // A line that was already full in a set-up field goes too, but earns nothing.
  const rows = touched.filter((y) => isLineComplete(board, y));
  if (rows.length > 0 || well.pieces === 0) removeCompleteLines(board);

  const spin = ruleSet.hasSpins ? spinOf(well.board, piece, well.control.kick) : 'none';
  const isPerfectClear = rows.length > 0 && board.findLast((line) => !isLineBlank(line)) === undefined;
  const award = awardFor(ruleSet, { lines: rows.length, spin, isPerfectClear }, well, well.level);
  const faults = spin === 'none' ? finesseFaults(ruleSet, well, piece) : 0;
  const isLockedAbove = bottomRow(piece) < board.length - VISIBLE_HEIGHT;
  const garbageRisen = rows.length === 0 && !isLockedAbove ? pendingLines(well) : 0;
  const dug = rows.filter((y) => y >= board.length - well.garbage.shown).length;

  const next = copyWell(well);
  next.board = board;
  next.piece = undefined;
  next.isHoldUsed = false;
  next.score += award.points;
  next.lines += rows.length;
  next.level = Math.max(well.level, levelFor(mode, next.lines));
  next.pieces++;
  next.attack += award.attack;
  next.combo = award.combo;
  next.backToBack = award.backToBack;
  next.pending = cancel(well.pending, award.attack).pending;
  next.finesseFaults += faults;
  next.clears = tally(well.clears, award);
  next.lastLock = Object.assign(award, {
    tick: now,
    piece,
    cells,
    rows,
    finesseFaults: faults,
    garbageRisen,
  });
  if (dug > 0)
    next.garbage = { ...well.garbage, dug: well.garbage.dug + dug, shown: well.garbage.shown - dug };
  if (isLockedAbove) next.topOut = 'lockedAbove';
  return next;
}

function levelFor({ linesPerLevel }: Mode, lines: number): number {
  return linesPerLevel ? Math.min(MAX_LEVEL, 1 + Math.floor(lines / linesPerLevel)) : 1;
}

function tally(clears: Well['clears'], { kind, isPerfectClear }: Award): Well['clears'] {
  if (!kind) return clears;
  return { ...clears, [kind]: clears[kind] + 1, perfectClear: clears.perfectClear + Number(isPerfectClear) };
}

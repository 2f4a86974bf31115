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
import { entryFrames, nesLevelAfter } from './nes.js';
import { bottomRow, type Piece, type Point, pieceCells, shapeCells } from './piece.js';
import { MAX_LEVEL } from './rule-sets.js';
import { type Award, awardFor } from './scoring.js';
import { spawnNext } from './spawn.js';
import { copyWell, countTowards, type Lock, type Well, type WellDraft } from './state.js';

/** The board with a piece in it and its full lines gone, and the rows that those were. */
interface Stacked {
  readonly board: Board;
  readonly rows: readonly number[];
}

/** Locks `piece`, which is where the well's piece came to rest, scores it, and brings in the next. */
export function lockPiece(mode: Mode, well: Well, piece: Piece, now: number): Well {
  const stacked = stackPiece(well, piece);
  const lock = judgeLock(mode, well, piece, stacked, now);
  const locked = copyWell(well);
  locked.board = stacked.board;
  locked.piece = undefined;
  locked.isHoldUsed = false;
  if (bottomRow(piece) < well.board.length - VISIBLE_HEIGHT) locked.topOut = 'lockedAbove';
  credit(mode, locked, lock);
  if (locked.topOut || (mode.goal && countTowards(mode.goal, locked, now) >= mode.goal.target)) return locked;
  if (mode.ruleSet.isNes) {
    locked.control = { ...well.control, dueAt: now + entryFrames(piece, lock.lines), isEntering: true };
    return locked;
  }
  const raised = refillGarbage(mode, lock.lines === 0 ? raisePending(mode, locked) : locked);
  return raised.topOut ? raised : spawnNext(mode.ruleSet, raised, now);
}

function stackPiece(well: Well, piece: Piece): Stacked {
  // Only the rows that the piece lies in are copied. The others are shared with earlier states, and never written.
  const board = well.board.slice() as Board;
  const touched: number[] = [];
  for (
    let y = piece.y + (shapeCells(piece.shape, piece.rotation)[0] as Point)[1];
    y <= bottomRow(piece);
    y++
  ) {
    board[y] = well.board[y]?.slice() ?? [];
    touched.push(y);
  }
  addToBoard(board, piece);
  // A line that was already full in a set-up field goes too, but earns nothing.
  const rows = touched.filter((y) => isLineComplete(board, y));
  if (rows.length > 0 || well.pieces === 0) removeCompleteLines(board);
  return { board, rows };
}

function judgeLock(mode: Mode, well: Well, piece: Piece, { board, rows }: Stacked, now: number): Lock {
  const { ruleSet } = mode;
  const spin = ruleSet.hasSpins ? spinOf(well.board, piece, well.control.kick) : 'none';
  // From the bottom, where the first line nearly always gives the answer.
  const isPerfectClear = rows.length > 0 && !board.findLast((line) => !isLineBlank(line));
  const factor = ruleSet.isNes ? levelAfter(mode, well, rows.length) + 1 : well.level;
  const award = awardFor(ruleSet, { lines: rows.length, spin, isPerfectClear }, well, factor);
  const faults = spin === 'none' && !ruleSet.isNes ? finesseFaults(mode, well, piece) : 0;
  // The award is new and is shared with nothing. Spreading it would slow a long replay.
  return Object.assign(award, { tick: now, cells: pieceCells(piece), rows, finesseFaults: faults });
}

/** Adds a lock to the well's counts. */
function credit(mode: Mode, well: WellDraft, lock: Lock): void {
  const { garbage } = well;
  const dug = lock.rows.filter((y) => y >= well.board.length - garbage.shown).length;
  if (dug > 0) well.garbage = { ...garbage, dug: garbage.dug + dug, shown: garbage.shown - dug };
  well.score += lock.points;
  well.level = levelAfter(mode, well, lock.lines);
  well.lines += lock.lines;
  well.pieces++;
  well.attack += lock.attack;
  well.combo = lock.combo;
  well.backToBack = lock.backToBack;
  well.pending = cancel(well.pending, lock.attack).pending;
  well.finesseFaults += lock.finesseFaults;
  well.clears = tally(well.clears, lock);
  well.lastLock = lock;
}

function levelAfter({ ruleSet, linesPerLevel }: Mode, { level, lines }: Well, cleared: number): number {
  if (ruleSet.isNes) return nesLevelAfter(level, lines, cleared);
  if (!linesPerLevel) return level;
  return Math.max(level, Math.min(MAX_LEVEL, 1 + Math.floor((lines + cleared) / linesPerLevel)));
}

function tally(clears: Well['clears'], { kind, isPerfectClear }: Award): Well['clears'] {
  if (!kind) return clears;
  return { ...clears, [kind]: clears[kind] + 1, perfectClear: clears.perfectClear + Number(isPerfectClear) };
}

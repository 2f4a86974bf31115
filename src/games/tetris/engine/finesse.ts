import { createBlankBoard, isLineBlank, type ReadonlyBoard, VISIBLE_HEIGHT } from './board.js';
import type { Mode } from './modes.js';
import { slid, TURNS, turned } from './motion.js';
import type { TetrisAction } from './move.js';
import { type Piece, type Point, pieceCells } from './piece.js';
import { type RuleSet, ticksPerRow } from './rule-sets.js';
import { copyWell, type Well } from './state.js';

/** A stack this close to the top can get in the way of the shortest route. */
const CLEAR_ROWS_NEEDED = 4;

const fewestPresses = new Map<string, Map<number, number>>();

/**
 * The presses spent on `piece`, which is about to lock, beyond the fewest that put it there on an open board.
 * Nothing is counted where that route may not exist: under an overhang, near the top, or at a row a tick or more.
 */
export function finesseFaults({ ruleSet, isFinesseFair }: Mode, well: Well, piece: Piece): number {
  const { board, control } = well;
  if (control.presses === 0 || ticksPerRow(ruleSet, well.level) <= 1) return 0;
  const hasHalfTurn = !isFinesseFair || well.hasHalfTurned === true;
  const fewest =
    pressesFrom(ruleSet, control.spawnedAs, hasHalfTurn).get(footprint(piece)) ?? control.presses;
  if (control.presses <= fewest) return 0;
  const top = board.length - VISIBLE_HEIGHT;
  const isOpen = board.slice(top, top + CLEAR_ROWS_NEEDED).every(isLineBlank);
  return isOpen && !isCovered(board, piece) ? control.presses - fewest : 0;
}

/** Notes in `after` what fair finesse must know of the action that led to it. */
export function notePress(before: Well, after: Well, action: TetrisAction): Well {
  if (action === '180')
    return after === before || after.hasHalfTurned ? after : { ...after, hasHalfTurned: true };
  if (action !== 'repeat-left' && action !== 'repeat-right') return after;
  const { taps = 0, presses } = before.control;
  if (after === before && taps === 0) return after;
  const wasFirstRepeat = (action === 'repeat-left' ? -taps : taps) > 1;
  const next = copyWell(after);
  next.control = { ...after.control, presses: presses - Number(wasFirstRepeat), taps: 0 };
  return next;
}

function isCovered(board: ReadonlyBoard, piece: Piece): boolean {
  return pieceCells(piece).some(([x, y]) => board.some((line, above) => above < y && line[x] !== '.'));
}

/** The same for two pieces that would land on the same cells. */
function footprint(piece: Piece): number {
  const cells = pieceCells(piece);
  const top = (cells[0] as Point)[1];
  return cells.reduce((key, cell) => key * 64 + (cell[1] - top) * 16 + cell[0], 0);
}

function pressesFrom(ruleSet: RuleSet, start: Piece, hasHalfTurn: boolean): Map<number, number> {
  const key = `${ruleSet.height}${start.shape}${start.rotation}${hasHalfTurn}`;
  const table =
    fewestPresses.get(key) ??
    searchPresses(ruleSet, start, hasHalfTurn ? Object.values(TURNS) : [TURNS.cw, TURNS.ccw]);
  fewestPresses.set(key, table);
  return table;
}

/** Breadth first, where a tap, a key held to the wall and a turn each cost one press. */
function searchPresses(ruleSet: RuleSet, start: Piece, quarters: readonly number[]): Map<number, number> {
  const board = createBlankBoard(ruleSet.height);
  const table = new Map<number, number>();
  const seen = new Set<number>();
  const queue = [{ piece: start, presses: 0 }];
  for (const { piece, presses } of queue) {
    const place = piece.x * 4 + piece.rotation;
    if (seen.has(place)) continue;
    seen.add(place);
    if (!table.has(footprint(piece))) table.set(footprint(piece), presses);
    const shifts = [-1, 1].flatMap((dx) => [slid(board, piece, dx, 0, 1), slid(board, piece, dx, 0)]);
    const turns = quarters.map((turn) => turned(board, piece, turn, ruleSet.kicks)?.piece ?? piece);
    for (const next of [...shifts, ...turns]) queue.push({ piece: next, presses: presses + 1 });
  }
  return table;
}

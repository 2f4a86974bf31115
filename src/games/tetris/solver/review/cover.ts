import { BOARD_WIDTH, type ReadonlyBoard } from '../../engine/board.js';
import { hasCell, type Point } from '../../engine/piece.js';
import { countFilled, rowsRisen, type Turn } from './turns.js';

/** A shallower gap is a dent, which other pieces than an I can fill. */
const WELL_DEPTH = 3;

/** How long a set-up may take: three bags. */
export const SET_UP_PIECES = 21;

/** A roof that goes within so many pieces was part of a skim. */
const SKIM_PIECES = 2;

/** The first filled row of a column, or the one under the floor. */
function topOf(board: ReadonlyBoard, x: number): number {
  const top = board.findIndex((line) => line[x] !== '.');
  return top < 0 ? board.length : top;
}

/** The rows that a piece on `cells` would complete. */
export function rowsFilledBy(board: ReadonlyBoard, cells: readonly Point[]): number[] {
  const rows = [...new Set(cells.map(([, y]) => y))];
  return rows.filter((y) => board[y]?.every((cell, x) => cell !== '.' || hasCell(cells, [x, y])));
}

/** The empty cells that were open to the sky, and that a piece on `cells` leaves under a roof once its lines go. */
export function cellsCoveredBy(board: ReadonlyBoard, cells: readonly Point[]): Point[] {
  const cleared = rowsFilledBy(board, cells);
  const covered: Point[] = [];
  for (const [x, roof] of cells.filter(([, y]) => !cleared.includes(y))) {
    for (let y = roof + 1, top = topOf(board, x); y < top; y++) {
      if (!hasCell(cells, [x, y]) && !hasCell(covered, [x, y])) covered.push([x, y]);
    }
  }
  return covered;
}

/** Whether a column is the lowest, and lies well below both of its neighbours. */
export function isWell(board: ReadonlyBoard, column: number): boolean {
  const floor = topOf(board, column);
  return Array.from({ length: BOARD_WIDTH }, (_, x) => x).every(
    (x) => floor - topOf(board, x) >= (Math.abs(x - column) === 1 ? WELL_DEPTH : 0),
  );
}

/**
 * Whether the turns that follow show that `covered` was meant: the player tucked or spun into it, took the roof
 * off with a spin, or skimmed it off at once. This is what tells an opener from a heap.
 */
export function wasMeant(covered: readonly Point[], turn: Turn, later: readonly Turn[]): boolean {
  let [holes, last] = [covered, turn];
  for (const [index, next] of later.entries()) {
    const { board } = next.before.wells[0];
    const { cells, spin } = next.played;
    const cleared = rowsFilledBy(board, cells);
    holes = carriedOver(holes, last, next);
    const unfilled = holes.filter((hole) => !hasCell(cells, hole));
    const isSpin = spin !== 'none' && cleared.length > 0;
    if (next.lock.isPerfectClear || (isSpin && unfilled.length < holes.length)) return true;
    const isRoof = (x: number, y: number): boolean =>
      !cleared.includes(y) && (board[y]?.[x] !== '.' || hasCell(cells, [x, y]));
    holes = unfilled.filter(([x, y]) => board.some((_, above) => above < y && isRoof(x, above)));
    if (holes.length === 0) return isSpin || unfilled.length === 0 || index < SKIM_PIECES;
    last = next;
  }
  return false;
}

/** Where empty cells of one turn's board are on the next one's: down for lines cleared, and up for garbage. */
function carriedOver(cells: readonly Point[], from: Turn, to: Turn): Point[] {
  const { board } = from.before.wells[0];
  const cleared = rowsFilledBy(board, from.played.cells);
  const left = countFilled(board) + from.played.cells.length - cleared.length * BOARD_WIDTH;
  const risen = rowsRisen(left, to.before.wells[0].board);
  return cells.map(([x, y]) => [x, y + cleared.filter((row) => row > y).length - risen]);
}

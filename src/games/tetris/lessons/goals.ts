import { range } from '../../../engine/numbers.js';
import { BOARD_WIDTH, isLineBlank, type ReadonlyBoard } from '../engine/board.js';
import type { TetrisMove } from '../engine/move.js';
import { hasCell, type Point } from '../engine/piece.js';
import type { Well } from '../engine/state.js';
import { columnsOf, countCells, heightOf } from '../solver/columns.js';
import { PIECE_CELLS } from '../solver/forms.js';
import { cellsCoveredBy, isWell } from '../solver/review/cover.js';
import { COACHING_TEXT } from '../text/coaching.js';
import { type Step, speakerOf, type TetrisRemark } from './exercise.js';
import { hasSoftDrop, spinMiss } from './spin-miss.js';

/** What an exercise asks for. Any way to it will do. `left` counts the pieces still to be placed. */
export interface Goal {
  isMet(well: Well, left: number): boolean;
  /** What the step did that the task forbids. */
  fault?(step: Step, left: number): TetrisRemark | undefined;
  /** Why a step without a fault leaves no way to the goal. */
  miss(step: Step, left: number, moves: readonly TetrisMove[]): TetrisRemark;
}

/** The most that two columns of a flat stack differ by. */
const MAX_STEP = 2;
const TETRIS_LINES = 4;

const coach = speakerOf(COACHING_TEXT);

/** In the last `rows` rows. */
function emptyCells(board: ReadonlyBoard, rows: number): Point[] {
  return range(board.length - rows, board.length - 1).flatMap((y) =>
    range(0, BOARD_WIDTH - 1).flatMap((x): Point[] => (board[y]?.[x] === '.' ? [[x, y]] : [])),
  );
}

/** The empty cells that have a block somewhere over them. */
export function holesOf(board: ReadonlyBoard): Point[] {
  const columns = columnsOf(board);
  const heights = [...columns].map(heightOf);
  return emptyCells(board, Math.max(...heights)).filter(
    ([x, y]) => board.length - y < (heights[x] as number),
  );
}

/** For rows that had to be filled: what the piece shut in, or else what it left empty. */
function unfilled(
  { before: { board }, lock }: Step,
  left: number,
  rows: number,
  spared?: number,
): TetrisRemark {
  const gaps = emptyCells(board, rows).filter((cell) => cell[0] !== spared && !hasCell(lock.cells, cell));
  const staying = lock.cells.filter(([, y]) => !lock.rows.includes(y));
  const covered = gaps.filter(([column, row]) => staying.some(([x, y]) => x === column && y < row));
  if (left === 0) return coach(({ misses }) => misses.stillEmpty, { holes: gaps });
  if (covered.length > 0) return coach(({ misses }) => misses.covers, { holes: covered });
  return coach(({ misses }) => misses.cannotFill, { holes: gaps });
}

export function clearRows(rows: number): Goal {
  return {
    isMet: ({ lines }) => lines >= rows,
    miss: (step, left) => unfilled(step, left, rows - step.before.lines),
  };
}

export const FILL_CAVE: Goal = {
  isMet: ({ board }) => holesOf(board).length === 0,
  miss({ before: { board }, lock }, _, moves) {
    const cave = holesOf(board).filter((cell) => !hasCell(lock.cells, cell));
    if (cave.length === 0)
      return coach(({ misses }) => misses.hole, { holes: cellsCoveredBy(board, lock.cells) });
    return coach(({ misses }, keys) => (hasSoftDrop(moves) ? misses.shortTuck : misses.noTuck(keys)), {
      holes: cave,
    });
  },
};

export const STACK_FLAT: Goal = {
  isMet: (_, left) => left === 0,
  fault({ before, after, lock }) {
    const holes = cellsCoveredBy(before.board, lock.cells);
    if (holes.length > 0) return coach(({ misses }) => misses.hole, { holes });
    const heights = [...columnsOf(after.board)].map(heightOf);
    const step = Math.max(...heights.slice(1).map((height, x) => Math.abs(height - (heights[x] as number))));
    return step > MAX_STEP ? coach(({ misses }) => misses.cliff(step)) : undefined;
  },
  miss: () => coach(({ misses }) => misses.noFlatPlace),
};

export function tetrisIn(column: number): Goal {
  return {
    isMet: ({ clears }) => clears.tetris > 0,
    miss(step, left) {
      const { lines, cells } = step.lock;
      if (lines > 0) return coach(({ misses }) => misses.fewLines(lines));
      const well = emptyCells(step.before.board, TETRIS_LINES).filter(([x]) => x === column);
      if (left === 0) return coach(({ misses }) => misses.besideWell, { dots: well });
      if (cells.some(([x]) => x === column)) return coach(({ misses }) => misses.blocksWell, { dots: well });
      return unfilled(step, left, TETRIS_LINES, column);
    },
  };
}

export const COMBO: Goal = {
  isMet: (_, left) => left === 0,
  fault: ({ lock }) => (lock.lines === 0 ? coach(({ misses }) => misses.noClear) : undefined),
  miss: () => coach(({ misses }) => misses.comboDies),
};

export function tSpin(lines: number): Goal {
  return {
    isMet: ({ lastLock }) => lastLock?.spin === 'full' && lastLock.lines >= lines,
    miss: (step, _, moves) => (step.shape === 'T' ? spinMiss(step, moves, lines) : roofMiss(step, lines)),
  };
}

function roofMiss({ before, lock }: Step, lines: number): TetrisRemark {
  const slot = emptyCells(before.board, lines);
  const isInSlot = lock.cells.some((cell) => hasCell(slot, cell));
  const covered = cellsCoveredBy(before.board, lock.cells).filter((cell) => hasCell(slot, cell));
  if (isInSlot) return coach(({ misses }) => misses.fillsSlot);
  return covered.length > 0
    ? coach(({ misses }) => misses.shutsSlot, { holes: covered })
    : coach(({ misses }) => misses.noRoof, { dots: slot });
}

export const BACK_TO_BACK: Goal = {
  isMet: ({ lastLock }) => lastLock?.isBackToBack === true,
  miss(step, _, moves) {
    const { before, lock, shape } = step;
    if (shape === 'T' && lock.spin === 'none') return spinMiss(step, moves, 1);
    if (lock.lines > 0 && lock.backToBack < 0) return coach(({ misses }) => misses.plainClear(lock.lines));
    if (lock.cells.some(([x]) => isWell(before.board, x))) return coach(({ misses }) => misses.blocksWell);
    return coach(({ misses }) => (lock.lines > 0 ? misses.noSecond : misses.wasted(shape)));
  },
};

/** The rows that the board's blocks and so many more pieces would just fill. */
function rowsToFill({ board }: Well, pieces: number): number {
  return (countCells(columnsOf(board)) + pieces * PIECE_CELLS) / BOARD_WIDTH;
}

export const PERFECT_CLEAR: Goal = {
  isMet: ({ board }) => board.every(isLineBlank),
  fault({ before, lock }, left) {
    const rows = rowsToFill(before, left + 1);
    const isOver = lock.cells.some(([, y]) => y < before.board.length - rows);
    return isOver ? coach(({ misses }) => misses.sticksOut(rows)) : undefined;
  },
  miss: (step, left) => unfilled(step, left, rowsToFill(step.before, left + 1)),
};

import { BOARD_WIDTH } from '../../engine/board.js';
import { type Columns, countBits, rowsUnder } from '../columns.js';
import { PIECE_CELLS } from '../forms.js';

// The gaps are the cells still to fill. They are kept in two numbers, for the left half of the board and the
// right, with `MAX_LINES` bits for each column.

export const MAX_LINES = 4;

export const HALF_WIDTH = BOARD_WIDTH / 2;

const HALF_VALUES = 2 ** (HALF_WIDTH * MAX_LINES);

/** The gaps under `height` in the half that starts at column `from`. */
export function gapsOf(columns: Columns, height: number, from: number): number {
  const rows = rowsUnder(height);
  let gaps = 0;
  for (let x = 0; x < HALF_WIDTH; x++) gaps |= (~columns[from + x]! & rows) << (x * MAX_LINES);
  return gaps;
}

/**
 * Whether each walled-off part of the board has room for a whole number of pieces. No piece can lie across two
 * columns that have no gaps side by side, and clearing lines does not change that.
 */
export function dividesIntoPieces(columns: Columns, height: number): boolean {
  const rows = rowsUnder(height);
  let gaps = 0;
  for (let x = 0; x < BOARD_WIDTH - 1; x++) {
    gaps += countBits(~columns[x]! & rows);
    if ((columns[x]! | columns[x + 1]!) === rows && gaps % PIECE_CELLS !== 0) return false;
  }
  return true;
}

/**
 * Remembers yes or no for some gaps and a stock of pieces, in a fixed amount of memory.
 * A newer answer may push out an older one, but each is stored with its whole question, so none is ever wrong.
 */
export class Verdicts {
  /** The question, negated for a no. */
  readonly #slots: Float64Array;
  readonly #bits: number;

  constructor(bits: number) {
    this.#slots = new Float64Array(2 ** bits);
    this.#bits = bits;
  }

  get(left: number, right: number, stock: number): boolean | undefined {
    const stored = this.#slots[this.#slotOf(left, right, stock)]!;
    return Math.abs(stored) === questionOf(left, right, stock) ? stored > 0 : undefined;
  }

  set(left: number, right: number, stock: number, verdict: boolean): void {
    const question = questionOf(left, right, stock);
    this.#slots[this.#slotOf(left, right, stock)] = verdict ? question : -question;
  }

  #slotOf(left: number, right: number, stock: number): number {
    const mixed = Math.imul(left, 0x2c1b3c6d) ^ Math.imul(right | (stock << 20), 0x297a2d39);
    return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> (32 - this.#bits);
  }
}

/** 40 bits of gaps and at most 11 of stock, which a number holds exactly. */
function questionOf(left: number, right: number, stock: number): number {
  return (stock * HALF_VALUES + right) * HALF_VALUES + left;
}

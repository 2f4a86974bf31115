import { NO_KICKS } from '../../engine/kicks.js';
import { SHAPES, type Shape } from '../../engine/piece.js';
import { countBits, hasBit, lowestOf, rowsUnder } from '../columns.js';
import { type Form, formsFor } from '../forms.js';
import { HALF_WIDTH, MAX_LINES, Verdicts } from './gaps.js';

const ROWS = Array.from({ length: MAX_LINES }, (_, row) => row);
const FIRST_COLUMN = rowsUnder(MAX_LINES);
const TO_LAST_COLUMN = (HALF_WIDTH - 1) * MAX_LINES;

/** By shape, and then by the lowest row that it covers in its first column: each set of gaps that it can fill. */
const TILES = SHAPES.map((shape) => {
  const tiles = [...new Set(formsFor(NO_KICKS)[shape].flatMap(tilesOf))];
  return ROWS.map((row) => tiles.filter((tile) => lowestOf(tile) === row));
});

/** A form may be spread over any rows, since those between could be cleared before it is placed. */
function tilesOf({ height, cellX, cellY }: Form): number[] {
  const rowSets = Array.from({ length: 2 ** MAX_LINES }, (_, set) => set);
  return rowSets
    .filter((set) => countBits(set) === height)
    .map((set) => ROWS.filter((row) => hasBit(set, row)))
    .map((rows) => cellX.reduce((tile, x, cell) => tile | (1 << (x * MAX_LINES + rows[cellY[cell]!]!)), 0));
}

/**
 * Says whether pieces could fill the gaps as a jigsaw, in any order and with no need to get there or to rest.
 * Where they could not, there is no perfect clear. A stock has a bit for each of the pieces that is left.
 */
export class Tiler {
  readonly fullStock: number;
  /** By shape, the bits of a stock that are pieces of that shape. */
  readonly #bitsOfShape: readonly number[];
  readonly #verdicts: Verdicts;

  constructor(pieces: readonly Shape[], tableBits: number) {
    this.fullStock = rowsUnder(pieces.length);
    this.#bitsOfShape = SHAPES.map((shape) =>
      pieces.reduce((bits, piece, index) => bits | (Number(piece === shape) << index), 0),
    );
    this.#verdicts = new Verdicts(tableBits);
  }

  without(stock: number, shape: Shape): number {
    return withoutFirst(stock, this.#bitsOfShape[SHAPES.indexOf(shape)]!);
  }

  canFill(left: number, right: number, stock: number): boolean {
    if ((left | right) === 0) return true;
    if ((left & FIRST_COLUMN) === 0) {
      // Slides the gaps one column left, so that the first of them is always in the first column.
      const slid = (left >>> MAX_LINES) | ((right & FIRST_COLUMN) << TO_LAST_COLUMN);
      return this.canFill(slid, right >>> MAX_LINES, stock);
    }
    const known = this.#verdicts.get(left, right, stock);
    if (known !== undefined) return known;
    const verdict = this.#canFillFirstGap(left, right, stock);
    this.#verdicts.set(left, right, stock, verdict);
    return verdict;
  }

  #canFillFirstGap(left: number, right: number, stock: number): boolean {
    const row = lowestOf(left);
    for (let shape = 0; shape < SHAPES.length; shape++) {
      const rest = withoutFirst(stock, this.#bitsOfShape[shape]!);
      if (rest === stock) continue;
      for (const tile of TILES[shape]![row]!) {
        if ((left & tile) === tile && this.canFill(left ^ tile, right, rest)) return true;
      }
    }
    return false;
  }
}

/** Always the first of a shape's pieces, so that the same shapes left are the same stock. */
function withoutFirst(stock: number, bitsOfShape: number): number {
  const pieces = stock & bitsOfShape;
  return stock ^ (pieces & -pieces);
}

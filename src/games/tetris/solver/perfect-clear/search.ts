import { BOARD_WIDTH } from '../../engine/board.js';
import type { Piece } from '../../engine/piece.js';
import type { RuleSet } from '../../engine/rule-sets.js';
import { spawnPiece } from '../../engine/spawn.js';
import {
  type Columns,
  copyColumns,
  countBits,
  createColumns,
  fullRows,
  heightOf,
  removeRows,
  rowsAt,
  rowsUnder,
  withoutRows,
} from '../columns.js';
import { addForm, cellsOf, type Form } from '../forms.js';
import { LandingFinder } from '../landings.js';
import type { Placement } from '../route.js';
import { dividesIntoPieces, gapsOf, HALF_WIDTH, Verdicts } from './gaps.js';
import { Tiler } from './tiling.js';

/** The pieces that may be played. */
export interface Hand {
  /** Where it is now. */
  readonly piece: Piece;
  /** The piece that hold offers in place of it: the next one, if nothing is held. */
  readonly spare: Piece | undefined;
  readonly isHoldUsed: boolean;
  readonly queue: readonly Piece[];
}

export interface SearchLimits {
  /** Whether to count on each piece lying on the stack before it can be moved. */
  readonly isGrounded: boolean;
  isCancelled(): boolean;
}

interface Position {
  readonly columns: Columns;
  /** A bit for each row still to clear. */
  readonly rows: number;
  readonly spare: Piece | undefined;
  readonly stock: number;
}

/** A position, and the placement that led to it. */
interface Step extends Position {
  readonly piece: Piece;
  readonly form: Form;
  readonly x: number;
  readonly y: number;
  /** The halves of its gaps. */
  readonly left: number;
  readonly right: number;
  readonly roughness: number;
}

/** Each of the two tables then takes 4 MB. */
const MAX_TABLE_BITS = 19;

/** A depth-first search for the placements that fill and clear the given rows. */
export class PerfectClearSearch {
  readonly #ruleSet: RuleSet;
  readonly #hand: Hand;
  readonly #limits: SearchLimits;
  readonly #finder: LandingFinder;
  readonly #tiler: Tiler;
  /** The positions that have been searched in vain. */
  readonly #searched: Verdicts;
  readonly #columns = createColumns();
  /** The same, with only the rows still to clear. */
  readonly #packed = createColumns();

  /** `count` is the number of pieces that those rows have room for. */
  constructor(ruleSet: RuleSet, hand: Hand, count: number, limits: SearchLimits) {
    const { piece, spare, queue } = hand;
    const usable = [piece, ...(spare ? [spare] : []), ...queue.slice(0, count - 1)];
    const tableBits = Math.min(MAX_TABLE_BITS, 2 * count + 4);
    this.#ruleSet = ruleSet;
    this.#hand = hand;
    this.#limits = limits;
    this.#finder = new LandingFinder(ruleSet, limits.isGrounded);
    this.#tiler = new Tiler(
      usable.map(({ shape }) => shape),
      tableBits,
    );
    this.#searched = new Verdicts(tableBits);
  }

  /** Only the first placement says whether it `holds`. */
  find(columns: Columns, rows: number): Placement[] | undefined {
    const start = { columns, rows, spare: this.#hand.spare, stock: this.#tiler.fullStock };
    return this.#finish(start, 0)?.map(({ piece, form, x, y }, index) => ({
      shape: piece.shape,
      cells: cellsOf(this.#ruleSet, form, x, y),
      spin: 'none',
      holds: index === 0 && piece !== this.#hand.piece,
    }));
  }

  #finish(from: Position, placed: number): Step[] | undefined {
    if (from.rows === 0) return [];
    if (this.#limits.isCancelled()) return undefined;
    for (const step of this.#stepsFrom(from, placed)) {
      const { left, right, stock, rows } = step;
      // The gaps do not say where a blank row lies between others, and so do not tell such positions apart.
      const isKnownByGaps = isOneRun(rows);
      if (isKnownByGaps && this.#searched.get(left, right, stock) === false) continue;
      const rest = this.#tiler.canFill(left, right, stock) && this.#finish(step, placed + 1);
      if (rest) return [step, ...rest];
      if (isKnownByGaps) this.#searched.set(left, right, stock, false);
    }
    return undefined;
  }

  /** The smoothest first, since they are the likeliest to lead somewhere. */
  #stepsFrom(from: Position, placed: number): Step[] {
    const { spare } = from;
    const isFirst = placed === 0;
    // Past the last known piece, hold still brings out the spare, whatever comes next.
    const piece = isFirst ? this.#hand.piece : this.#hand.queue[placed - 1];
    const steps: Step[] = [];
    if (piece) this.#addSteps(steps, from, piece, !isFirst, spare);
    // The piece in play may have fallen past places that a new one of its shape could reach.
    if (spare && (isFirst ? !this.#hand.isHoldUsed : spare.shape !== piece?.shape)) {
      this.#addSteps(steps, from, spawnPiece(this.#ruleSet, spare.shape), true, piece);
    }
    return steps.sort((a, b) => a.roughness - b.roughness);
  }

  #addSteps(steps: Step[], from: Position, piece: Piece, isNew: boolean, spare: Piece | undefined): void {
    const stock = this.#tiler.without(from.stock, piece.shape);
    const [columns, packed] = [this.#columns, this.#packed];
    this.#finder.find(from.columns, piece, isNew, 0, (form, x, y) => {
      if (rowsAt(~from.rows, y, form.height) !== 0) return;
      copyColumns(from.columns, columns);
      addForm(columns, form, x, y);
      const full = fullRows(columns);
      removeRows(columns, full);
      const rows = withoutRows(from.rows, full);
      const height = countBits(rows);
      copyColumns(columns, packed);
      removeRows(packed, ~rows & rowsUnder(heightOf(rows)));
      if (!dividesIntoPieces(packed, height)) return;
      const [left, right] = [gapsOf(packed, height, 0), gapsOf(packed, height, HALF_WIDTH)];
      const roughness = roughnessOf(packed, height);
      steps.push({ columns: columns.slice(), rows, spare, stock, piece, form, x, y, left, right, roughness });
    });
  }
}

/** Whether there are rows, with none missing between them. */
function isOneRun(rows: number): boolean {
  return countBits(rows & ~(rows << 1)) === 1;
}

/** The length of the edge between the gaps and the stack. An edge over a gap counts for more. */
function roughnessOf(columns: Columns, height: number): number {
  const wall = rowsUnder(height);
  let roughness = countBits(wall ^ columns[0]!);
  for (let x = 0; x < BOARD_WIDTH; x++) {
    const column = columns[x]!;
    const beside = x + 1 < BOARD_WIDTH ? columns[x + 1]! : wall;
    roughness += countBits(column ^ beside) + 4 * countBits((column >>> 1) & ~column);
  }
  return roughness;
}

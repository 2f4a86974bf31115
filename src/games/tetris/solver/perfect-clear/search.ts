import { BOARD_WIDTH } from '../../engine/board.js';
import type { Piece } from '../../engine/piece.js';
import type { RuleSet } from '../../engine/rule-sets.js';
import { spawnPiece } from '../../engine/spawn.js';
import { type Columns, copyColumns, countBits, countCells, createColumns, rowsUnder } from '../columns.js';
import { cellsOf, type Form, lockForm, PIECE_CELLS } from '../forms.js';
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
  /** The lines still to clear. */
  readonly height: number;
  readonly spare: Piece | undefined;
  readonly stock: number;
}

/** A position, and the placement that led to it. */
interface Step extends Position {
  readonly piece: Piece;
  readonly form: Form;
  readonly x: number;
  readonly y: number;
  readonly roughness: number;
}

/** Each of the two tables then takes 4 MB. */
const MAX_TABLE_BITS = 19;

/** A depth-first search for the placements that fill and clear a given number of the bottom rows. */
export class PerfectClearSearch {
  readonly #ruleSet: RuleSet;
  readonly #hand: Hand;
  readonly #limits: SearchLimits;
  readonly #finder: LandingFinder;
  readonly #tiler: Tiler;
  /** The positions that have been searched in vain. */
  readonly #searched: Verdicts;
  readonly #columns = createColumns();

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
  find(columns: Columns, height: number): Placement[] | undefined {
    const start = { columns, height, spare: this.#hand.spare, stock: this.#tiler.fullStock };
    return this.#finish(start, 0)?.map(({ piece, form, x, y }, index) => ({
      shape: piece.shape,
      cells: cellsOf(this.#ruleSet, form, x, y),
      spin: 'none',
      holds: index === 0 && piece !== this.#hand.piece,
    }));
  }

  #finish(from: Position, placed: number): Step[] | undefined {
    if (from.height === 0) return [];
    if (this.#limits.isCancelled()) return undefined;
    for (const step of this.#stepsFrom(from, placed)) {
      const left = gapsOf(step.columns, step.height, 0);
      const right = gapsOf(step.columns, step.height, HALF_WIDTH);
      if (step.height > 0 && this.#searched.get(left, right, step.stock) === false) continue;
      const rest = this.#tiler.canFill(left, right, step.stock) && this.#finish(step, placed + 1);
      if (rest) return [step, ...rest];
      this.#searched.set(left, right, step.stock, false);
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
    const columns = this.#columns;
    // Lines are counted by the cells that go, since a set-up field may have some that were full already.
    const cells = countCells(from.columns) + PIECE_CELLS;
    this.#finder.find(from.columns, piece, isNew, 0, (form, x, y) => {
      if (y + form.height > from.height) return;
      copyColumns(from.columns, columns);
      lockForm(columns, form, x, y);
      const height = from.height - (cells - countCells(columns)) / BOARD_WIDTH;
      if (!dividesIntoPieces(columns, height)) return;
      const roughness = roughnessOf(columns, height);
      steps.push({ columns: columns.slice(), height, spare, stock, piece, form, x, y, roughness });
    });
  }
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

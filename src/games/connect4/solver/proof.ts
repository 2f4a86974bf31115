import { unwrap } from '../../../engine/result.js';
import { openColumns } from '../engine/board.js';
import { MAX_COLS, MAX_ROWS } from '../engine/options.js';
import { type Connect4Position, dropDisc } from '../engine/position.js';
import { winScore } from '../engine/score.js';
import type { Book } from './opening-book.js';
import type { Searcher } from './searcher.js';

/** What is proved of a score: it is no less than `lower` and no more than `upper`. */
export interface Bounds {
  lower: number;
  upper: number;
}

const MAX_SCORE = (MAX_COLS * MAX_ROWS) / 2;

/** Quick wins and losses are looked for first, for about this many nodes: they are slow to reach from 0. */
const QUICK_NODES = 10_000;
const QUICK_STRIDE = 2;
/** Scores nearer to 0 than this are soon reached from there. */
const QUICK_SCORE = 7;

/**
 * What is known about each column of an unfinished position, and the searches that narrow it.
 * A search that is stopped loses nothing that was proved before it.
 */
export class Proof {
  readonly position: Connect4Position;
  readonly searcher: Searcher;
  /** The open columns, likeliest to be best first. */
  readonly columns: readonly number[];
  readonly #bounds = new Map<number, Bounds>();

  constructor(position: Connect4Position, searcher: Searcher, book?: Book) {
    this.position = position;
    this.searcher = searcher;
    const entry = book && position.moves.length <= book.depth ? book.find(position) : undefined;
    // The book's own move leads to more of the book, so it wins any tie.
    const rating = (column: number): number =>
      column === entry?.best ? Number.MAX_SAFE_INTEGER : searcher.rate(position, column);
    this.columns = openColumns(position).sort((a, b) => rating(b) - rating(a));
    const hasTwins = isSymmetric(position);
    for (const column of this.columns) {
      const twin = hasTwins ? this.#bounds.get(position.cols + 1 - column) : undefined;
      const bounds = twin ?? this.#firstBounds(column, book);
      if (entry) bounds.upper = Math.min(bounds.upper, entry.score);
      if (column === entry?.best) bounds.lower = entry.score;
      this.#bounds.set(column, bounds);
    }
  }

  /** The bounds on the best of some columns. Those of all the columns are the position's. */
  bounds(columns: readonly number[] = this.columns): Bounds {
    const best = { lower: -MAX_SCORE, upper: -MAX_SCORE };
    for (const column of columns) {
      const { lower, upper } = this.#of(column);
      best.lower = Math.max(best.lower, lower);
      best.upper = Math.max(best.upper, upper);
    }
    return best;
  }

  /** The score of the best of some columns, or null if it is not yet proved. */
  score(columns: readonly number[] = this.columns): number | null {
    const { lower, upper } = this.bounds(columns);
    return lower === upper ? lower : null;
  }

  /** 1, 0 or -1 if the best of some columns is proved to win, draw or lose, and otherwise null. */
  sign(columns: readonly number[] = this.columns): number | null {
    const { lower, upper } = this.bounds(columns);
    return Math.sign(lower) === Math.sign(upper) ? Math.sign(lower) : null;
  }

  /** The column that is proved to score most. */
  get best(): number {
    const { lower } = this.bounds();
    return this.columns.find((column) => this.#of(column).lower === lower) as number;
  }

  /** Adds what is known of a column from elsewhere. */
  narrow(column: number, { lower = -MAX_SCORE, upper = MAX_SCORE }: Partial<Bounds>): void {
    const bounds = this.#of(column);
    bounds.lower = Math.max(bounds.lower, lower);
    bounds.upper = Math.min(bounds.upper, upper);
  }

  /** Whether a column scores `target` or more. Searches if that is not known. */
  reaches(column: number, target: number): boolean {
    const bounds = this.#of(column);
    if (bounds.lower < target && target <= bounds.upper) {
      const bound = this.searcher.search(this.position, column, target);
      if (bound >= target) bounds.lower = bound;
      else bounds.upper = bound;
    }
    return bounds.lower >= target;
  }

  /** Searches until it is proved whether the best of some columns wins, draws or loses. */
  proveSign(columns: readonly number[] = this.columns): void {
    this.#tryQuickEnds(columns);
    if (!this.#anyReaches(columns, 1)) this.#anyReaches(columns, 0);
  }

  /** Searches until the score of the best of some columns is proved. */
  proveScore(columns: readonly number[] = this.columns): void {
    this.proveSign(columns);
    // Most scores are small, and a search costs less the further its target is from 0.
    for (let known = this.bounds(columns); known.lower < known.upper; known = this.bounds(columns)) {
      this.#anyReaches(columns, known.lower > 0 ? known.lower + 1 : known.upper);
    }
  }

  #tryQuickEnds(columns: readonly number[]): void {
    const lastNode = this.searcher.nodes + QUICK_NODES;
    let score = winScore(this.position, this.position.moves.length) - QUICK_STRIDE;
    while (score >= QUICK_SCORE && this.searcher.nodes < lastNode) {
      if (this.#anyReaches(columns, score) || !this.#anyReaches(columns, 1 - score)) return;
      score -= QUICK_STRIDE;
    }
  }

  #anyReaches(columns: readonly number[], target: number): boolean {
    if (this.bounds(columns).lower >= target) return true;
    // The column that has proved most so far is the likeliest to prove more.
    return columns
      .toSorted((a, b) => Math.max(0, this.#of(b).lower) - Math.max(0, this.#of(a).lower))
      .some((column) => this.reaches(column, target));
  }

  #firstBounds(column: number, book: Book | undefined): Bounds {
    const { position, searcher } = this;
    const discs = position.moves.length;
    const winAfter = (plies: number): number => Math.max(0, winScore(position, discs + plies));
    if (searcher.winsAtOnce(position, column)) return exactly(winAfter(0));
    if (searcher.losesAtOnce(position, column)) return exactly(negated(winAfter(1)));
    const reply = book && discs < book.depth ? book.find(unwrap(dropDisc(position, column))) : undefined;
    return reply ? exactly(negated(reply.score)) : { lower: negated(winAfter(3)), upper: winAfter(2) };
  }

  #of(column: number): Bounds {
    return this.#bounds.get(column) as Bounds;
  }
}

function isSymmetric({ stacks }: Connect4Position): boolean {
  return stacks.every((stack, index) => {
    const twin = stacks[stacks.length - 1 - index];
    return stack.length === twin?.length && stack.every((disc, row) => disc === twin[row]);
  });
}

function exactly(score: number): Bounds {
  return { lower: score, upper: score };
}

/** Unlike `-score`, never gives -0. */
function negated(score: number): number {
  return 0 - score;
}

import type { AppContext } from '../../../ui/context.js';
import { SolverQuery } from '../../../worker/query.js';
import { openingColumns } from '../engine/options.js';
import type { Connect4State } from '../engine/rules.js';
import type { Analysis } from '../solver/analysis.js';
import type { Connect4Jobs } from '../solver/jobs.js';
import type { ReviewedMove } from '../solver/review.js';

/** An early position on a large board is never solved, and should not keep a core busy for ever. */
const SECONDS = 180;

/** What the solver has found out about the position on the board, or about a whole game. */
export class Coach {
  readonly #query: SolverQuery<Connect4Jobs>;
  readonly #reviewed = new Map<number, ReviewedMove>();
  #analysed: { state: Connect4State; analysis: Analysis } | undefined;

  constructor(context: AppContext) {
    this.#query = new SolverQuery(context.solver, 'connect4');
  }

  get isBusy(): boolean {
    return this.#query.isBusy;
  }

  /** The moves that threw away a win or a draw, in order. */
  get mistakes(): ReviewedMove[] {
    return [...this.#reviewed.values()]
      .filter(({ better }) => better !== null)
      .sort((a, b) => a.index - b.index);
  }

  analysisOf(state: Connect4State): Analysis | undefined {
    return this.#analysed?.state === state ? this.#analysed.analysis : this.reviewOf(state);
  }

  /** The move that was played in this position. */
  reviewOf(state: Connect4State): ReviewedMove | undefined {
    return this.#reviewed.get(state.moves.length);
  }

  analyse(state: Connect4State): void {
    const { cols, rows, moves } = state;
    const keep = (analysis: Analysis): void => {
      this.#analysed = { state, analysis };
    };
    this.#query.ask(
      state,
      'analyse',
      { cols, rows, moves, seconds: SECONDS },
      { onProgress: keep, onAnswer: keep },
    );
  }

  review(end: Connect4State): void {
    const { cols, rows, moves, options } = end;
    const keep = (move: ReviewedMove): void => {
      this.#reviewed.set(move.index, move);
    };
    const game = { cols, rows, moves, from: openingColumns(options).length, seconds: SECONDS };
    this.#query.ask(end, 'review', game, { onProgress: keep, onAnswer: (all) => all.forEach(keep) });
  }

  stop(): void {
    this.#query.stop();
  }
}

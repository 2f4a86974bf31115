import type { AppContext } from '../../../ui/context.js';
import { SolverQuery } from '../../../worker/query.js';
import { type Mistake, mistakeAt, type Turn, turnsOf } from '../engine/mistakes.js';
import { openingColumns } from '../engine/options.js';
import type { Connect4State } from '../engine/rules.js';
import type { Analysis } from '../solver/analysis.js';
import type { Connect4Jobs } from '../solver/jobs.js';
import type { ReviewedMove } from '../solver/review.js';

/** An early position on a large board is never solved, and should not keep a core busy for ever. */
const SECONDS = 180;

/** A disc, with all that is known of it so far. */
export interface JudgedTurn extends Turn {
  readonly judgement: ReviewedMove | undefined;
  readonly mistake: Mistake | undefined;
}

/** What is known about the position on the board, or about the moves of a game. */
export class Coach {
  readonly #query: SolverQuery<Connect4Jobs>;
  #analysed: { state: Connect4State; analysis: Analysis } | undefined;
  #turns: JudgedTurn[] = [];
  #turnsUpTo: Connect4State | undefined;

  constructor(context: AppContext) {
    this.#query = new SolverQuery(context.solver, 'connect4');
  }

  get isBusy(): boolean {
    return this.#query.isBusy;
  }

  /** Every disc up to `end`. What the board alone shows is there at once, and the solver adds to it. */
  turnsUpTo(end: Connect4State): readonly JudgedTurn[] {
    if (end !== this.#turnsUpTo) this.#turns = turnsOf(end).map((turn) => judged(turn, undefined));
    this.#turnsUpTo = end;
    return this.#turns;
  }

  analysisOf(state: Connect4State): Analysis | undefined {
    return this.#analysed?.state === state ? this.#analysed.analysis : undefined;
  }

  analyse(state: Connect4State, wantsLine = false): void {
    const { cols, rows, moves } = state;
    const keep = (analysis: Analysis): void => {
      this.#analysed = { state, analysis };
    };
    this.#query.ask(
      state,
      'analyse',
      { cols, rows, moves, seconds: SECONDS, wantsLine },
      { onProgress: keep, onAnswer: keep },
    );
  }

  /** Has the solver judge the discs up to `end`: all of them, or the `latest` few. */
  review(end: Connect4State, latest = Infinity): void {
    const { cols, rows, moves, options } = end;
    const opening = openingColumns(options).length;
    const turns = this.turnsUpTo(end) as JudgedTurn[];
    const keep = (move: ReviewedMove): void => {
      turns[move.index - opening] = judged(turns[move.index - opening] as Turn, move);
    };
    const game = { cols, rows, moves, from: Math.max(opening, moves.length - latest), seconds: SECONDS };
    this.#query.ask(turns, 'review', game, { onProgress: keep, onAnswer: (all) => all.forEach(keep) });
  }

  stop(): void {
    this.#query.stop();
  }
}

function judged(turn: Turn, judgement: ReviewedMove | undefined): JudgedTurn {
  return { ...turn, judgement, mistake: mistakeAt(turn, judgement) };
}

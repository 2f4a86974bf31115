import type { AppContext } from '../../../ui/context.js';
import { SolverQuery } from '../../../worker/query.js';
import { knownSolution } from '../engine/deal.js';
import { reverseMoves, rotationsIn, type SixteenMove } from '../engine/move.js';
import type { ReadonlySixteenMatch } from '../engine/rules.js';
import type { SixteenJobs } from '../solver/jobs.js';
import { betterPlan, planAfterMove, type SixteenPlan, simplifyMoves } from '../solver/plan.js';

/** Outlives a view, so that a restart or a replay does not solve its deal again. */
export interface Pars {
  last?: { readonly dealId: string; readonly par: SixteenPlan };
}

/** Knows par, and keeps one plan from move to move, since solving afresh need not get any closer. */
export class Guide {
  readonly #pars: Pars;
  readonly #dealId: string;
  readonly #parQuery: SolverQuery<SixteenJobs>;
  readonly #planQuery: SolverQuery<SixteenJobs>;
  readonly #onAnswer: () => void;
  #par: SixteenPlan | undefined;
  #plan: SixteenPlan | undefined;
  /** Whether the solver has seen this board, or one that the plan has been followed from. */
  #isFresh = false;

  /** `onAnswer` is called when the solver has answered, or given up. */
  constructor(context: AppContext, pars: Pars, dealId: string, onAnswer: () => void) {
    this.#onAnswer = onAnswer;
    this.#pars = pars;
    this.#dealId = dealId;
    this.#parQuery = new SolverQuery(context.solver, 'sixteen');
    this.#planQuery = new SolverQuery(context.solver, 'sixteen');
  }

  get par(): SixteenPlan | undefined {
    return this.#par;
  }

  get isThinking(): boolean {
    return this.#parQuery.isBusy || this.#planQuery.isBusy;
  }

  /** The way home from the board as it is, once there is one worth showing. */
  get plan(): SixteenPlan | undefined {
    return this.#isFresh ? this.#plan : undefined;
  }

  /** Asks for par again, if the worker would not run the last time. */
  retry(): void {
    if (!this.#parQuery.isBusy) this.#parQuery.stop();
  }

  /** Told of every move, and of every undo as the opposite move. */
  follow(match: ReadonlySixteenMatch, move: SixteenMove): void {
    const before = this.#plan;
    if (!before) return;
    this.#plan = planAfterMove(match.options, before, move);
    this.#isFresh &&= this.#plan.moves.length < before.moves.length;
  }

  /** Asks for whatever is lacking, or stops asking. */
  think(match: ReadonlySixteenMatch, isWanted: boolean, wantsPlan: boolean): void {
    if (isWanted && !this.#par) this.#findPar(match);
    else this.#parQuery.stop();
    if (isWanted && wantsPlan && this.#plan && !this.#isFresh) this.#improve(match, this.#plan);
    else this.#planQuery.stop();
  }

  #findPar(match: ReadonlySixteenMatch): void {
    const { rules, options, seed } = match;
    const remembered = this.#pars.last;
    if (remembered?.dealId === this.#dealId) this.#adoptPar(match, remembered.par);
    if (this.#par || this.#parQuery.isAsked) return;
    const known = knownSolution(options, seed);
    const input = { board: rules.start(options, seed).board, candidates: known ? [known] : [] };
    this.#parQuery.ask('par', 'solve', input, {
      onAnswer: (par) => {
        this.#adoptPar(match, par);
        this.#onAnswer();
      },
      onGiveUp: this.#onAnswer,
    });
  }

  /** The player may have moved meanwhile, and the first plan takes those moves back. */
  #adoptPar({ options, log }: ReadonlySixteenMatch, par: SixteenPlan): void {
    const played = rotationsIn(log);
    const moves = simplifyMoves(options, [...reverseMoves(played), ...par.moves]);
    this.#par = par;
    this.#pars.last = { dealId: this.#dealId, par };
    this.#isFresh = moves.length === par.moves.length - played.length;
    this.#plan = { moves, optimal: par.optimal && this.#isFresh };
  }

  #improve({ state }: ReadonlySixteenMatch, kept: SixteenPlan): void {
    const adopt = (plan: SixteenPlan): void => {
      this.#plan = plan;
      this.#isFresh = true;
      this.#onAnswer();
    };
    this.#planQuery.ask(
      state,
      'solve',
      { board: state.board, candidates: [kept.moves] },
      {
        onAnswer: (fresh) => adopt(betterPlan(kept, fresh)),
        onGiveUp: () => adopt(kept),
      },
    );
  }
}

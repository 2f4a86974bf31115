import type { AppContext } from '../../../ui/context.js';
import { Thinker } from '../../../ui/scenes/thinker.js';
import { knownSolution } from '../engine/deal.js';
import { reverseMoves, type SixteenMove } from '../engine/move.js';
import type { SixteenMatch } from '../engine/rules.js';
import { betterPlan, planAfterMove, type SixteenPlan, simplifyMoves } from '../solver/plan.js';

/** Outlives a view, so that a restart or a replay does not solve its deal again. */
export interface Pars {
  last?: { readonly dealId: string; readonly par: SixteenPlan };
}

/** Knows par, and keeps one plan from move to move, since solving afresh need not get any closer. */
export class Guide {
  readonly #pars: Pars;
  readonly #dealId: string;
  readonly #parThinker: Thinker<'sixteen'>;
  readonly #planThinker: Thinker<'sixteen'>;
  #par: SixteenPlan | undefined;
  #plan: SixteenPlan | undefined;
  /** Whether the solver has seen this board, or one that the plan has been followed from. */
  #isFresh = false;

  constructor(context: AppContext, pars: Pars, dealId: string) {
    this.#pars = pars;
    this.#dealId = dealId;
    this.#parThinker = new Thinker(context, 'sixteen');
    this.#planThinker = new Thinker(context, 'sixteen');
  }

  get par(): SixteenPlan | undefined {
    return this.#par;
  }

  get isThinking(): boolean {
    return this.#parThinker.isBusy || this.#planThinker.isBusy;
  }

  /** The way home from the board as it is, once there is one worth showing. */
  get plan(): SixteenPlan | undefined {
    return this.#isFresh ? this.#plan : undefined;
  }

  /** Asks for par again, if the worker would not run the last time. */
  retry(): void {
    if (!this.#parThinker.isBusy) this.#parThinker.stop();
  }

  /** Told of every move, and of every undo as the opposite move. */
  follow(match: SixteenMatch, move: SixteenMove): void {
    const before = this.#plan;
    if (!before) return;
    this.#plan = planAfterMove(match.options, before, move);
    this.#isFresh &&= this.#plan.moves.length < before.moves.length;
  }

  settle(match: SixteenMatch, isInView: boolean, wantsPlan: boolean): void {
    if (isInView && !this.#par) this.#findPar(match);
    else this.#parThinker.stop();
    if (isInView && wantsPlan && this.#plan && !this.#isFresh) this.#improve(match, this.#plan);
    else this.#planThinker.stop();
  }

  #findPar(match: SixteenMatch): void {
    const { rules, options, seed } = match;
    const remembered = this.#pars.last;
    if (remembered?.dealId === this.#dealId) this.#adoptPar(match, remembered.par);
    if (this.#par || this.#parThinker.isAsked) return;
    const known = knownSolution(options, seed);
    const input = { board: rules.start(options, seed).board, candidates: known ? [known] : [] };
    this.#parThinker.ask('par', 'solve', input, { onAnswer: (par) => this.#adoptPar(match, par) });
  }

  /** The player may have moved meanwhile, and the first plan takes those moves back. */
  #adoptPar({ options, log }: SixteenMatch, par: SixteenPlan): void {
    const played = log.map(({ move }) => move);
    const moves = simplifyMoves(options, [...reverseMoves(played), ...par.moves]);
    this.#par = par;
    this.#pars.last = { dealId: this.#dealId, par };
    this.#isFresh = moves.length === par.moves.length - played.length;
    this.#plan = { moves, optimal: par.optimal && this.#isFresh };
  }

  #improve({ state }: SixteenMatch, kept: SixteenPlan): void {
    const adopt = (plan: SixteenPlan): void => {
      this.#plan = plan;
      this.#isFresh = true;
    };
    this.#planThinker.ask(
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

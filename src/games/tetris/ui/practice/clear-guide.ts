import type { Change } from '../../../../controller/game-controller.js';
import type { AppContext } from '../../../../ui/context.js';
import type { Status } from '../../../../ui/message-line.js';
import { SolverQuery } from '../../../../worker/query.js';
import type { TetrisMove } from '../../engine/move.js';
import { isSameCells, type Point } from '../../engine/piece.js';
import { spawnPiece } from '../../engine/spawn.js';
import type { TetrisState } from '../../engine/state.js';
import { modeOf } from '../../engine/variant.js';
import { tetrisKeys } from '../../keys.js';
import type { TetrisJobs } from '../../solver/jobs.js';
import type { Plan } from '../../solver/plan.js';
import { PRACTICE_TEXT } from '../../text/practice.js';
import type { TetrisController } from '../controls.js';

/** Asks the worker for a perfect clear, and leads the player through it. Whoever strays is given a new answer. */
export class ClearGuide {
  readonly #context: AppContext;
  readonly #controller: TetrisController;
  readonly #query: SolverQuery<TetrisJobs>;
  /** The pieces still to place: none where there is no perfect clear. Absent until the answer comes. */
  #plans: readonly Plan[] | undefined;

  constructor(context: AppContext, controller: TetrisController) {
    this.#context = context;
    this.#controller = controller;
    this.#query = new SolverQuery(context.solver, 'tetris');
  }

  get outline(): readonly Point[] | undefined {
    return this.#plans?.[0]?.cells;
  }

  get status(): Status | undefined {
    if (!this.#query.isAsked || !this.#controller.isClockRunning) return undefined;
    const { preferences } = this.#context;
    const { guide } = PRACTICE_TEXT[preferences.language];
    if (!this.#plans) return { text: preferences.text.app.thinking, tone: 'dim' };
    const [next] = this.#plans;
    if (!next) return { text: guide.none, tone: 'warn' };
    const isTuck = next.moves.some(({ action }) => action === 'floor' || action === 'down');
    const step =
      next.holds && !this.#controller.match.state.wells[0].isHoldUsed
        ? guide.hold(tetrisKeys(preferences).label('hold'))
        : guide[isTuck ? 'tuck' : 'drop'](next.shape);
    return { text: `${guide.found(this.#plans.map(({ shape }) => shape).join(' '))} ${step}`, tone: 'good' };
  }

  toggle(): void {
    const wasShown = this.status !== undefined;
    if (wasShown) this.#stop();
    else if (this.#controller.takeHelp('hint')) this.#ask();
  }

  onChange({ kind, before, after }: Change<TetrisState, TetrisMove>): void {
    if (!this.#query.isAsked) return;
    const [[old], [well]] = [before.wells, after.wells];
    const [next, ...rest] = this.#plans ?? [];
    const { isAttended, isHandedOver } = this.#controller;
    if (after.outcome || isHandedOver || (!isAttended && this.#query.isBusy)) this.#stop();
    else if (kind === 'undo' || kind === 'redo') this.#ask();
    else if (well.pieces !== old.pieces) {
      const isAsPlanned =
        old.isHoldUsed === next?.holds && isSameCells(next.cells, well.lastLock?.cells ?? []);
      if (well.lastLock?.isPerfectClear || this.#plans?.length === 0) this.#stop();
      else if (isAsPlanned) this.#plans = rest;
      else this.#ask();
    } else if (well.isHoldUsed && !old.isHoldUsed && !next?.holds) this.#ask();
  }

  #ask(): void {
    const { state } = this.#controller.match;
    const [well] = state.wells;
    // The answer is for the position, however far this piece has fallen.
    const piece = well.piece && spawnPiece(modeOf(state).ruleSet, well.piece.shape);
    const request = { state: { ...state, wells: [{ ...well, piece }] as const } };
    this.#plans = undefined;
    this.#query.ask(request, 'perfectClear', request, {
      onAnswer: (plans = []) => {
        // A hold that was made before the question counts as part of the first plan.
        this.#plans = plans.map((plan, index) =>
          index === 0 && well.isHoldUsed ? { ...plan, holds: true } : plan,
        );
      },
      onGiveUp: () => this.#stop(),
    });
  }

  #stop(): void {
    this.#query.stop();
    this.#plans = undefined;
  }
}

import type { Change } from '../../controller/game-controller.js';
import type { Player, Seat } from '../../controller/playable-game.js';
import type { SolverLink } from '../../worker/query.js';
import { SolverQuery } from '../../worker/query.js';
import type { TetrisMove } from './engine/move.js';
import type { Opponent, TetrisOptions } from './engine/options.js';
import { isBetweenRounds } from './engine/rounds.js';
import type { TetrisMatch } from './engine/rules.js';
import type { TetrisState, WellIndex } from './engine/state.js';
import type { HintPlan, TetrisJobs } from './solver/jobs.js';
import { pilotStep } from './solver/pilot.js';

type TetrisSeat = Seat<TetrisOptions, TetrisState, TetrisMove>;

/** The piece being thought about, and what is known. A new object is a new question. */
interface Task {
  readonly pieces: number | undefined;
  placement?: HintPlan | undefined;
  isHopeless?: boolean;
}

/** Asks the worker where a well's piece should go. */
export class Planner {
  readonly #query: SolverQuery<TetrisJobs>;
  readonly #level: Opponent;
  readonly #onGiveUp: (() => void) | undefined;
  #task: Task | undefined;

  constructor(solver: SolverLink, level: Opponent, onGiveUp?: () => void) {
    this.#onGiveUp = onGiveUp;
    this.#query = new SolverQuery(solver, 'tetris');
    this.#level = level;
  }

  /** What is known of the piece in play. It is asked about once, unless it is forgotten. */
  think({ state, seed }: TetrisMatch, well: WellIndex, job: 'plan' | 'hint' = 'plan'): Readonly<Task> {
    const pieces = state.wells[well]?.pieces;
    const task: Task = this.#task && this.#task.pieces === pieces ? this.#task : { pieces };
    this.#task = task;
    this.#query.ask(
      task,
      job,
      { state, well, level: this.#level, seed },
      {
        onAnswer(plan) {
          task.placement = plan;
          task.isHopeless = !plan;
        },
        onGiveUp: this.#onGiveUp,
      },
    );
    return task;
  }

  forget(): void {
    this.#query.stop();
    this.#task = undefined;
  }
}

/** Plays a well: has each piece planned, and steers it there at its level's pace. */
export class Bot implements Player<TetrisOptions, TetrisState, TetrisMove> {
  readonly #planner: Planner;
  readonly #level: Opponent;
  #seat: TetrisSeat | undefined;
  #nextStep: { readonly task: Task; readonly tick: number } | undefined;

  constructor(solver: SolverLink, level: Opponent) {
    this.#planner = new Planner(solver, level, () => this.#seat?.reportSolverDown());
    this.#level = level;
  }

  start(seat: TetrisSeat): void {
    this.#seat = seat;
    if (!isBetweenRounds(seat.match.state)) this.#planner.think(seat.match, seat.number);
  }

  onChange({ kind }: Change<TetrisState, TetrisMove>): void {
    const seat = this.#seat as TetrisSeat;
    if (seat.match.ending) return;
    // The next round's piece has the same number as the one that was in play, and needs a plan of its own.
    if (isBetweenRounds(seat.match.state)) {
      this.#planner.forget();
      return;
    }
    const task = this.#planner.think(seat.match, seat.number);
    if (kind === 'tick') this.#steer(seat, task);
  }

  stop(): void {
    this.#planner.forget();
  }

  /** Makes the moves that are due at this tick. */
  #steer({ match, number: well, submit }: TetrisSeat, task: Task): void {
    if (task.isHopeless) submit({ well, action: 'drop' });
    const isWaiting = this.#nextStep?.task === task && match.ticks < this.#nextStep.tick;
    if (!task.placement || isWaiting) return;
    const step = pilotStep(match.state, well, task.placement, this.#level);
    if (step) {
      this.#nextStep = { task, tick: match.ticks + step.wait };
      for (const move of step.moves) submit(move);
    } else {
      this.#planner.forget();
      this.#planner.think(match, well);
    }
  }
}

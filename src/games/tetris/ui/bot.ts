import type { AppContext } from '../../../ui/context.js';
import { Thinker } from '../../../ui/scenes/thinker.js';
import type { Opponent } from '../engine/options.js';
import type { WellIndex } from '../engine/state.js';
import { pilotStep } from '../solver/pilot.js';
import type { Placement } from '../solver/route.js';
import type { TetrisMatch } from './stage.js';

/** The piece being thought about, and what is known. A new object is a new question. */
interface Task {
  readonly pieces: number | undefined;
  placement?: Placement | undefined;
  isHopeless?: boolean;
  nextStepAt: number;
}

/** Asks the worker where a well's piece should go, and can steer it there. */
export class Bot {
  readonly #thinker: Thinker<'tetris'>;
  readonly #match: TetrisMatch;
  readonly #well: WellIndex;
  readonly #level: Opponent;
  #task: Task | undefined;

  constructor(context: AppContext, match: TetrisMatch, well: WellIndex, level: Opponent) {
    this.#thinker = new Thinker(context, 'tetris');
    this.#match = match;
    this.#well = well;
    this.#level = level;
  }

  get placement(): Placement | undefined {
    return this.#presentTask?.placement;
  }

  think(): void {
    const task = this.#presentTask ?? { pieces: this.#pieces, nextStepAt: 0 };
    this.#task = task;
    const { state, seed } = this.#match;
    this.#thinker.ask(
      task,
      'plan',
      { state, well: this.#well, level: this.#level, seed },
      {
        onAnswer(plan) {
          task.placement = plan;
          task.isHopeless = !plan;
        },
      },
    );
  }

  /** Makes the moves that are due at this tick. */
  steer(): void {
    const match = this.#match;
    const task = this.#presentTask;
    if (task?.isHopeless) match.play({ well: this.#well, action: 'drop' });
    if (!task?.placement || match.ticks < task.nextStepAt || match.ending) return;
    const step = pilotStep(match.state, this.#well, task.placement, this.#level);
    if (!step) {
      this.forget();
      return;
    }
    task.nextStepAt = match.ticks + step.wait;
    for (const move of step.moves) match.play(move);
  }

  forget(): void {
    this.#thinker.stop();
    this.#task = undefined;
  }

  /** Nothing once its piece has locked. */
  get #presentTask(): Task | undefined {
    return this.#task?.pieces === this.#pieces ? this.#task : undefined;
  }

  get #pieces(): number | undefined {
    return this.#match.state.wells[this.#well]?.pieces;
  }
}

import type { Change } from '../../../controller/game-controller.js';
import type { Player, Seat } from '../../../controller/playable-game.js';
import type { TetrisMove } from '../engine/move.js';
import { levelOf, type TetrisOptions } from '../engine/options.js';
import { isBetweenRounds } from '../engine/rounds.js';
import type { TetrisState, Well } from '../engine/state.js';
import { modeOf } from '../engine/variant.js';
import { dropTick, pilotStep } from '../solver/pilot.js';
import { fallsWhileThinking } from '../solver/plan.js';
import type { Placement } from '../solver/route.js';
import { explainForfeit } from '../text/forfeits.js';
import type { BotProcess } from './bot-process.js';
import { FrontEnd, type Suggestion } from './front-end.js';

type TetrisSeat = Seat<TetrisOptions, TetrisState, TetrisMove>;

const LEVEL = levelOf('outside');

/** From showing it a piece to asking for its move. It has the least when the piece is about to land, or overdue. */
const THINKING_TICKS = { least: 3, most: 12 };

/** One piece. An answer about one that gravity has locked goes to a task that is no longer looked at. */
interface Task {
  readonly pieces: number;
  ticksUntilAsked: number;
  suggestions?: readonly Suggestion[];
  placement?: Placement;
  nextStepAt: number;
}

/** Plays a well by an outside bot's word, at the game's pace. It acts only on ticks, whenever the answers come. */
export class OutsidePlayer implements Player<TetrisOptions, TetrisState, TetrisMove> {
  readonly #bot: BotProcess;
  readonly #frontEnd: FrontEnd;
  #seat: TetrisSeat | undefined;
  #task: Task | undefined;

  constructor(bot: BotProcess) {
    this.#bot = bot;
    this.#frontEnd = new FrontEnd(bot);
  }

  get name(): string {
    return this.#bot.name;
  }

  start(seat: TetrisSeat): void {
    this.#seat = seat;
  }

  onChange({ kind }: Change<TetrisState, TetrisMove>): void {
    const seat = this.#seat as TetrisSeat;
    const { fault } = this.#bot;
    if (kind !== 'tick' || seat.match.ending) return;
    if (fault) seat.forfeit(explainForfeit(fault));
    else if (isBetweenRounds(seat.match.state)) this.#forget();
    else this.#playTick(seat);
  }

  /** A piece that is under way keeps its plan: the protocol cannot say that hold has been used. */
  stop(): void {
    if (this.#task?.placement) this.#frontEnd.stop();
    else this.#forget();
  }

  #forget(): void {
    this.#frontEnd.stop();
    this.#task = undefined;
  }

  #playTick(seat: TetrisSeat): void {
    const { state } = seat.match;
    const well = state.wells[seat.number] as Well;
    const task = this.#task?.pieces === well.pieces ? this.#task : this.#begin(state, well);
    if (task.suggestions) this.#steer(seat, task, task.suggestions);
    else if (this.#bot.isUpToDate && task.ticksUntilAsked-- === 0)
      this.#frontEnd.suggest(state, seat.number).then((suggestions) => {
        task.suggestions = suggestions;
      });
  }

  #begin(state: TetrisState, well: Well): Task {
    const { least, most } = THINKING_TICKS;
    const isHurried = fallsWhileThinking(modeOf(state), well, 2 * most);
    const halfItsTime = (dropTick(state, well, LEVEL) - state.ticks) >> 1;
    const ticksUntilAsked = isHurried ? least : Math.max(least, Math.min(most, halfItsTime));
    this.#frontEnd.show(well);
    this.#task = { pieces: well.pieces, ticksUntilAsked, nextStepAt: 0 };
    return this.#task;
  }

  #steer({ match, number, submit }: TetrisSeat, task: Task, suggestions: readonly Suggestion[]): void {
    if (match.ticks < task.nextStepAt) return;
    const kept = task.placement && pilotStep(match.state, number, task.placement, LEVEL);
    if (!kept) task.placement = this.#frontEnd.choose(match.state, number, suggestions);
    const step = kept ?? pilotStep(match.state, number, task.placement as Placement, LEVEL);
    task.nextStepAt = match.ticks + (step?.wait ?? 0);
    for (const move of step?.moves ?? []) submit(move);
  }
}

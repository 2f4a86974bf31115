import type { Problem } from './result.js';
import { type Result, unwrap } from './result.js';
import type { Rules } from './rules.js';

export interface TimedMove<Move> {
  /** How many ticks had passed when it was played. */
  readonly tick: number;
  readonly move: Move;
}

/** A point in a game: so many moves played and so many ticks passed. */
export interface Moment {
  readonly moves: number;
  readonly tick: number;
}

interface Snapshot<State> extends Moment {
  readonly state: State;
}

/** Going back replays about this many steps at most, and an hour of play keeps about a hundred states. */
const STEPS_BETWEEN_SNAPSHOTS = 2000;

/** A log of timed moves and the state that it leads to, which can be wound back to any moment. */
export class Timeline<State, Move, Fault extends Problem> {
  readonly #rules: Rules<unknown, State, Move, Fault>;
  #state: State;
  #tick = 0;
  #log: TimedMove<Move>[] = [];
  #turnStarts: Moment[] = [{ moves: 0, tick: 0 }];
  #snapshots: Snapshot<State>[];

  constructor(rules: Rules<unknown, State, Move, Fault>, start: State) {
    this.#rules = rules;
    this.#state = start;
    this.#snapshots = [{ moves: 0, tick: 0, state: start }];
  }

  get state(): State {
    return this.#state;
  }

  get tick(): number {
    return this.#tick;
  }

  get log(): readonly TimedMove<Move>[] {
    return this.#log;
  }

  /** Where each turn began, the present one last. */
  get turnStarts(): readonly Moment[] {
    return this.#turnStarts;
  }

  play(move: Move): Result<State, Fault> {
    const played = this.#rules.play(this.#state, move);
    if (played.ok && played.value !== this.#state) {
      this.#log.push({ tick: this.#tick, move });
      this.#enter(played.value);
    }
    return played;
  }

  /** Lets time pass until `tick`. A real-time game stops its clock when it finishes. */
  advanceTo(tick: number): void {
    const rules = this.#rules;
    if (!rules.tick) {
      this.#tick = Math.max(this.#tick, tick);
      return;
    }
    while (this.#tick < tick && !rules.outcome(this.#state)) {
      this.#tick++;
      this.#enter(rules.tick(this.#state));
    }
  }

  /** Forgets everything after `moment`, which must be one that this timeline passed through. */
  rewind(moment: Moment): void {
    const isKept = ({ moves, tick }: Moment, limit: Moment): boolean =>
      moves <= limit.moves && tick <= limit.tick;
    this.#snapshots = this.#snapshots.filter((snapshot) => isKept(snapshot, moment));
    const snapshot = this.#lastSnapshot;
    const again = this.#log.splice(snapshot.moves).slice(0, moment.moves - snapshot.moves);
    this.#turnStarts = this.#turnStarts.filter((start) => isKept(start, snapshot));
    this.#state = snapshot.state;
    this.#tick = snapshot.tick;
    for (const { tick, move } of again) {
      this.advanceTo(tick);
      unwrap(this.play(move));
    }
    this.advanceTo(moment.tick);
  }

  copy(): Timeline<State, Move, Fault> {
    const copy = new Timeline(this.#rules, this.#state);
    copy.#tick = this.#tick;
    copy.#log = [...this.#log];
    copy.#turnStarts = [...this.#turnStarts];
    copy.#snapshots = [...this.#snapshots];
    return copy;
  }

  get #lastSnapshot(): Snapshot<State> {
    return this.#snapshots.at(-1) as Snapshot<State>;
  }

  #enter(state: State): void {
    const isNewTurn = this.#rules.turn(state) !== this.#rules.turn(this.#state);
    this.#state = state;
    if (!isNewTurn) return;
    const moment = { moves: this.#log.length, tick: this.#tick };
    this.#turnStarts.push(moment);
    const last = this.#lastSnapshot;
    const ticksToReplay = this.#rules.tick ? moment.tick - last.tick : 0;
    if (moment.moves - last.moves + ticksToReplay >= STEPS_BETWEEN_SNAPSHOTS) {
      this.#snapshots.push({ ...moment, state });
    }
  }
}

import type { Assist, ReadonlyMatch } from '../engine/match.js';
import type { Result } from '../engine/result.js';
import { fail } from '../engine/result.js';
import type { TimedMove } from '../engine/timeline.js';
import type { Translated } from '../i18n/language.js';

/** What a match is being shown for. Only in `play`, a `lesson` and `analysis` does it take moves. */
export type Role = 'play' | 'lesson' | 'analysis' | 'preview' | 'watch' | 'review';

/** `handOver` gives the person's seat to the computer, or takes it back. */
export type Command = 'undo' | 'redo' | 'pause' | 'resume' | 'handOver' | 'end';

/** Something that happened to a game. Listeners hear of each change in order, once it is made. */
export interface Change<State = unknown, Move = unknown> {
  /** `flow` is a change to whether the game is running, or to who is playing it. */
  readonly kind: 'move' | 'tick' | 'undo' | 'redo' | 'seek' | 'help' | 'flow' | 'finish';
  readonly before: State;
  readonly after: State;
  readonly played: readonly Move[];
  /** The latest first. */
  readonly takenBack: readonly Move[];
  /** For a `tick`: the playing time before it. */
  readonly fromTick?: number;
  /** For a `move` that no person at this keyboard made. */
  readonly by?: MoveSource;
}

/** A `guess` comes from a player who claims to be perfect, and could not prove this move. */
export type MoveSource = 'player' | 'guess';

/** A played game that goes on beside a live one, by the live one's clock. */
export interface RaceInView<Options = unknown, State = unknown, Move = unknown> {
  readonly whole: ReadonlyMatch<Options, State, Move>;
  /** The rival's state after as much playing time as the live game has had. */
  readonly state: State;
  readonly isRivalDone: boolean;
}

/**
 * The only writer of a match. A view reads it, listens to it and submits to it.
 * By itself it allows nothing: `LiveController` plays a game, `ReplayController` shows one, and
 * `ExerciseController` teaches.
 */
export abstract class GameController<Options = unknown, State = unknown, Move = unknown> {
  abstract readonly role: Role;
  /** The UTC date of a daily game. */
  readonly daily: string | undefined;
  /** Whether the game comes from a save or a replay, so that the player is not ready for it yet. */
  readonly isResumed: boolean;
  /** The recording that runs beside a live game. */
  readonly race: RaceInView<Options, State, Move> | undefined;
  readonly #listeners: { hear(change: Change<State, Move>): void }[] = [];
  readonly #untold: Change<State, Move>[] = [];
  #isAttended = false;

  constructor(daily?: string, isResumed = false) {
    this.daily = daily;
    this.isResumed = isResumed;
  }

  /** In a replay this is another match after each seek, so do not keep it. */
  abstract get match(): ReadonlyMatch<Options, State, Move>;

  /** The game as far as it was ever played, which in a replay is further than `match`. */
  get whole(): ReadonlyMatch<Options, State, Move> {
    return this.match;
  }

  /** Whether anybody is there to see the game. Time passes, and solvers think, only then. */
  get isAttended(): boolean {
    return this.#isAttended;
  }

  /** A real-time game that waits for `resume`. */
  get isPaused(): boolean {
    return false;
  }

  get isClockRunning(): boolean {
    return false;
  }

  /** The number showing before play resumes, or 0. */
  get count(): number {
    return 0;
  }

  /** A new game takes no move until its count is over. */
  get isOpening(): boolean {
    return false;
  }

  get canSkipCount(): boolean {
    return false;
  }

  skipCount(): void {}

  /** Whether the computer is playing in the person's seat. */
  get isHandedOver(): boolean {
    return false;
  }

  /** The name of an outside program that is playing in seat 1. */
  get outsiderName(): string | undefined {
    return undefined;
  }

  /** Why it lost, if it could not go on. A recording keeps only the result. */
  get forfeit(): Translated<string> | undefined {
    return undefined;
  }

  /** `move` asks whether a person may move now. `hint` stands for every kind of help. */
  can(_command: Command | 'move' | 'hint'): boolean {
    return false;
  }

  /** Returns whether there was anything to do. */
  run(_command: Command): boolean {
    return false;
  }

  /** Plays a person's move. */
  submit(_move: Move): Result<State> {
    return fail({ code: 'notInPlay' });
  }

  /** Marks the game as helped, so that it sets no record. Returns false where help is not allowed. */
  takeHelp(_assist: Assist): boolean {
    return false;
  }

  attend(isAttended: boolean): void {
    if (isAttended === this.#isAttended) return;
    this.#isAttended = isAttended;
    this.announce('flow');
  }

  abstract tick(ticks: number): void;

  /** When the game next changes by itself. Infinity if it will not. */
  abstract ticksUntilDue(): number;

  onChange(listener: (change: Change<State, Move>) => void): void {
    this.#listeners.push({ hear: listener });
  }

  /** A listener may make a change of its own, which waits until everyone has heard of this one. */
  protected announce(kind: Change['kind'], details: Partial<Change<State, Move>> = {}): void {
    const { state } = this.match;
    const isTelling = this.#untold.length > 0;
    this.#untold.push({ kind, before: state, after: state, played: [], takenBack: [], ...details });
    if (isTelling) return;
    try {
      for (const change of this.#untold) this.tell(change);
    } finally {
      this.#untold.length = 0;
    }
  }

  /** For a change after which the log is a longer or shorter version of `oldLog`. */
  protected announceJump(
    kind: 'undo' | 'redo' | 'seek',
    before: State,
    oldLog: readonly TimedMove<Move>[],
  ): void {
    const { log } = this.match;
    const moveOf = ({ move }: TimedMove<Move>): Move => move;
    this.announce(kind, {
      before,
      played: log.slice(oldLog.length).map(moveOf),
      takenBack: oldLog.slice(log.length).map(moveOf).reverse(),
    });
  }

  protected tell(change: Change<State, Move>): void {
    for (const listener of this.#listeners) listener.hear(change);
  }
}

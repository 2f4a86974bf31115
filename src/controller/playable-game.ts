import type { ReadonlyMatch } from '../engine/match.js';
import type { Result } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import type { Translated } from '../i18n/language.js';
import type { StoredGame } from '../storage/settings.js';
import type { Store } from '../storage/store.js';
import type { SolverClient } from '../worker/client.js';
import type { SolverLink } from '../worker/query.js';
import type { Change, MoveSource } from './game-controller.js';
import type { Course } from './lesson.js';

/** The person who opened the game sits in seat 0. */
export type SeatNumber = 0 | 1;

/** A player's way to the game. */
export interface Seat<Options = unknown, State = unknown, Move = unknown> {
  readonly number: SeatNumber;
  readonly match: ReadonlyMatch<Options, State, Move>;
  /** Refused out of turn, and once the player has been stopped. */
  submit(move: Move, source?: MoveSource): Result<State>;
  /** The player has to go on without its solver, so that beating it proves nothing. */
  reportSolverDown(): void;
  /** An outside program in seat 1 cannot go on, and loses. `reason` is a sentence. */
  forfeit(reason: Translated<string>): void;
}

/** Whoever fills a seat, other than a person at this keyboard. It is started for as long as the game runs. */
export interface Player<Options = unknown, State = unknown, Move = unknown> {
  /** What an outside program calls itself, and empty until it has said. Clean it before showing it. */
  readonly name?: string;
  start(seat: Seat<Options, State, Move>): void;
  onChange(change: Change<State, Move>): void;
  stop(): void;
}

/** Games that start from a position to work on. Restart retries one, and another game does not drop it. */
interface Practice<Options, State> {
  includes(options: Options): boolean;
  /** The options for practising a position, which is what taking over from a review does. */
  from(state: State): unknown;
}

/** For a game in which two friends play at once, each on a board and a clock of their own. */
export interface Lanes<State = unknown, Move = unknown> {
  /** One friend's part of the first state. The rules play it by itself, and give it an outcome when it is done. */
  alone(start: State): State;
  together(own: State, friends: State): State;
  /** For boards that affect each other. They do so only through moves, which the receiver logs. */
  readonly attacks?: {
    /** What one step of a lane has sent, as the other lane's move. */
    between(before: State, after: State): Move | undefined;
    includes(move: Move): boolean;
  };
}

/** How a game is played over a link. */
export interface Friendly<Options = unknown, State = unknown, Move = unknown> {
  /**
   * One side's options, with `opponent: 'friend'`, and without whatever of `chosen` does not suit.
   * The host goes first, and the two change places at each rematch.
   */
  options(chosen: Options, goesFirst: boolean): unknown;
  /** Without these, the friends take turns by `seatToMove`. With them, the rules need `mirrorMove`. */
  readonly lanes?: Lanes<State, Move>;
}

/** What a controller must know of a game, beyond its rules. */
export interface PlayableGame<Options = unknown, State = unknown, Move = unknown> extends StoredGame {
  readonly rules: Rules<Options, State, Move>;
  /** For a game of turns between two seats. */
  seatToMove?(state: State): SeatNumber;
  /** For a game in which both seats move at once. */
  seatOfMove?(move: Move): SeatNumber;
  /** The computer in seat 1, if the options ask for it. It needs one of the two above. */
  opponent?(options: Options, solver: SolverLink): Player<Options, State, Move> | undefined;
  /** The computer that a person can hand seat 0 over to. */
  standIn?(solver: SolverLink): Player<Options, State, Move>;
  readonly friendly?: Friendly<Options, State, Move>;
  /** Whether undo, hints and handing over are on offer. They are by default. */
  allowsHelp?(options: Options): boolean;
  /** For a real-time game: how long its state can be left alone. One tick by default. */
  ticksUntilDue?(state: State): number;
  /** The options that a set-up asks for, without any starting position. All of them by default. */
  choices?(options: Options): unknown;
  /** The options with whatever a game begun at the keyboard turns on, and a script's game does not. */
  liveOptions?(options: Options): unknown;
  /** The options for playing again. The same by default. */
  rematch?(options: Options): unknown;
  /**
   * What two games share if having played one helps with the other, as JSON data. The seed by default.
   * `given` are the moves that set up its position.
   */
  dealOf?(options: Options, seed: string, given: readonly Move[]): unknown;
  /** For a real-time game whose view shows a `race`: whether its recordings can be raced. */
  readonly hasRaces?: boolean;
  readonly practice?: Practice<Options, State>;
  /** For a real-time game: whether nothing happens until the player moves, so that it needs no count or pause. */
  waitsForPlayer?(options: Options): boolean;
  /** Whether restart deals the same again. */
  readonly restartsSameDeal?: boolean;
  /** Whether a game is restarted so often that asking first would be in the way. */
  restartsFreely?(options: Options): boolean;
  /** The options of the game that everyone gets on a UTC date. Rejects if the solver's worker dies. */
  daily?(date: string, solver: SolverClient): Promise<unknown>;
  /** Its lessons, loaded only to learn. */
  course?(): Promise<{ course: Course }>;
}

/** Everything from outside that a controller uses. */
export interface ControllerServices {
  readonly store: Store;
  readonly solver: SolverLink;
}

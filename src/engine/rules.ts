import type { Problem, Result } from './result.js';

/** Every game keeps time in ticks. */
export const TICKS_PER_SECOND = 60;

export const OUTCOMES = ['won', 'lost', 'draw'] as const;

/** How a game finished, for the person playing it (for the first of them, if there are two). */
export type Outcome = (typeof OUTCOMES)[number];

/** The counts that sum up a game, such as `score` or `moves`. */
export type Figures = Readonly<Record<string, number>>;

/** One game's rules. States are plain, read-only data, and hold their own random generator. */
export interface Rules<Options = unknown, State = unknown, Move = unknown, Fault extends Problem = Problem> {
  readonly name: string;
  /** Rises when a change would make a recorded game play differently. */
  readonly revision: number;
  /** For a revision that only adds options or moves: the lowest one that has all that a game used. */
  lowestRevision?(options: Options, moves: readonly Move[]): number;
  /** Checks flags, dialogs and saved files alike, and fills in defaults. Accepts its own output. */
  parseOptions(input: unknown): Result<Options, Fault>;
  start(options: Options, seed: string): State;
  /** Cuts one word into moves, for a notation that needs no separator. */
  splitWord?(word: string): Iterable<string>;
  /** Reads one move, in any letter case. */
  parseMove(text: string): Result<Move, Fault>;
  /** One word that does not start with `+`. */
  formatMove(move: Move): string;
  /** For a game in which two friends move at once: the same move, as the other of them would log it. */
  mirrorMove?(move: Move): Move;
  /** Returns `state` itself for a move that is allowed but changes nothing. */
  play(state: State, move: Move): Result<State, Fault>;
  /** Real-time games only: lets one tick pass. */
  tick?(state: State): State;
  /** Whether undo is part of a game with these options, and so no help. */
  isUndoFree?(options: Options): boolean;
  /** Undo and redo stop where this changes. */
  turn(state: State): number;
  outcome(state: State): Outcome | undefined;
  figures(state: State): Figures;
}

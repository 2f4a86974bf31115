import type { Place, Size } from '../engine/board.js';
import type { SixteenMove } from '../engine/move.js';

/** `human` builds rows with the lift, and `belt` with the belt. Both finish with the door. */
export type Method = 'human' | 'belt';

export const HUMAN_STAGES = ['top', 'lift', 'door', 'parity'] as const;

export type HumanStage = (typeof HUMAN_STAGES)[number];

export type Stage = HumanStage | 'belt' | 'column';

/** What a run of moves on one line is for. */
export type Phase =
  // Finished tiles that are out of line, at any stage.
  | 'restore'
  | 'takeBack'
  // The top row.
  | 'pushOut'
  | 'underHome'
  | 'sendHome'
  // The lift.
  | 'lowerOut'
  | 'stepOut'
  | 'raiseOut'
  | 'stepAside'
  | 'lower'
  | 'board'
  | 'raise'
  // The door.
  | 'misplacedToCorner'
  | 'pickUp'
  | 'placeToCorner'
  | 'putDown'
  | 'turnHome'
  // Parity.
  | 'parityStart'
  | 'parityTurn'
  | 'parityDoor'
  // The belt.
  | 'unload'
  | 'fetch'
  | 'level'
  | 'pull';

/** One move, and what to look at before it is made. */
export interface Cue {
  readonly move: SixteenMove;
  readonly phase: Phase;
  /** How many times in a row it is still to be made, this one included. */
  readonly times: number;
  /** Where the step's tile is bound for. A home slot goes along with its line. */
  readonly slot: Place | undefined;
  /** At the door: where the tile that is held outside the row lies. */
  readonly hand: Place | undefined;
}

/** A sequence that is played to its end: no finished tile is out of place for longer. */
export interface Step {
  readonly stage: Stage;
  /** The tile that it is about, if it is about one. */
  readonly tile: number | undefined;
  /** Where a sorted board has that tile. */
  readonly home: Place | undefined;
  /** The tiles that are done with, wherever they are just now. */
  readonly finished: readonly number[];
  readonly cues: readonly Cue[];
}

export function movesOf(steps: readonly Step[]): SixteenMove[] {
  return steps.flatMap(({ cues }) => cues.map(({ move }) => move));
}

/** Parity can be mended only on a line of even length, so on these boards rows and columns change parts. */
export function isTransposed({ rows, cols }: Size): boolean {
  return cols % 2 === 1 && rows % 2 === 0;
}

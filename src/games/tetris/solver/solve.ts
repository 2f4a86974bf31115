import { unwrap } from '../../../engine/result.js';
import type { TetrisMove } from '../engine/move.js';
import type { Opponent } from '../engine/options.js';
import { tetrisRules } from '../engine/rules.js';
import type { TetrisState } from '../engine/state.js';
import { createPlanner } from './master/master.js';

export interface TetrisSolveOptions {
  /** How many pieces to place: 1 unless given. */
  readonly pieces?: number;
  /** `expert` unless given. */
  readonly level?: Opponent;
  /** Called after each piece, with the number placed so far. */
  readonly onProgress?: (placed: number) => void;
}

export interface TetrisSolution {
  readonly moves: TetrisMove[];
  /** Fewer than were asked for if the game ended. */
  readonly pieces: number;
  /** After the moves. */
  readonly state: TetrisState;
}

/** The bot's moves for the player's next pieces, with no time passing. The same state gives the same moves. */
export function solveTetris(
  start: TetrisState,
  { pieces = 1, level = 'expert', onProgress }: TetrisSolveOptions = {},
): TetrisSolution {
  const moves: TetrisMove[] = [];
  const planner = createPlanner();
  let state = start;
  let placed = 0;
  while (placed < pieces) {
    const plan = planner({ state, well: 0, level, seed: '' }, undefined, { isGrounded: false });
    if (!plan) break;
    for (const move of plan.moves) state = unwrap(tetrisRules.play(state, move));
    moves.push(...plan.moves);
    placed++;
    onProgress?.(placed);
  }
  return { moves, pieces: placed, state };
}

import { type Match, startMatch } from '../../../src/engine/match.js';
import { unwrap } from '../../../src/engine/result.js';
import type { TetrisMove } from '../../../src/games/tetris/engine/move.js';
import type { TetrisOptions } from '../../../src/games/tetris/engine/options.js';
import { tetrisRules } from '../../../src/games/tetris/engine/rules.js';
import type { TetrisState, WellIndex } from '../../../src/games/tetris/engine/state.js';
import { pilotStep } from '../../../src/games/tetris/solver/pilot.js';
import { type Plan, planPlacement } from '../../../src/games/tetris/solver/plan.js';
import { CAUTIOUS } from '../../../src/games/tetris/solver/weights.js';

type TetrisMatch = Match<TetrisOptions, TetrisState, TetrisMove>;

const TICKS_PER_PIECE = 30;

/** Quick to think and slow to attack, so that two of them outlast the clock. */
const STEADY = { depth: 2, width: 6, weights: CAUTIOUS };

/** A game as it is played live, move by move at two pieces a second in each well, until `ticks` or its end. */
export function playTetrisLive(options: Partial<TetrisOptions>, seed: string, ticks: number): TetrisMatch {
  const match = unwrap(startMatch(tetrisRules, options, seed));
  const players = match.state.wells.map((_, index) => createPlayer(match, index as WellIndex));
  while (!match.ending && match.ticks < ticks) {
    for (const takeTurn of players) takeTurn();
    match.advance(1);
  }
  return match;
}

function createPlayer(match: TetrisMatch, index: WellIndex): () => void {
  let plan: Plan | undefined;
  let plannedAt = -1;
  let wakesAt = 0;
  return () => {
    const { state, seed, ticks } = match;
    const well = state.wells[index];
    if (!well || (plannedAt === well.pieces && ticks < wakesAt)) return;
    if (!plan || plannedAt !== well.pieces) {
      plan = planPlacement({ state, well: index, level: 'expert', seed }, undefined, STEADY);
      plannedAt = well.pieces;
    }
    const step = plan && pilotStep(state, index, plan, 'expert');
    if (!step) plan = undefined;
    const isDue = ticks >= (well.lastLock?.tick ?? 0) + TICKS_PER_PIECE;
    for (const move of step?.moves ?? []) if (isDue || move.action !== 'drop') match.play(move);
    wakesAt = ticks + (step?.wait ?? 0);
  };
}

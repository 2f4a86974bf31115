import { unwrap } from '../../src/engine/result.js';
import type { Opponent } from '../../src/games/tetris/engine/options.js';
import { tetrisRules } from '../../src/games/tetris/engine/rules.js';
import type { TetrisState, WellIndex } from '../../src/games/tetris/engine/state.js';
import { pilotStep } from '../../src/games/tetris/solver/pilot.js';
import { type Plan, planPlacement } from '../../src/games/tetris/solver/plan.js';

export interface LiveSettings {
  readonly seed: string;
  /** Who plays each well. */
  readonly levels: readonly Opponent[];
  readonly maxTicks: number;
  /** How long each plan takes to arrive, while the piece goes on falling. */
  readonly thinkingTicks: number;
}

export interface LiveResult {
  readonly state: TetrisState;
  /** Plans that gravity overtook before they were carried out. */
  readonly spoiltPlans: number;
}

interface Seat {
  readonly well: WellIndex;
  readonly level: Opponent;
  plan?: Plan;
  /** The count of pieces placed when the plan was asked for. */
  plannedAt?: number;
  wakesAt: number;
}

/** Lets bots play against a simulated clock, as they do on screen. */
export function playLive(
  start: TetrisState,
  { seed, levels, maxTicks, thinkingTicks }: LiveSettings,
): LiveResult {
  const seats = levels.map((level, well): Seat => ({ well: well as WellIndex, level, wakesAt: 0 }));
  let state = start;
  let spoiltPlans = 0;

  const think = (seat: Seat): void => {
    seat.plan = planPlacement({ state, well: seat.well, level: seat.level, seed: `${seed}:${seat.well}` });
    seat.plannedAt = state.wells[seat.well]?.pieces;
    seat.wakesAt = state.ticks + thinkingTicks;
  };

  while (!state.outcome && state.ticks < maxTicks) {
    for (const seat of seats) {
      if (seat.plannedAt !== state.wells[seat.well]?.pieces) think(seat);
      if (!seat.plan || state.outcome || state.ticks < seat.wakesAt) continue;
      const step = pilotStep(state, seat.well, seat.plan, seat.level);
      if (step) {
        for (const move of step.moves) state = unwrap(tetrisRules.play(state, move));
        seat.wakesAt = state.ticks + step.wait;
      } else {
        spoiltPlans++;
        think(seat);
      }
    }
    state = tetrisRules.tick(state);
  }
  return { state, spoiltPlans };
}

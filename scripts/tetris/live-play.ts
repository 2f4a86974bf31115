import { unwrap } from '../../src/engine/result.js';
import type { Opponent } from '../../src/games/tetris/engine/options.js';
import { tetrisRules } from '../../src/games/tetris/engine/rules.js';
import type { TetrisState, WellIndex } from '../../src/games/tetris/engine/state.js';
import { createPlanner, type PiecePlanner } from '../../src/games/tetris/solver/master/master.js';
import { pilotStep } from '../../src/games/tetris/solver/pilot.js';
import type { Placement } from '../../src/games/tetris/solver/route.js';

/** Anything that can say where a piece should go. The clock stands still while it does. */
export interface LivePlayer {
  /** The level whose pace it keeps. */
  readonly level: Opponent;
  plan(state: TetrisState, well: WellIndex): Placement | undefined | Promise<Placement | undefined>;
}

export interface LiveSettings {
  /** Who plays each well. */
  readonly players: readonly LivePlayer[];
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
  readonly player: LivePlayer;
  plan?: Placement;
  /** The count of pieces placed when the plan was asked for. */
  plannedAt?: number;
  wakesAt: number;
}

/** One of our levels, for one game. */
export function levelPlayer(
  level: Opponent,
  seed: string,
  planner: PiecePlanner = createPlanner(),
): LivePlayer {
  return { level, plan: (state, well) => planner({ state, well, level, seed: `${seed}:${well}` }) };
}

/** Lets bots play against a simulated clock, as they do on screen. */
export async function playLive(
  start: TetrisState,
  { players, maxTicks, thinkingTicks }: LiveSettings,
): Promise<LiveResult> {
  const seats = players.map((player, well): Seat => ({ well: well as WellIndex, player, wakesAt: 0 }));
  let state = start;
  let spoiltPlans = 0;

  const think = async (seat: Seat): Promise<void> => {
    seat.plan = await seat.player.plan(state, seat.well);
    seat.plannedAt = state.wells[seat.well]?.pieces;
    seat.wakesAt = state.ticks + thinkingTicks;
  };

  while (!state.outcome && state.ticks < maxTicks) {
    for (const seat of seats) {
      if (seat.plannedAt !== state.wells[seat.well]?.pieces) await think(seat);
      if (!seat.plan || state.outcome || state.ticks < seat.wakesAt) continue;
      const step = pilotStep(state, seat.well, seat.plan, seat.player.level);
      if (step) {
        for (const move of step.moves) state = unwrap(tetrisRules.play(state, move));
        seat.wakesAt = state.ticks + step.wait;
      } else {
        spoiltPlans++;
        await think(seat);
      }
    }
    state = tetrisRules.tick(state);
  }
  return { state, spoiltPlans };
}

import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import type { TetrisMove } from '../engine/move.js';
import { OPPONENT_PACES, type Opponent } from '../engine/options.js';
import type { TetrisState, Well, WellIndex } from '../engine/state.js';
import { modeOf } from '../engine/variant.js';
import { act, passTime } from '../engine/well.js';
import { type Placement, routeTo } from './route.js';

interface PilotStep {
  /** To play now, in order. There are none while it only waits. */
  readonly moves: readonly TetrisMove[];
  /** Ticks to let pass before asking again, unless the piece locks first. */
  readonly wait: number;
}

/** A piece's time is shared out as if it took at least this many moves. */
const USUAL_MOVES = 6;

/**
 * Steers a piece to `placement` in live play, a move at a time, and drops it at the game's pace, or else the level's.
 * Where gravity would spoil the route meanwhile, the rest comes at once. Nothing means that it needs a new plan.
 */
export function pilotStep(
  state: TetrisState,
  index: WellIndex,
  placement: Placement,
  level: Opponent,
): PilotStep | undefined {
  const route = routeTo(state, index, placement);
  const well = state.wells[index];
  if (!route || !well) return undefined;
  const ticksLeft = dropTick(state, well, level) - state.ticks;
  if (ticksLeft <= 0) return { moves: route, wait: 0 };
  const steering = route.slice(0, -1);
  const [first] = steering;
  if (!first) return { moves: [], wait: ticksLeft };
  const wait = Math.ceil(Math.min(ticksLeft / route.length, ticksPerPiece(state, level) / USUAL_MOVES));
  const later = foresee(state, well, first, wait);
  const rest = later.pieces === well.pieces && routeTo({ ...state, wells: [later] }, 0, placement);
  return { moves: rest && rest.length <= route.length ? [first] : steering, wait };
}

/** When the piece in play is due to be dropped. */
export function dropTick(state: TetrisState, well: Well, level: Opponent): number {
  return (well.lastLock?.tick ?? state.round?.startsAt ?? 0) + ticksPerPiece(state, level);
}

function ticksPerPiece({ variant }: TetrisState, level: Opponent): number {
  return Math.round(TICKS_PER_SECOND / (variant?.pace ?? OPPONENT_PACES[level]));
}

function foresee(state: TetrisState, well: Well, move: TetrisMove, ticks: number): Well {
  const mode = modeOf(state);
  let later = act(mode, well, move.action, state.ticks);
  for (let tick = 1; tick <= ticks; tick++) later = passTime(mode, later, state.ticks + tick);
  return later;
}

import { createRandom } from '../../../engine/random.js';
import { isLineBlank } from '../engine/board.js';
import type { Mode } from '../engine/modes.js';
import type { TetrisMove } from '../engine/move.js';
import type { Opponent } from '../engine/options.js';
import { ticksPerRow } from '../engine/rule-sets.js';
import type { TetrisState, Well, WellIndex } from '../engine/state.js';
import { modeOf } from '../engine/variant.js';
import { BOT_LEVELS } from './levels.js';
import { type Placement, routeTo } from './route.js';
import { type Choice, PlacementSearch, type SearchSettings } from './search.js';
import { AGGRESSIVE, CAUTIOUS } from './weights.js';

export interface PlanRequest {
  readonly state: TetrisState;
  readonly well: WellIndex;
  readonly level: Opponent;
  /** Decides the mistakes of the levels that make them. The game's own seed will do. */
  readonly seed: string;
}

/** A placement, and the moves that make it if no time passes. In live play, give it to `pilotStep`. */
export interface Plan extends Placement {
  readonly moves: readonly TetrisMove[];
}

/** Time for a plan to be made and to reach the screen, on a slow machine. */
const THINKING_TICKS = 8;

/** The bot's choice for a well's piece, or nothing if the game is over. */
export function planPlacement(
  request: PlanRequest,
  isCancelled: () => boolean = () => false,
  overrides: Partial<SearchSettings> = {},
): Plan | undefined {
  const placement = choosePlacement(request, isCancelled, overrides)?.placement;
  const moves = placement && routeTo(request.state, request.well, placement);
  return moves && { ...placement, moves };
}

/** As `planPlacement`, with its value in place of its moves. */
export function choosePlacement(
  { state, well: index, level, seed }: PlanRequest,
  isCancelled: () => boolean,
  overrides: Partial<SearchSettings>,
): Choice | undefined {
  const well = state.wells[index];
  if (!well || state.outcome) return undefined;
  const mode = modeOf(state);
  const { isAggressive, ...limits } = BOT_LEVELS[level];
  const settings: SearchSettings = {
    ...limits,
    weights: isAggressive && rewardsAttack(mode) ? AGGRESSIVE : CAUTIOUS,
    isGrounded: fallsWhileThinking(mode, well),
    random: createRandom(`bot:${seed}:${well.pieces}`),
    ...overrides,
  };
  return new PlacementSearch(mode.ruleSet, settings).best(well, isCancelled);
}

/** Attack is no use without its bonuses, nor when the goal is to dig. */
export function rewardsAttack({ ruleSet, garbageShown, ticksPerRise }: Mode): boolean {
  return ruleSet.bonuses !== undefined && !garbageShown && !ticksPerRise;
}

/** Whether a new piece would be down among the stack by the time that the plan arrives. */
export function fallsWhileThinking(
  { ruleSet }: Mode,
  { board, level }: Well,
  thinkingTicks: number = THINKING_TICKS,
): boolean {
  const stackTop = board.findIndex((line) => !isLineBlank(line));
  const rowsOfAir = (stackTop < 0 ? board.length : stackTop) - ruleSet.spawn.y - 3;
  return Math.max(1, rowsOfAir) * ticksPerRow(ruleSet, level) < thinkingTicks;
}

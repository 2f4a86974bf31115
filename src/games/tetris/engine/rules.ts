import type { ReadonlyMatch } from '../../../engine/match.js';
import { fail, ok } from '../../../engine/result.js';
import type { Figures, Outcome, Rules } from '../../../engine/rules.js';
import { cancel, receive } from './garbage.js';
import type { Mode } from './modes.js';
import { formatTetrisMove, parseTetrisMove, type TetrisMove } from './move.js';
import { parseTetrisOptions, type TetrisOptions } from './options.js';
import type { TetrisFault, TetrisResult } from './problem.js';
import { MAX_LEVEL } from './rule-sets.js';
import { copyWell, countTowards, type TetrisState, type Well, type WellIndex } from './state.js';
import { modeOf, variantOf } from './variant.js';
import { act, passTime, startWell } from './well.js';

export type TetrisMatch = ReadonlyMatch<TetrisOptions, TetrisState, TetrisMove>;

type Wells = TetrisState['wells'];

export const tetrisRules = {
  name: 'tetris',
  revision: 2,
  lowestRevision,
  parseOptions: parseTetrisOptions,
  start,
  parseMove: parseTetrisMove,
  formatMove: formatTetrisMove,
  play,
  tick,
  turn: (state: TetrisState): number => state.wells[0].pieces,
  outcome: (state: TetrisState): Outcome | undefined => state.outcome,
  figures,
} satisfies Rules<TetrisOptions, TetrisState, TetrisMove, TetrisFault>;

function lowestRevision(options: TetrisOptions, moves: readonly TetrisMove[]): number {
  const hasNewOption = variantOf(options) !== undefined || options.hold !== undefined;
  return hasNewOption || moves.some(({ action }) => action.startsWith('repeat-')) ? 2 : 1;
}

function start(options: TetrisOptions, seed: string): TetrisState {
  const variant = variantOf(options);
  const mode = modeOf({ mode: options.mode, variant });
  const well = startWell(mode, options, seed);
  const wells: Wells = mode.wells === 2 ? [well, well] : [well];
  return { mode: options.mode, variant, ticks: 0, wells, outcome: outcomeOf(mode, wells, 0) };
}

function play(state: TetrisState, move: TetrisMove): TetrisResult<TetrisState> {
  if (state.outcome) return fail({ code: 'gameOver' });
  const before = state.wells[move.well];
  if (!before) return fail({ code: 'noBotWell', mode: state.mode });
  const mode = modeOf(state);
  const after = act(mode, before, move.action, state.ticks);
  if (after === before) return ok(state);
  const wells = withWell(state.wells, move.well, after);
  return ok({
    mode: state.mode,
    variant: state.variant,
    ticks: state.ticks,
    wells,
    outcome: outcomeOf(mode, wells, state.ticks),
  });
}

function tick(state: TetrisState): TetrisState {
  if (state.outcome) return state;
  const mode = modeOf(state);
  const ticks = state.ticks + 1;
  let { wells } = state;
  if (mode.ticksPerLevel && ticks % mode.ticksPerLevel === 0) wells = levelUp(wells);
  wells = withWell(wells, 0, passTime(mode, wells[0], ticks));
  if (wells.length === 2) wells = withWell(wells, 1, passTime(mode, wells[1], ticks));
  return { mode: state.mode, variant: state.variant, ticks, wells, outcome: outcomeOf(mode, wells, ticks) };
}

function levelUp(wells: Wells): Wells {
  const raise = (well: Well): Well => {
    const next = copyWell(well);
    next.level = Math.min(MAX_LEVEL, well.level + 1);
    return next;
  };
  return wells.length === 2 ? [raise(wells[0]), raise(wells[1])] : [raise(wells[0])];
}

/** Replaces one well, and sends the other whatever it has just attacked with and not spent on cancelling. */
function withWell(wells: Wells, index: WellIndex, after: Well): Wells {
  const before = wells[index] as Well;
  if (after === before) return wells;
  if (wells.length === 1) return [after];
  const { sent } = cancel(before.pending, after.attack - before.attack);
  const other = receive(index === 0 ? wells[1] : wells[0], sent);
  return index === 0 ? [after, other] : [other, after];
}

function outcomeOf({ goal }: Mode, wells: Wells, ticks: number): Outcome | undefined {
  const isBotOut = wells.length === 2 && wells[1].topOut !== undefined;
  if (wells[0].topOut) return isBotOut ? 'draw' : 'lost';
  return isBotOut || (goal && countTowards(goal, wells[0], ticks) >= goal.target) ? 'won' : undefined;
}

function figures(state: TetrisState): Figures {
  const { score, lines, level, pieces, attack, finesseFaults, clears } = state.wells[0];
  return { score, lines, level, pieces, attack, finesseFaults, ...clears };
}

import type { ReadonlyMatch } from '../../../engine/match.js';
import { fail, ok } from '../../../engine/result.js';
import { type Figures, type Outcome, type Rules, TICKS_PER_SECOND } from '../../../engine/rules.js';
import { linesSent, readyGarbage, receive, riseUnderPiece } from './garbage.js';
import type { Mode } from './modes.js';
import {
  BASIC_ACTIONS,
  formatTetrisMove,
  isGarbage,
  mirrorTetrisMove,
  needsRevision2,
  parseTetrisMove,
  type TetrisMove,
} from './move.js';
import { isLevel, parseTetrisOptions, type TetrisOptions } from './options.js';
import type { TetrisFault, TetrisResult } from './problem.js';
import { endRound, isBetweenRounds, passBreak } from './rounds.js';
import { MAX_LEVEL } from './rule-sets.js';
import { copyWell, countTowards, type Round, type TetrisState, type Well, type WellIndex } from './state.js';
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
  mirrorMove: mirrorTetrisMove,
  play,
  tick,
  turn: (state: TetrisState): number => state.wells[0].pieces,
  outcome: (state: TetrisState): Outcome | undefined => state.outcome,
  figures,
} satisfies Rules<TetrisOptions, TetrisState, TetrisMove, TetrisFault>;

function lowestRevision(options: TetrisOptions, moves: readonly TetrisMove[]): number {
  const isNewMode = options.mode === 'survival' || options.mode === 'nes';
  const { opponent } = options;
  const isNewRival = opponent === 'master' || (opponent !== undefined && !isLevel(opponent));
  return isNewMode || isNewRival || variantOf(options) || options.hold || moves.some(needsRevision2) ? 2 : 1;
}

function start(options: TetrisOptions, seed: string): TetrisState {
  const { level, rounds } = options;
  const round: Round | undefined = rounds ? { number: 1, wins: [0, 0], startsAt: 0, seed, level } : undefined;
  const game = { mode: options.mode, variant: variantOf(options), round };
  const mode = modeOf(game);
  const well = startWell(mode, options, seed, 0);
  return stateOf(game, mode, mode.wells === 2 ? [well, well] : [well], 0);
}

function play(state: TetrisState, move: TetrisMove): TetrisResult<TetrisState> {
  const before = state.wells[move.well];
  const mode = modeOf(state);
  // A friend's well plays out the tick in which the other topped out, so that equal ticks draw.
  if (state.outcome && (!mode.logsAttacks || before?.topOut)) return fail({ code: 'gameOver' });
  if (!before) return fail({ code: 'noBotWell', mode: state.mode });
  if (isBetweenRounds(state)) return ok(state);
  const { ticks } = state;
  if (isGarbage(move.action) && !mode.logsAttacks)
    return fail({ code: 'unknownTetrisMove', text: formatTetrisMove(move), choices: BASIC_ACTIONS });
  const after = act(mode, before, move.action, ticks);
  if (after === before) return ok(state);
  return ok(stateOf(state, mode, withWell(mode, state.wells, move.well, after, ticks), ticks));
}

function tick(state: TetrisState): TetrisState {
  const { round, wells } = state;
  if (state.outcome) return state;
  if (round && isBetweenRounds(state)) return passBreak(state, round);
  const ticks = state.ticks + 1;
  // Most ticks change no well. Goals, levels and rising garbage all go by whole seconds.
  const isQuiet =
    (ticks - (round?.startsAt ?? 0)) % TICKS_PER_SECOND !== 0 &&
    isIdle(wells[0], ticks) &&
    (wells.length === 1 || isIdle(wells[1], ticks));
  if (isQuiet) return { mode: state.mode, variant: state.variant, ticks, wells, round, outcome: undefined };
  return busyTick(state, ticks);
}

function isIdle({ control, readyAt }: Well, now: number): boolean {
  return now < control.dueAt && readyAt?.[0] !== now;
}

function busyTick(state: TetrisState, ticks: number): TetrisState {
  const mode = modeOf(state);
  let { wells } = state;
  if (mode.ticksPerLevel && (ticks - (state.round?.startsAt ?? 0)) % mode.ticksPerLevel === 0)
    wells = levelUp(wells);
  wells = withWell(mode, wells, 0, passTick(mode, wells[0], ticks), ticks);
  if (wells.length === 2) wells = withWell(mode, wells, 1, passTick(mode, wells[1], ticks), ticks);
  return stateOf(state, mode, wells, ticks);
}

function passTick(mode: Mode, well: Well, now: number): Well {
  const after = passTime(mode, readyGarbage(well, now), now);
  return mode.ticksPerRise && now % mode.ticksPerRise === 0 ? riseUnderPiece(mode, after, now) : after;
}

function stateOf(
  game: Pick<TetrisState, 'mode' | 'variant' | 'round'>,
  mode: Mode,
  wells: Wells,
  ticks: number,
): TetrisState {
  const { round } = game;
  const outcome = outcomeOf(mode, wells, ticks);
  const state = { mode: game.mode, variant: game.variant, ticks, wells, round, outcome };
  return round && outcome ? endRound(state, round, outcome) : state;
}

function levelUp(wells: Wells): Wells {
  const raise = (well: Well): Well => {
    const next = copyWell(well);
    next.level = Math.min(MAX_LEVEL, well.level + 1);
    return next;
  };
  return wells.length === 2 ? [raise(wells[0]), raise(wells[1])] : [raise(wells[0])];
}

/** Replaces one well, and passes on its attack. */
function withWell(mode: Mode, wells: Wells, index: WellIndex, after: Well, now: number): Wells {
  const before = wells[index] as Well;
  if (after === before) return wells;
  if (wells.length === 1) return [after];
  const sent = mode.logsAttacks ? 0 : linesSent(before, after);
  const other = receive(mode, index === 0 ? wells[1] : wells[0], sent, now);
  return index === 0 ? [after, other] : [other, after];
}

function outcomeOf({ goal }: Mode, wells: Wells, ticks: number): Outcome | undefined {
  const isLevelOut = wells.length === 2 && wells[1].topOut !== undefined;
  if (wells[0].topOut) return isLevelOut ? 'draw' : 'lost';
  return isLevelOut || (goal && countTowards(goal, wells[0], ticks) >= goal.target) ? 'won' : undefined;
}

function figures({ wells, round }: TetrisState): Figures {
  const { score, lines, level, pieces, attack, finesseFaults, clears, drought } = wells[0];
  return {
    score,
    lines,
    level,
    pieces,
    attack,
    finesseFaults,
    ...clears,
    ...(round && { roundsWon: round.wins[0], roundsLost: round.wins[1] }),
    ...(drought && { longestDrought: drought.longest }),
  };
}

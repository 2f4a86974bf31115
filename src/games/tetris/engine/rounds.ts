import { type Outcome, TICKS_PER_SECOND } from '../../../engine/rules.js';
import { copyWell, type Round, type TetrisState, type Well } from './state.js';
import { modeOf } from './variant.js';
import { startWell } from './well.js';

/** A break shows how the round ended, and then the next deal for a count. */
const RESULT_TICKS = 2 * TICKS_PER_SECOND;
const COUNT_TICKS = TICKS_PER_SECOND;

/** Whether nothing moves, since one round is over and the next has not begun. */
export function isBetweenRounds({ round, ticks }: TetrisState): boolean {
  return round !== undefined && (round.end !== undefined || ticks < round.startsAt);
}

/** The time in which pieces could be placed. */
export function ticksInPlay({ round, ticks }: TetrisState): number {
  if (!round) return ticks;
  const until = round.end?.tick ?? Math.max(ticks, round.startsAt);
  return until - (round.number - 1) * (RESULT_TICKS + COUNT_TICKS);
}

/** Takes the outcome of `state` for that of its round. A drawn round counts for neither side. */
export function endRound(state: TetrisState, round: Round, outcome: Outcome): TetrisState {
  const wins = [
    round.wins[0] + Number(outcome === 'won'),
    round.wins[1] + Number(outcome === 'lost'),
  ] as const;
  const isLast = Math.max(...wins) === state.variant?.rounds;
  const end = { outcome, tick: state.ticks };
  return { ...state, round: { ...round, wins, end }, outcome: isLast ? outcome : undefined };
}

/** One tick of a break. */
export function passBreak(state: TetrisState, { end, ...round }: Round): TetrisState {
  const ticks = state.ticks + 1;
  if (!end || ticks < end.tick + RESULT_TICKS) return { ...state, ticks };
  const number = round.number + 1;
  const startsAt = ticks + COUNT_TICKS;
  const fresh = startWell(modeOf(state), round, `${round.seed}:round ${number}`, startsAt);
  const [own, rival = own] = state.wells;
  const wells = [withTotals(fresh, own), withTotals(fresh, rival)] as const;
  return { ...state, ticks, wells, round: { ...round, number, startsAt } };
}

/** A game's figures run on through its rounds. */
function withTotals(
  fresh: Well,
  { score, lines, pieces, attack, finesseFaults, hasHalfTurned, clears }: Well,
): Well {
  return Object.assign(copyWell(fresh), {
    score,
    lines,
    pieces,
    attack,
    finesseFaults,
    hasHalfTurned,
    clears,
  });
}

import type { TetrisAction, TetrisMove } from '../engine/move.js';
import type { Well } from '../engine/state.js';
import { modeOf } from '../engine/variant.js';
import { act } from '../engine/well.js';
import { COACHING_TEXT } from '../text/coaching.js';
import { type Step, speakerOf, startOf, type TetrisRemark } from './exercise.js';

const coach = speakerOf(COACHING_TEXT);

export function hasSoftDrop(moves: readonly TetrisMove[]): boolean {
  return moves.some(({ action }) => action === 'down' || action === 'floor');
}

/** Why a T did not spin for so many lines. Where one change to the last turn would have done it, that is the reason. */
export function spinMiss({ before, lock }: Step, moves: readonly TetrisMove[], lines: number): TetrisRemark {
  const actions = moves.map(({ action }) => action);
  const last = actions.at(-2);
  const spinsWith = (...ending: TetrisAction[]): boolean =>
    isSpinAfter(before, [...actions.slice(0, -2), ...ending, 'drop'], lines);
  if (last === 'cw' || last === 'ccw') {
    const other = last === 'cw' ? 'ccw' : 'cw';
    if (spinsWith('floor', last)) return coach(({ misses }, keys) => misses.turnedEarly(keys));
    if (spinsWith(other)) return coach(({ misses }, keys) => misses.otherWay(keys[other], keys[last]));
  }
  return coach(({ misses }, keys) => {
    if (lock.spin === 'mini') return misses.mini;
    if (lock.spin === 'full') return misses.smallSpin(lock.lines, lines);
    if (!hasSoftDrop(moves)) return misses.noSoftDrop(keys);
    return last === 'cw' || last === 'ccw' || last === '180' ? misses.wrongTurn : misses.noLastTurn(keys);
  });
}

function isSpinAfter(start: Well, actions: readonly TetrisAction[], lines: number): boolean {
  const mode = modeOf(startOf({}).state);
  const { lastLock } = actions.reduce((well, action) => act(mode, well, action, 0), start);
  return lastLock?.spin === 'full' && lastLock.lines >= lines;
}

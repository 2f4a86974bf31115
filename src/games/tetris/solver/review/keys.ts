import { isGarbage, type TetrisAction } from '../../engine/move.js';
import { type RouteStep, routeTo } from '../route.js';
import type { Turn } from './turns.js';

/** One press. `wall-` is a shift key held down, and `floor` is soft drop, however far either went. */
export type Key = Exclude<RouteStep, 'down'> | 'drop' | 'hold';

const WITHOUT_HALF_TURN: readonly RouteStep[] = [
  'left',
  'right',
  'wall-left',
  'wall-right',
  'cw',
  'ccw',
  'floor',
  'down',
];

/** The key that makes each of these, while it stays down. */
const HELD_KEYS: Partial<Record<TetrisAction, Key>> = {
  down: 'floor',
  floor: 'floor',
  push: 'floor',
  'auto-left': 'wall-left',
  'rush-left': 'wall-left',
  'repeat-left': 'wall-left',
  'auto-right': 'wall-right',
  'rush-right': 'wall-right',
  'repeat-right': 'wall-right',
};

export function keysOf(actions: readonly TetrisAction[]): Key[] {
  const keys: Key[] = [];
  // A held key goes on through the presses of others.
  const down = new Set<Key>();
  for (const action of actions) {
    if (isGarbage(action)) continue;
    const held = HELD_KEYS[action];
    if (!held) {
      if (action === 'left' || action === 'right' || action === 'hold') down.clear();
      keys.push(action as Key);
    } else if (!down.has(held)) {
      down.add(held);
      const tap = keys.findLastIndex((key) => key.endsWith('left') || key.endsWith('right'));
      if (`wall-${keys[tap]}` !== held) keys.push(held);
      // The keyboard's first repeat is logged as a second tap.
      else if (action.startsWith('repeat-') && keys[tap - 1] === keys[tap]) keys.splice(tap - 1, 2, held);
      else keys[tap] = held;
    }
  }
  return keys;
}

/** The fewest keys that make the turn's placement. They are the player's own, unless some are fewer. */
export function fewestKeys({ before, actions, played }: Turn, hasHalfTurn: boolean): Key[] {
  const pressed = keysOf(actions);
  const route = routeTo(before, 0, played, hasHalfTurn ? [...WITHOUT_HALF_TURN, '180'] : WITHOUT_HALF_TURN);
  // A piece that was left to lock took no key for it.
  const needed = route?.map(({ action }) => action).slice(0, pressed.at(-1) === 'drop' ? undefined : -1);
  const fewest = needed ? keysOf(needed) : pressed;
  return fewest.length < pressed.length ? fewest : pressed;
}

import { GameKeys } from '../../ui/keys/hints.js';
import type { ActionOf } from '../../ui/keys/key-table.js';
import { keyTable } from '../../ui/keys/key-table.js';
import type { Preferences } from '../../ui/preferences.js';

export const SIXTEEN_KEYS = keyTable({
  arrows: {
    left: ['left'],
    right: ['right'],
    up: ['up'],
    down: ['down'],
    grab: ['space', 'enter'],
    rotateLeft: ['shift+left'],
    rotateRight: ['shift+right'],
    rotateUp: ['shift+up'],
    rotateDown: ['shift+down'],
    carryLeft: ['ctrl+left'],
    carryRight: ['ctrl+right'],
    carryUp: ['ctrl+up'],
    carryDown: ['ctrl+down'],
    solution: ['s'],
    step: ['.'],
    shortest: [],
    done: [],
  },
  // The digits are the keypad's arrows.
  yielding: {
    rotateLeft: ['c'],
    rotateRight: ['v'],
    rotateUp: ['t'],
    rotateDown: ['g'],
    carryLeft: ['4'],
    carryRight: ['6'],
    carryUp: ['8'],
    carryDown: ['2'],
    shortest: ['m'],
    done: ['z'],
  },
  vim: { left: ['h', 'left'], right: ['l', 'right'], up: ['k', 'up'], down: ['j', 'down'] },
  wasd: { left: ['a', 'left'], right: ['d', 'right'], up: ['w', 'up'], down: ['s', 'down'], solution: ['x'] },
});

export type SixteenKey = ActionOf<typeof SIXTEEN_KEYS>;

export const ROTATE_KEYS = {
  left: 'rotateLeft',
  right: 'rotateRight',
  up: 'rotateUp',
  down: 'rotateDown',
} as const;

export function sixteenKeys(preferences: Preferences): GameKeys<SixteenKey> {
  return new GameKeys(preferences, 'sixteen');
}

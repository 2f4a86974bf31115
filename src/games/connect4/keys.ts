import { GameKeys } from '../../ui/keys/hints.js';
import type { ActionOf } from '../../ui/keys/key-table.js';
import { keyTable } from '../../ui/keys/key-table.js';
import type { Preferences } from '../../ui/preferences.js';

export const CONNECT4_KEYS = keyTable({
  arrows: {
    left: ['left'],
    right: ['right'],
    drop: ['space', 'enter', 'down'],
    analysis: ['a'],
    why: [],
    threats: [],
  },
  yielding: { why: ['w'], threats: ['t'] },
  vim: { left: ['h', 'left'], right: ['l', 'right'], drop: ['space', 'enter', 'j', 'down'] },
  wasd: {
    left: ['a', 'left'],
    right: ['d', 'right'],
    drop: ['space', 'enter', 's', 'down'],
    analysis: ['x'],
  },
});

export type Connect4Key = ActionOf<typeof CONNECT4_KEYS>;

export function connect4Keys(preferences: Preferences): GameKeys<Connect4Key> {
  return new GameKeys(preferences, 'connect4');
}

import { GameKeys } from '../../ui/keys/hints.js';
import type { ActionOf } from '../../ui/keys/key-table.js';
import { keyTable } from '../../ui/keys/key-table.js';
import type { Preferences } from '../../ui/preferences.js';

export const TETRIS_KEYS = keyTable({
  arrows: {
    left: ['left'],
    right: ['right'],
    softDrop: ['down'],
    hardDrop: ['space'],
    turnRight: ['up', 'x'],
    turnLeft: ['z'],
    turnHalf: ['a'],
    hold: ['c'],
    leftWall: ['shift+left', 'home'],
    rightWall: ['shift+right', 'end'],
    toFloor: ['shift+down'],
    pause: ['p'],
    bot: ['t'],
    edit: [],
    perfectClear: [],
  },
  yielding: { leftWall: [','], rightWall: ['.'], toFloor: ['v'], edit: ['g'], perfectClear: ['s', ';'] },
  vim: { left: ['h', 'left'], right: ['l', 'right'], softDrop: ['j', 'down'], turnRight: ['k', 'up', 'x'] },
  wasd: {
    left: ['a', 'left'],
    right: ['d', 'right'],
    softDrop: ['s', 'down'],
    turnRight: ['w', 'up', 'x', 'k'],
    turnLeft: ['j', 'z'],
    turnHalf: ['l'],
  },
});

export type TetrisKey = ActionOf<typeof TETRIS_KEYS>;

export function tetrisKeys(preferences: Preferences): GameKeys<TetrisKey> {
  return new GameKeys(preferences, 'tetris');
}

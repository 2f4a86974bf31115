import { keyTable } from '../../../ui/keys/key-table.js';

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
  },
  vim: { left: ['h', 'left'], right: ['l', 'right'], up: ['k', 'up'], down: ['j', 'down'] },
  wasd: { left: ['a', 'left'], right: ['d', 'right'], up: ['w', 'up'], down: ['s', 'down'], solution: ['x'] },
});

import { keyTable } from '../../../ui/keys/key-table.js';

export const CONNECT4_KEYS = keyTable({
  arrows: { left: ['left'], right: ['right'], drop: ['space', 'enter', 'down'], analysis: ['a'] },
  vim: { left: ['h', 'left'], right: ['l', 'right'], drop: ['space', 'enter', 'j', 'down'] },
  wasd: {
    left: ['a', 'left'],
    right: ['d', 'right'],
    drop: ['space', 'enter', 's', 'down'],
    analysis: ['x'],
  },
});

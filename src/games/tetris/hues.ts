import type { Cell } from './engine/board.js';

export type Block = Exclude<Cell, '.'>;

export const HUES = {
  I: 'cyan',
  J: 'blue',
  L: 'orange',
  O: 'yellow',
  S: 'green',
  T: 'purple',
  Z: 'red',
  G: 'grey',
} as const satisfies Record<Block, string>;

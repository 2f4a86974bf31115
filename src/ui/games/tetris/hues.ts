import type { Cell } from '../../../engine/tetris/board.js';
import type { Hue } from '../../look/palettes.js';

export type Block = Exclude<Cell, '.'>;

export const HUES: Readonly<Record<Block, Hue>> = {
  I: 'cyan',
  J: 'blue',
  L: 'orange',
  O: 'yellow',
  S: 'green',
  T: 'purple',
  Z: 'red',
  G: 'grey',
};

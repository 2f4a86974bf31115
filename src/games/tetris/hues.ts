import type { Hue } from '../../ui/draw/palettes.js';
import type { Cell } from './engine/board.js';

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

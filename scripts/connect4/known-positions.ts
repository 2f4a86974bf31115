import type { Connect4Line } from '../../src/games/connect4/solver/solution.js';
import { dataLines } from '../known-answers.js';

export interface KnownPosition extends Connect4Line {
  readonly score: number;
}

/** `6x6`, or one of Pascal Pons' sets on 7x6, such as `L2_R2`. Empty if the known answers are not there. */
export function knownPositions(set: string): KnownPosition[] {
  const [cols, path] = set === '6x6' ? [6, ['6x6.txt']] : [7, ['pons', `Test_${set}`]];
  return dataLines('connect4', ...path).map((line) => {
    const [moves = '', score] = line.split(' ');
    return { cols, rows: 6, moves: [...moves].map(Number), score: Number(score) };
  });
}

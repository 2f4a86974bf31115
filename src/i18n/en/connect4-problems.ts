import type { Connect4Problem } from '../../engine/connect4/problem.js';
import type { ProblemTable } from '../problem-table.js';
import { quote } from '../quote.js';

export const connect4Problems: ProblemTable<Connect4Problem> = {
  notAColumn: ({ text }) => `${quote(text)} is not a move.`,
};

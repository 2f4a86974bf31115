import type { TetrisProblem } from '../../engine/tetris/problem.js';
import type { ProblemTable } from '../problem-table.js';
import { quote } from '../quote.js';

export const tetrisProblems: ProblemTable<TetrisProblem> = {
  unknownTetrisMove: ({ text }) => `${quote(text)} no es una jugada.`,
};

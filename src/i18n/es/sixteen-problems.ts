import type { SixteenProblem } from '../../engine/sixteen/problem.js';
import type { ProblemTable } from '../problem-table.js';
import { quote } from '../quote.js';

export const sixteenProblems: ProblemTable<SixteenProblem> = {
  unknownRotation: ({ text }) => `${quote(text)} no es una jugada.`,
};

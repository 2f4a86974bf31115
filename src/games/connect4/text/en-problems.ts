import type { ProblemTable } from '../../../i18n/problem-table.js';
import { quote } from '../../../i18n/quote.js';
import type { Connect4Problem } from '../engine/problem.js';

const OPENING_FAULTS = {
  missing: 'is in a column that the board does not have',
  full: 'is in a full column',
  finishes: 'ends the game',
};

export const connect4Problems: ProblemTable<Connect4Problem> = {
  notAColumn: ({ text }) => `${quote(text)} is not a column: use column numbers from 1, as in 4453.`,
  missingColumn: ({ column, cols }) => `There is no column ${column}: use 1 to ${cols}.`,
  fullColumn: ({ column }) => `Column ${column} is full: choose another.`,
  badOpening: ({ opening, number, cause }) =>
    `opening cannot be ${quote(opening)}: move ${number} ${OPENING_FAULTS[cause]}.`,
  nothingToSolve: ({ number, winner }) =>
    `The game is already over: move ${number} ${winner ? `won it for player ${winner}` : 'filled the board for a draw'}, so give an earlier position.`,
};

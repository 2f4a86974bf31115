import { checkOptions } from '../../../src/engine/options.js';
import { fail, ok, type SharedProblem } from '../../../src/engine/result.js';
import type { Standings } from '../../../src/engine/rule-book.js';
import type { Rules } from '../../../src/engine/rules.js';
import { TEXT, type TicTacToeProblem } from './text.js';

/** Nine squares, row by row: `X`, `O` or a dot. */
export type Grid = readonly string[];

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];

const marksOn = (grid: Grid): number => grid.filter((mark) => mark !== '.').length;

const markToPlay = (grid: Grid): string => (marksOn(grid) % 2 === 0 ? 'X' : 'O');

function outcome(grid: Grid) {
  const hasLine = (mark: string) =>
    LINES.some((line) => [...line].every((square) => grid[Number(square)] === mark));
  if (hasLine('X')) return 'won';
  if (hasLine('O')) return 'lost';
  return grid.includes('.') ? undefined : 'draw';
}

/** A move is a square, from 1. */
const rules: Rules<object, Grid, number, SharedProblem | TicTacToeProblem> = {
  name: 'tictactoe',
  revision: 1,
  parseOptions: (input) => checkOptions({}, input),
  start: () => [...'.........'],
  parseMove: (text) => (/^[1-9]$/.test(text) ? ok(Number(text)) : fail({ code: 'notASquare', text })),
  formatMove: String,
  play(grid, square) {
    if (outcome(grid)) return fail({ code: 'gameOver' });
    if (grid[square - 1] !== '.') return fail({ code: 'squareTaken', square });
    return ok(grid.with(square - 1, markToPlay(grid)));
  },
  turn: marksOn,
  outcome,
  figures: (grid) => ({ marks: marksOn(grid) }),
};

const standings: Standings = {
  category: () => ({}),
  measures: () => [{ figure: 'marks', best: 'lowest', needsWin: true }],
  isSetUp: () => false,
};

export const ticTacToeRuleBook = { rules, standings, text: TEXT };

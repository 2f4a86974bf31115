import type { CliGame } from '../../../src/cli/cli-game.js';
import type { Match } from '../../../src/engine/match.js';
import type { Grid } from './rule-book.js';
import { TEXT } from './text.js';

const rowsOf = (grid: Grid): string[] => [0, 3, 6].map((first) => grid.slice(first, first + 3).join(''));

export const cli: CliGame<Match<object, Grid, number>> = {
  examples: { show: '--moves "5 1"' },
  help: (language) => TEXT[language].cli,
  describe: async ({ state }) => ({ grid: rowsOf(state) }),
  draw: async ({ state }) => rowsOf(state),
};

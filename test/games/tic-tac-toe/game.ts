import type { Game } from '../../../src/cli/cli-game.js';
import { type Grid, ticTacToeRuleBook } from './rule-book.js';

/** It has only what a game must have. */
export const ticTacToe: Game<object, Grid, number> = {
  ...ticTacToeRuleBook,
  keys: { arrows: { previous: ['left'], next: ['right'], mark: ['space', 'enter'] } },
  ui: () => import('./ui.js'),
  cli: () => import('./cli.js'),
};

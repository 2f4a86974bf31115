import type { Game } from '../../../src/cli/cli-game.js';
import { type Grid, ticTacToeRuleBook } from './rule-book.js';

export const ticTacToe: Game<object, Grid, number> = {
  ...ticTacToeRuleBook,
  keys: { arrows: { previous: ['left'], next: ['right'], mark: ['space', 'enter'] } },
  course: () => import('./course.js'),
  ui: () => import('./ui.js'),
  cli: () => import('./cli.js'),
};

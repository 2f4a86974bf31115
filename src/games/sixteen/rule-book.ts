import type { Standings } from '../../engine/rule-book.js';
import type { SixteenOptions } from './engine/options.js';
import { sixteenRules } from './engine/rules.js';
import { TEXT } from './text/index.js';

export const sixteenStandings: Standings<SixteenOptions> = {
  category: ({ rows, cols, shuffle }) => ({ rows, cols, ...(shuffle === undefined ? {} : { shuffle }) }),
  measures: () => [
    { figure: 'moves', best: 'lowest', needsWin: true },
    { figure: 'ticks', best: 'lowest', needsWin: true },
  ],
  isSetUp: ({ tiles }) => tiles !== undefined,
};

export const sixteenRuleBook = { rules: sixteenRules, standings: sixteenStandings, text: TEXT };

import type { Measure, Standings } from '../../engine/rule-book.js';
import type { SixteenOptions } from './engine/options.js';
import { sixteenRules } from './engine/rules.js';
import { TEXT } from './text/index.js';

const MOVES: Measure = { figure: 'moves', best: 'lowest', needsWin: true };
const TIME: Measure = { figure: 'ticks', best: 'lowest', needsWin: true, isAveraged: true };

const MEASURES = { usual: [MOVES, TIME], blind: [TIME, MOVES], fewest: [{ ...MOVES, isAveraged: true }] };

export const sixteenStandings: Standings<SixteenOptions> = {
  category: ({ rows, cols, shuffle, event, opponent }) => ({
    rows,
    cols,
    ...(shuffle === undefined ? {} : { shuffle }),
    ...(event && { event }),
    ...(opponent && { opponent }),
  }),
  measures: ({ event, opponent }) => (opponent ? [] : MEASURES[event ?? 'usual']),
  isSetUp: ({ tiles }) => tiles !== undefined,
};

export const sixteenRuleBook = { rules: sixteenRules, standings: sixteenStandings, text: TEXT };

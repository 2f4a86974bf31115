import type { Measure, Standings } from '../../engine/rule-book.js';
import { type Connect4Options, isComputer } from './engine/options.js';
import { connect4Rules } from './engine/rules.js';
import { TEXT } from './text/index.js';

const FEWEST_DISCS: Measure = { figure: 'discs', best: 'lowest', needsWin: true };
const FASTEST: Measure = { figure: 'ticks', best: 'lowest', needsWin: true };

export const connect4Standings: Standings<Connect4Options> = {
  category: ({ cols, rows, opponent, winIn }) => ({ cols, rows, opponent, ...(winIn ? { winIn } : {}) }),
  measures({ opponent, winIn }) {
    // How soon a person is beaten says more of them than of the winner.
    if (!isComputer(opponent)) return [];
    // A puzzle fixes the number of discs, which leaves only time to compare.
    return winIn ? [FASTEST] : [FEWEST_DISCS, FASTEST];
  },
  isSetUp: ({ opening, winIn }) => Boolean(opening) && winIn === undefined,
};

export const connect4RuleBook = { rules: connect4Rules, standings: connect4Standings, text: TEXT };

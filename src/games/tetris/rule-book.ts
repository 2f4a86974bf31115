import type { Measure, Standings } from '../../engine/rule-book.js';
import type { ModeName } from './engine/modes.js';
import { isLevel, type TetrisOptions } from './engine/options.js';
import { isSetUp } from './engine/position.js';
import { tetrisRules } from './engine/rules.js';
import { variantOf } from './engine/variant.js';
import { TEXT } from './text/index.js';

const SCORE: Measure = { figure: 'score', best: 'highest', needsWin: false };
const LINES: Measure = { figure: 'lines', best: 'highest', needsWin: false };
const ATTACK: Measure = { figure: 'attack', best: 'highest', needsWin: false };
const TIME: Measure = { figure: 'ticks', best: 'lowest', needsWin: true };
const ENDURANCE: Measure = { figure: 'ticks', best: 'highest', needsWin: false };
const PIECES: Measure = { figure: 'pieces', best: 'lowest', needsWin: true };

const MEASURES: Record<ModeName, readonly Measure[]> = {
  marathon: [SCORE],
  sprint: [TIME],
  ultra: [SCORE],
  dig: [TIME, PIECES],
  zen: [SCORE, LINES],
  classic: [SCORE, LINES],
  versus: [TIME, ATTACK],
  survival: [ENDURANCE, LINES],
  nes: [SCORE, LINES],
};

export const tetrisStandings: Standings<TetrisOptions> = {
  // The level multiplies a score, but gives no edge against the clock.
  category: ({ mode, level, opponent, goal, garbage, rounds, pace, gravity }) => ({
    mode,
    ...(opponent && { opponent }),
    ...(MEASURES[mode].includes(SCORE) && { level }),
    ...variantOf({ goal, garbage, rounds, pace, gravity }),
  }),
  // How soon a person or an unknown program is beaten says more of them than of the winner.
  measures: ({ mode, opponent }) => (opponent && !isLevel(opponent) ? [] : MEASURES[mode]),
  isSetUp,
};

export const tetrisRuleBook = { rules: tetrisRules, standings: tetrisStandings, text: TEXT };

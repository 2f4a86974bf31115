import type { Game } from '../../cli/cli-game.js';
import { dealBoard } from './engine/deal.js';
import type { SixteenMove } from './engine/move.js';
import type { SixteenOptions } from './engine/options.js';
import { withoutTiles } from './engine/options.js';
import type { SixteenState } from './engine/rules.js';
import { SIXTEEN_KEYS } from './keys.js';
import { sixteenRuleBook } from './rule-book.js';

export const sixteen: Game<SixteenOptions, SixteenState, SixteenMove> = {
  ...sixteenRuleBook,
  keys: SIXTEEN_KEYS,
  settings: { tileLetters: { default: false, allowed: { kind: 'switch' }, isUnwrittenAtDefault: true } },
  choices: withoutTiles,
  rematch: withoutTiles,
  dealOf: dealBoard,
  allowsHelp: ({ event }) => event !== 'blind',
  friendly: {
    options: ({ rows, cols, shuffle }) => ({ rows, cols, shuffle, opponent: 'friend' }),
    lanes: { alone: ({ friend, ...own }) => own, together: (own, friend) => ({ ...own, friend }) },
  },
  restartsSameDeal: true,
  daily: async () => ({ rows: 4, cols: 4 }),
  course: () => import('./lessons/course.js'),
  ui: () => import('./ui/index.js'),
  cli: () => import('./cli/commands.js'),
};

import type { Game } from '../../cli/cli-game.js';
import { Bot } from './bot.js';
import { MODES, RACES } from './engine/modes.js';
import type { TetrisMove } from './engine/move.js';
import { isBot, levelOf, type TetrisOptions } from './engine/options.js';
import { isPractice, positionAhead } from './engine/position.js';
import type { TetrisState } from './engine/state.js';
import { FRIENDLY } from './friendly.js';
import { PAIR_KEYS, TETRIS_KEYS } from './keys.js';
import { tetrisRuleBook } from './rule-book.js';
import { TETRIS_SETTINGS } from './settings.js';

/** How much of a reviewed game's deal goes into practice with its position. */
const PRACTICE_PIECES = 70;

/** No command is ever stored, so a later game cannot count on an outside bot. */
function withOwnBot(options: TetrisOptions): TetrisOptions {
  return isBot(options.opponent) ? { ...options, opponent: levelOf(options.opponent) } : options;
}

export const tetris: Game<TetrisOptions, TetrisState, TetrisMove> = {
  ...tetrisRuleBook,
  keys: TETRIS_KEYS,
  pairKeys: PAIR_KEYS,
  settings: TETRIS_SETTINGS,
  seatOfMove: ({ well }) => well,
  opponent: ({ opponent }, solver) => (isBot(opponent) ? new Bot(solver, levelOf(opponent)) : undefined),
  standIn: (solver) => new Bot(solver, 'expert'),
  friendly: FRIENDLY,
  allowsHelp: ({ mode }) => MODES[mode].isPractice === true,
  ticksUntilDue: ({ mode, wells, ticks }) => {
    if (wells.length === 2) return 1;
    const { ticksPerRise } = MODES[mode];
    const untilDue = Math.ceil(wells[0].control.dueAt - ticks);
    return ticksPerRise ? Math.min(untilDue, ticksPerRise - (ticks % ticksPerRise)) : untilDue;
  },
  choices: ({ field, queue, hold, ...chosen }) => withOwnBot(chosen),
  rematch: withOwnBot,
  practice: {
    includes: isPractice,
    from: (state) => ({ mode: 'zen', gravity: 'off', ...positionAhead(state, PRACTICE_PIECES) }),
  },
  waitsForPlayer: ({ gravity }) => gravity === 'off',
  liveOptions: (options) => ({ ...options, finesse: 'fair' }),
  hasRaces: true,
  restartsFreely: ({ mode }) => RACES.includes(mode),
  daily: async () => ({ mode: 'sprint' }),
  course: () => import('./lessons/course.js'),
  ui: () => import('./ui/index.js'),
  cli: () => import('./cli/commands.js'),
};

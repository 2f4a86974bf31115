import { connect4Rules } from './connect4/rules.js';
import { connect4Standings } from './connect4/standings.js';
import type { Rules } from './rules.js';
import { sixteenRules } from './sixteen/rules.js';
import { sixteenStandings } from './sixteen/standings.js';
import type { Standings } from './standings.js';
import { tetrisRules } from './tetris/rules.js';
import { tetrisStandings } from './tetris/standings.js';

export const GAME_NAMES = ['tetris', 'connect4', 'sixteen'] as const;

export type GameName = (typeof GAME_NAMES)[number];

export const GAMES: Readonly<Record<GameName, { rules: Rules; standings: Standings }>> = {
  tetris: { rules: tetrisRules, standings: tetrisStandings },
  connect4: { rules: connect4Rules, standings: connect4Standings },
  sixteen: { rules: sixteenRules, standings: sixteenStandings },
};

export function isGameName(name: string): name is GameName {
  return Object.hasOwn(GAMES, name);
}

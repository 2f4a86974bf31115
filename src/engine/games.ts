import { connect4Rules } from '../games/connect4/engine/rules.js';
import { connect4Standings } from '../games/connect4/engine/standings.js';
import { sixteenRules } from '../games/sixteen/engine/rules.js';
import { sixteenStandings } from '../games/sixteen/engine/standings.js';
import { tetrisRules } from '../games/tetris/engine/rules.js';
import { tetrisStandings } from '../games/tetris/engine/standings.js';
import type { Rules } from './rules.js';
import type { Standings } from './standings.js';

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

import type { GameName } from '../../engine/games.js';
import type { Flag } from '../flags.js';
import { connect4 } from './connect4.js';
import type { CliGame, GameCommand } from './contract.js';
import { sixteen } from './sixteen.js';
import { tetris } from './tetris.js';

export const CLI_GAMES: Readonly<Record<GameName, CliGame>> = { tetris, connect4, sixteen };

/** The flags that one game adds to a command. */
export function flagsOfGame(game: GameName, command: GameCommand): Flag[] {
  const { flags } = CLI_GAMES[game];
  return [...flags.setUp, ...(command === 'play' ? [] : flags[command])];
}

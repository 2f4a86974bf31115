import type { GameName } from '../../engine/games.js';
import { connect4 } from '../../games/connect4/cli/commands.js';
import { sixteen } from '../../games/sixteen/cli/commands.js';
import { tetris } from '../../games/tetris/cli/commands.js';
import type { Flag } from '../flags.js';
import type { CliGame, GameCommand } from './contract.js';

export const CLI_GAMES: Readonly<Record<GameName, CliGame>> = { tetris, connect4, sixteen };

/** The flags that one game adds to a command. */
export function flagsOfGame(game: GameName, command: GameCommand): Flag[] {
  const { flags } = CLI_GAMES[game];
  return [...flags.setUp, ...(command === 'play' ? [] : flags[command])];
}

import type { Game } from '../cli/cli-game.js';
import { connect4 } from './connect4/game.js';
import { sixteen } from './sixteen/game.js';
import { tetris } from './tetris/game.js';

/** In the order of their tabs. Only the entry point imports this, and hands it down. */
export const GAMES: readonly Game[] = [tetris, connect4, sixteen];

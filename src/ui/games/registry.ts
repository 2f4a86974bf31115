import type { GameName } from '../../engine/games.js';
import type { GameScreen } from '../cabinet/game-screen.js';
import type { Context } from '../context.js';
import { connect4Screen } from './connect4/screen.js';
import { sixteenScreen } from './sixteen/screen.js';
import { tetrisScreen } from './tetris/screen.js';

export const SCREENS: Readonly<Record<GameName, (context: Context) => GameScreen>> = {
  tetris: tetrisScreen,
  connect4: connect4Screen,
  sixteen: sixteenScreen,
};

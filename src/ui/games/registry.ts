import type { GameName } from '../../engine/games.js';
import { connect4Screen } from '../../games/connect4/ui/screen.js';
import { sixteenScreen } from '../../games/sixteen/ui/screen.js';
import { tetrisScreen } from '../../games/tetris/ui/screen.js';
import type { GameScreen } from '../cabinet/game-screen.js';
import type { Context } from '../context.js';

export const SCREENS: Readonly<Record<GameName, (context: Context) => GameScreen>> = {
  tetris: tetrisScreen,
  connect4: connect4Screen,
  sixteen: sixteenScreen,
};

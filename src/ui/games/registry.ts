import type { GameName } from '../../engine/games.js';
import { connect4Screen } from '../../games/connect4/ui/screen.js';
import { sixteenScreen } from '../../games/sixteen/ui/screen.js';
import { tetrisScreen } from '../../games/tetris/ui/screen.js';
import type { AppContext } from '../context.js';
import type { GameScreen } from '../scenes/game-screen.js';

export const SCREENS: Readonly<Record<GameName, (context: AppContext) => GameScreen>> = {
  tetris: tetrisScreen,
  connect4: connect4Screen,
  sixteen: sixteenScreen,
};

import type { GameName } from '../../engine/games.js';
import type { Match } from '../../engine/match.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import type { AppContext } from '../context.js';
import type { Dialog } from '../dialogs/dialog.js';
import type { Canvas } from '../draw/canvas.js';
import type { Hint } from '../keys/hints.js';
import type { GameScreen, GameView } from './game-screen.js';

/** What a game's tab is showing: its set-up, a game, or a replay. */
export interface Scene {
  readonly view: GameView;
  /** Stands beside the board. */
  readonly panel?: Dialog | undefined;
  handle(event: KeyEvent | PasteEvent): boolean;
  pass(ticks: number): boolean;
  ticksUntilDue(): number;
  settle(isInView: boolean): void;
  hints(): Hint[];
  /** Takes the place of the tab bar. */
  paintBar?(canvas: Canvas): void;
}

/** What every scene of one game is built from. */
export interface SceneParts {
  readonly context: AppContext;
  readonly name: GameName;
  readonly game: GameScreen;
}

/** A game about to begin. */
export interface NewGame {
  readonly match: Match;
  /** The UTC date, for a daily game. */
  readonly daily?: string | undefined;
  /** Whether the player chose the seed, so that restart keeps it. */
  readonly keepsSeed?: boolean;
}

export const PANEL_WIDTH = 30;

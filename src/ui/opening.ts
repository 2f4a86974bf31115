import type { NewGame } from '../controller/current-game.js';
import type { Clock } from '../controller/tick-timer.js';
import type { Match } from '../engine/match.js';
import type { Store } from '../storage/store.js';
import type { Terminal, TerminalListener } from '../terminal/terminal.js';
import type { SolverClient } from '../worker/client.js';
import type { LoadedGame } from './game-ui.js';
import type { KeyRouter } from './key-router.js';
import type { Preferences } from './preferences.js';
import type { MeetingHost } from './scenes/scene.js';

/** Everything from outside, so that tests can bring their own. */
export interface Services {
  readonly games: readonly LoadedGame[];
  readonly preferences: Preferences;
  readonly store: Store;
  readonly solver: SolverClient;
  readonly clock: Clock;
  openTerminal(listener: TerminalListener): Terminal;
  /** Not called before the first input. */
  createRouter(...parts: ConstructorParameters<typeof KeyRouter>): KeyRouter;
}

export interface Opening {
  readonly game?: string | undefined;
  readonly start?: NewGame | undefined;
  readonly watch?: Match | undefined;
  /** Where `watch` was read from. */
  readonly file?: string | undefined;
  readonly role?: 'watch' | 'review';
  /** Shows a scene of its own, such as a lesson. */
  readonly visit?: (host: MeetingHost) => void;
}

/** The name of the game to open on. Without one that is known, it is the first tab. */
export function firstGame({ game, watch }: Opening, store: Store): string | undefined {
  return game ?? watch?.rules.name ?? store.memory.lastGame();
}

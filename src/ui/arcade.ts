import { printable } from '../i18n/printable.js';
import type { Store } from '../storage/store.js';
import type { Capabilities } from '../terminal/capabilities.js';
import { swallowedKeys } from '../terminal/hosts.js';
import { openTerminal } from '../terminal/terminal.js';
import { SolverClient } from '../worker/client.js';
import type { Opening } from './app.js';
import { App } from './app.js';
import type { ArcadeGame, LoadedGame } from './game-ui.js';
import type { Overrides } from './preferences.js';
import { Preferences } from './preferences.js';
import { SYSTEM_CLOCK } from './tick-timer.js';

export interface Launch extends Opening {
  readonly games: readonly ArcadeGame[];
  readonly store: Store;
  readonly capabilities: Capabilities;
  readonly overrides: Overrides;
}

export function loadGames(games: readonly ArcadeGame[]): Promise<LoadedGame[]> {
  return Promise.all(games.map(async (game) => ({ game, createUi: (await game.ui()).createUi })));
}

/** Takes over the terminal until the player quits. */
export async function openArcade({
  games,
  store,
  capabilities,
  overrides,
  ...opening
}: Launch): Promise<void> {
  const preferences = new Preferences(
    store.settings,
    overrides,
    capabilities,
    games,
    swallowedKeys(process.env),
  );
  new App(
    {
      games: await loadGames(games),
      preferences,
      store,
      solver: new SolverClient(),
      clock: SYSTEM_CLOCK,
      openTerminal: (listener) => openTerminal(capabilities, listener),
    },
    opening,
  );
  // Added after the terminal's own listener, so that the last save has been tried and the screen given back.
  process.on('exit', (code) => {
    const unsaved = store.saves.countUnsaved();
    if (unsaved === 0) return;
    console.error(`pygames-tui: ${preferences.text.app.saves.lost(unsaved, printable(store.paths.saves))}`);
    process.exitCode = code || 1;
  });
}

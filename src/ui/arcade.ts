import { printable } from '../i18n/printable.js';
import type { Store } from '../storage/store.js';
import type { Capabilities } from '../terminal/capabilities.js';
import { swallowedKeys } from '../terminal/hosts.js';
import { openTerminal } from '../terminal/terminal.js';
import { SolverClient } from '../worker/client.js';
import type { Opening } from './app.js';
import { App, firstGame } from './app.js';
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

/** A game whose `createUi` may be called once `load` is done. */
function loadLater(game: ArcadeGame): LoadedGame & { load(): Promise<void> } {
  let loaded: Awaited<ReturnType<ArcadeGame['ui']>>;
  return {
    game,
    createUi: (context) => loaded.createUi(context),
    async load(): Promise<void> {
      loaded = await game.ui();
    },
  };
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
  const tabs = games.map(loadLater);
  const wanted = firstGame(opening, store);
  const front = tabs.find(({ game }) => game.rules.name === wanted) ?? tabs[0];
  await front?.load();
  const app = new App(
    {
      games: tabs,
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
  // The first frame is out. Any key may need another game, if only for its options.
  await app.holdInputUntil(Promise.all(tabs.map((tab) => tab.load())));
}

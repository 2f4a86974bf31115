import { SYSTEM_CLOCK } from '../controller/tick-timer.js';
import { printable } from '../i18n/printable.js';
import type { Store } from '../storage/store.js';
import type { Capabilities } from '../terminal/capabilities.js';
import { swallowedKeys } from '../terminal/hosts.js';
import { openTerminal } from '../terminal/terminal.js';
import { SolverClient } from '../worker/client.js';
import { App } from './app.js';
import type { ArcadeGame } from './game-ui.js';
import { firstGame, type Opening } from './opening.js';
import type { Overrides } from './preferences.js';
import { Preferences } from './preferences.js';

export interface Launch extends Opening {
  readonly games: readonly ArcadeGame[];
  readonly store: Store;
  readonly capabilities: Capabilities;
  readonly overrides: Overrides;
}

/** A module that can be used without waiting, once it has been loaded. */
class Preloaded<Module> {
  readonly #import: () => Promise<Module>;
  #module: Module | undefined;

  constructor(importModule: () => Promise<Module>) {
    this.#import = importModule;
  }

  get module(): Module {
    if (!this.#module) throw new Error('A module was used before it was loaded');
    return this.#module;
  }

  async load(): Promise<void> {
    this.#module ??= await this.#import();
  }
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
  const router = new Preloaded(() => import('./key-router.js'));
  const tabs = games.map((game) => ({ game, ui: new Preloaded(() => game.ui()) }));
  const wanted = firstGame(opening, store);
  const front = tabs.find(({ game }) => game.rules.name === wanted) ?? tabs[0];
  await front?.ui.load();
  const app = new App(
    {
      games: tabs.map(({ game, ui }) => ({ game, createUi: (context) => ui.module.createUi(context) })),
      preferences,
      store,
      solver: new SolverClient(),
      clock: SYSTEM_CLOCK,
      createRouter: (...parts) => new router.module.KeyRouter(...parts),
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
  // The first frame is out. Any key may need the dialogs, which come with the router, or another game.
  await app.holdInputUntil(Promise.all([router.load(), ...tabs.map(({ ui }) => ui.load())]));
}

import type { Store } from '../storage/store.js';
import type { Capabilities } from '../terminal/capabilities.js';
import { openTerminal } from '../terminal/terminal.js';
import { SolverClient } from '../worker/client.js';
import { App, type Opening } from './app.js';
import { type Overrides, Preferences } from './preferences.js';
import { SYSTEM_CLOCK } from './tick-timer.js';

export interface Launch extends Opening {
  readonly store: Store;
  readonly capabilities: Capabilities;
  readonly overrides: Overrides;
}

/** Takes over the terminal until the player quits. */
export function openArcade({ store, capabilities, overrides, ...opening }: Launch): void {
  new App(
    {
      preferences: new Preferences(store.settings, overrides, capabilities),
      store,
      solver: new SolverClient(),
      clock: SYSTEM_CLOCK,
      openTerminal: (listener) => openTerminal(capabilities, listener),
    },
    opening,
  );
}

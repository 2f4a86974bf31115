import { ok } from '../engine/result.js';
import { describeSettings } from '../i18n/explain-storage.js';
import { openStore } from '../storage/store.js';
import type { openArcade } from '../ui/arcade.js';
import type { CliContext } from './context.js';
import { type Checked, refuse } from './refusal.js';
import { reopenKeyboard } from './sources.js';

type Opening = Pick<Parameters<typeof openArcade>[0], 'game' | 'start' | 'watch'>;

/** Opens the full-screen app. `excuses` say what to do instead where it cannot run. */
export async function enterArcade(
  opening: Opening,
  excuses: { readonly noTerminal: string; readonly dumbTerminal: string },
  { host, input, text, capabilities, language, overrides }: CliContext,
): Promise<Checked<undefined>> {
  if (!host.stdout.isTTY) return refuse(excuses.noTerminal);
  if (host.env.TERM === 'dumb') return refuse(excuses.dumbTerminal);
  if (!host.isInputTerminal()) {
    if (!input.isClaimed) return refuse(excuses.noTerminal);
    if (!reopenKeyboard()) return refuse(text.noKeyboard);
  }
  const arcade = await import('../ui/arcade.js');
  const store = openStore(host.env, (chosen) => describeSettings(chosen === 'auto' ? language : chosen));
  arcade.openArcade({ store, capabilities, overrides, ...opening });
  return ok(undefined);
}

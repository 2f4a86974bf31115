import type { GameName } from '../engine/games.js';
import type { Match } from '../engine/match.js';
import { ok } from '../engine/result.js';
import { describeSettings } from '../i18n/explain-storage.js';
import { openStore } from '../storage/store.js';
import type { Context } from './context.js';
import { type Checked, refuse } from './refusal.js';
import { reopenKeyboard } from './sources.js';

type Opening = {
  game?: GameName;
  start?: { match: Match; daily?: string; keepsSeed: boolean };
  watch?: Match;
};

/** Opens the full-screen app. `excuses` say what to do instead where it cannot run. */
export async function enterArcade(
  opening: Opening,
  excuses: { readonly noTerminal: string; readonly dumbTerminal: string },
  { host, input, text, capabilities, overrides }: Context,
): Promise<Checked<undefined>> {
  if (!host.stdout.isTTY) return refuse(excuses.noTerminal);
  if (host.env.TERM === 'dumb') return refuse(excuses.dumbTerminal);
  if (!host.isInputTerminal()) {
    if (!input.isClaimed) return refuse(excuses.noTerminal);
    if (!reopenKeyboard()) return refuse(text.noKeyboard);
  }
  // biome-ignore lint/suspicious/noTsIgnore: the module is optional
  // @ts-ignore
  const arcade = await import('../ui/arcade.js').catch((error) => Promise.reject(error));
  arcade.openArcade({ store: openStore(host.env, describeSettings), capabilities, overrides, ...opening });
  return ok(undefined);
}

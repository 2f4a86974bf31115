import type { NewGame } from '../controller/current-game.js';
import { ok } from '../engine/result.js';
import { namesOfGames } from '../engine/rule-book.js';
import { openStore } from '../storage/store.js';
import { describeSettings } from '../storage/wording.js';
import type { Opening } from '../ui/opening.js';
import type { CliContext } from './context.js';
import { type Checked, refuse } from './refusal.js';
import { reopenKeyboard } from './sources.js';

/** What to do instead, where the arcade cannot run. */
interface Excuses {
  readonly noTerminal: string;
  readonly dumbTerminal: string;
}

export function checkTerminal(excuses: Excuses, { host, input }: CliContext): Checked<undefined> {
  if (!host.stdout.isTTY) return refuse(excuses.noTerminal);
  if (host.env.TERM === 'dumb') return refuse(excuses.dumbTerminal);
  return host.isInputTerminal() || input.isClaimed ? ok(undefined) : refuse(excuses.noTerminal);
}

/** Opens the full-screen app. */
export async function enterArcade(
  opening: Opening,
  excuses: Excuses,
  context: CliContext,
): Promise<Checked<undefined>> {
  const { host, games, text, capabilities, language, overrides } = context;
  const terminal = checkTerminal(excuses, context);
  if (!terminal.ok) return terminal;
  if (!host.isInputTerminal() && !reopenKeyboard()) return refuse(text.noKeyboard);
  const arcade = await import('../ui/arcade.js');
  const store = openStore(host.env, games, (chosen) =>
    describeSettings({ games, language: chosen === 'auto' ? language : chosen }),
  );
  await arcade.openArcade({ games, store, capabilities, overrides, ...opening });
  return ok(undefined);
}

/** Without a `game`, it opens on the last one played. */
export async function playInArcade(
  game: string | undefined,
  start: NewGame | undefined,
  context: CliContext,
  visit?: Opening['visit'],
): Promise<Checked<undefined>> {
  const { flags, games, text } = context;
  const [example = ''] = game ? [game] : namesOfGames(games);
  if (flags.json) return refuse(text.noJsonInArcade(example));
  return enterArcade(
    { game, start, visit },
    { noTerminal: text.noTerminal(example), dumbTerminal: text.dumbTerminal(example) },
    context,
  );
}

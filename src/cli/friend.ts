import { awaitOffer, type Reached } from '../friend/contact.js';
import { explainFault } from '../friend/text.js';
import { FRIEND_CLI } from '../i18n/friend.js';
import { fitsName, MAX_NAME_CELLS } from '../i18n/names.js';
import { checkTerminal, enterArcade } from './arcade.js';
import type { CommandGame } from './cli-game.js';
import type { CliContext } from './context.js';
import { type Checked, refuse } from './refusal.js';

/** Listens or connects. */
export type Reach = () => Promise<Reached>;

/** What `host` and `join` share. Whatever can be refused is refused before `reach` touches the network. */
export async function meetFriend(
  command: 'host' | 'join',
  reach: Reach,
  context: CliContext,
  games: readonly CommandGame[],
): Promise<Checked<unknown>> {
  const { flags, language } = context;
  const text = FRIEND_CLI[language];
  if (flags.json) return refuse(text.noJson(command));
  const name = flags.name?.trim() ?? context.playerName;
  if (!fitsName(name)) return refuse(text.longName(MAX_NAME_CELLS), '--name');
  if (flags.plain) return (await import('./plain-friend.js')).meetInLines(reach, name, context, games);
  return meetInArcade(reach, name, context);
}

async function meetInArcade(reach: Reach, name: string, context: CliContext): Promise<Checked<unknown>> {
  const { language, output } = context;
  const { noTerminal } = FRIEND_CLI[language];
  const excuses = { noTerminal, dumbTerminal: noTerminal };
  const terminal = checkTerminal(excuses, context);
  if (!terminal.ok) return terminal;
  const offered = await output.during(reach().then(awaitOffer));
  if (!offered.ok) return refuse(explainFault(offered.problem, language));
  const { contact, offer } = offered.value;
  const { openVisit } = await import('../ui/friend/visit.js');
  return enterArcade(
    { game: offer.game.rules.name, visit: (host) => openVisit(host, contact, offer, name) },
    excuses,
    context,
  );
}

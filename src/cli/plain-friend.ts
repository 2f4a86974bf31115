import { SYSTEM_CLOCK } from '../controller/tick-timer.js';
import type { Part } from '../friend/meeting.js';
import { FRIEND_MESSAGE, type FriendMessage } from '../friend/messages.js';
import { explainFault } from '../friend/text.js';
import { joinLink } from '../link/guest.js';
import { hostLink } from '../link/host.js';
import { formatInvite } from '../link/invite.js';
import type { Invite, Link } from '../link/link.js';
import { FriendTable } from '../plain/friend-table.js';
import { FRIEND_TEXT } from '../plain/friend-text.js';
import type { CommandGame } from './cli-game.js';
import type { CliContext } from './context.js';
import { converse, type LineMode, openLineMode } from './plain.js';
import { type Checked, refuse } from './refusal.js';

/** What `host` was asked for. */
export interface PlainHosting {
  readonly game: CommandGame['game'];
  readonly options: unknown;
  readonly seed: string | undefined;
  readonly bind: string;
  readonly port: number;
}

/** Prints the invite first, and plays whoever joins. */
export async function hostPlain(
  { game, options, seed, bind, port }: PlainHosting,
  name: string,
  context: CliContext,
  games: readonly CommandGame[],
): Promise<Checked<unknown>> {
  const { language } = context;
  if (game.rules.tick) return refuse(FRIEND_TEXT[language].needsScreen(game.text[language].title));
  const mode = await openLineMode(context, games);
  if (!mode.ok) return mode;
  const hosted = await hostLink({ schema: FRIEND_MESSAGE, bind, port });
  if (!hosted.ok) return refuse(explainFault(hosted.problem, language));
  const { link, invite } = hosted.value;
  mode.value.services.voice.say(`pygames-tui join ${formatInvite(invite)}`);
  return playOver(link, { seat: 'host', offer: { game, options }, seed }, name, mode.value, context);
}

export async function joinPlain(
  invite: Invite,
  name: string,
  context: CliContext,
  games: readonly CommandGame[],
): Promise<Checked<unknown>> {
  const mode = await openLineMode(context, games);
  if (!mode.ok) return mode;
  const joined = await joinLink(invite, { schema: FRIEND_MESSAGE });
  if (!joined.ok) return refuse(explainFault(joined.problem, context.language));
  const part: Part = { seat: 'guest', games: games.map(({ game }) => game) };
  return playOver(joined.value, part, name, mode.value, context);
}

async function playOver(
  link: Link<FriendMessage>,
  part: Part,
  name: string,
  mode: LineMode,
  context: CliContext,
): Promise<Checked<unknown>> {
  const table = new FriendTable(link, part, mode.spoken, { ...mode.services, clock: SYSTEM_CLOCK });
  const fault = await table.meet(name);
  if (fault) return refuse(explainFault(fault, context.language));
  return converse(table, mode, context, () => table.leave());
}

import { joinGame } from '../../friend/contact.js';
import { FRIEND_CLI } from '../../i18n/friend.js';
import { parseInvite } from '../../link/invite.js';
import { explainLink } from '../../link/text.js';
import type { CommandGame, CommandRequest } from '../cli-game.js';
import type { CliContext } from '../context.js';
import { meetFriend } from '../friend.js';
import { type Checked, refuse } from '../refusal.js';

export async function run(
  { inviteWords = [] }: CommandRequest,
  context: CliContext,
  games: readonly CommandGame[],
): Promise<Checked<unknown>> {
  const { language } = context;
  if (inviteWords.length === 0) return refuse(FRIEND_CLI[language].missingInvite);
  const typed = inviteWords.join(' ');
  // The command shows where an invite begins that the shell has split. A refusal quotes only what was typed.
  const inCommand = parseInvite(`pygames-tui join ${typed}`);
  const invite = inCommand.ok ? inCommand : parseInvite(typed);
  if (!invite.ok) return refuse(explainLink(invite.problem, language));
  return meetFriend('join', () => joinGame(invite.value, context.games), context, games);
}

import { SYSTEM_CLOCK } from '../controller/tick-timer.js';
import { awaitOffer, type Reached } from '../friend/contact.js';
import { explainFault } from '../friend/text.js';
import { FriendTable } from '../plain/friend-table.js';
import type { CommandGame } from './cli-game.js';
import type { CliContext } from './context.js';
import { converse, openLineMode } from './plain.js';
import { type Checked, refuse } from './refusal.js';

/** `host` and `join` with `--plain`. */
export async function meetInLines(
  reach: () => Promise<Reached>,
  name: string,
  context: CliContext,
  games: readonly CommandGame[],
): Promise<Checked<unknown>> {
  const { language } = context;
  const mode = await openLineMode(context, games);
  if (!mode.ok) return mode;
  const offered = await awaitOffer(await reach());
  if (!offered.ok) return refuse(explainFault(offered.problem, language));
  const { spoken, services } = mode.value;
  const { link, part, heard } = offered.value.contact;
  const table = new FriendTable(link, part, spoken, { ...services, clock: SYSTEM_CLOCK });
  const fault = table.meet(name, heard);
  if (fault) return refuse(explainFault(fault, language));
  return converse(table, mode.value, context, () => table.leave());
}

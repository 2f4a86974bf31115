import { hostGame, joinCommand } from '../../friend/contact.js';
import { MAX_SEED_LENGTH } from '../../friend/messages.js';
import { FRIEND_CLI } from '../../i18n/friend.js';
import { explain } from '../../i18n/problems.js';
import { kindOf } from '../../link/addresses.js';
import { DEFAULT_PORT, readPort } from '../../link/invite.js';
import { FRIEND_TEXT } from '../../plain/friend-text.js';
import { type CommandGame, type CommandRequest, flagsOf } from '../cli-game.js';
import type { CliContext } from '../context.js';
import { firstAtOdds, namesOf } from '../flags.js';
import { meetFriend, type Reach } from '../friend.js';
import { friendFlags, friendOptions, HOST_FLAGS } from '../friend-flags.js';
import { blameOption, type Checked, refuse } from '../refusal.js';

export async function run(
  request: CommandRequest,
  context: CliContext,
  games: readonly CommandGame[],
): Promise<Checked<unknown>> {
  const game = request.game as CommandGame;
  const { flags, language, output } = context;
  const { seed, bind = '127.0.0.1' } = flags;
  const text = FRIEND_CLI[language];
  if (!game.game.friendly) return refuse(text.notForFriends(game.name));
  if (flags.plain && game.game.rules.tick)
    return refuse(FRIEND_TEXT[language].needsScreen(game.game.text[language].title));
  const options = optionsOnOffer(game, context);
  if (!options.ok) return options;
  if (seed !== undefined && seed.length > MAX_SEED_LENGTH) return refuse(text.longSeed(MAX_SEED_LENGTH));
  const port = readPort(flags.port ?? String(DEFAULT_PORT), '--port');
  if (!port.ok) return refuse(explain(port.problem, context));

  const listen: Reach = async () => {
    const offer = { game: game.game, options: options.value };
    const contact = await hostGame(offer, { bind, port: port.value, seed });
    if (!contact.ok) return contact;
    const { invite, link } = contact.value;
    try {
      await output.print([joinCommand(invite)], { isData: true });
      if (kindOf(invite.address) === 'machine') await output.print([text.onlyThisMachine]);
    } catch (error) {
      await link.close();
      throw error;
    }
    return contact;
  };
  return meetFriend('host', listen, context, games);
}

/** A flag that the game would drop or overrule is refused, so that nobody hosts another game than they asked for. */
function optionsOnOffer(game: CommandGame, context: CliContext): Checked<unknown> {
  const { flags, language } = context;
  const text = FRIEND_CLI[language];
  const free = namesOf(friendFlags(game));
  const asked = Object.entries(flags).filter(([name]) => free.includes(name));
  const options = friendOptions(game, Object.fromEntries(asked));
  const { own, shared } = flagsOf(game, 'play');
  const taken = [...free, ...namesOf(HOST_FLAGS)];
  const others = namesOf([...own, ...shared]).filter((name) => !taken.includes(name));
  const stray = firstAtOdds(flags, others, options);
  if (stray) return refuse(stray in options ? text.fixed(stray, flags[stray] ?? '') : text.dropped(stray));
  return blameOption(game.game.rules.parseOptions(options), flags, context);
}

import type { CliContext } from '../../../cli/context.js';
import { firstAtOdds, firstGiven } from '../../../cli/flags.js';
import { type Checked, refuse } from '../../../cli/refusal.js';
import { isAgainstOutsider } from '../../../engine/match.js';
import { ok } from '../../../engine/result.js';
import type { ArcadeGame } from '../../../ui/game-ui.js';
import { BotProcess } from '../tbp/bot-process.js';
import { OutsidePlayer } from '../tbp/outside-player.js';
import { textOf } from '../text/index.js';

/** The game with `--bot` in its second seat. The command lives in this closure, and nowhere else. */
export function withOutsideBot(game: ArcadeGame, context: CliContext): Checked<ArcadeGame> {
  const { flags, text } = context;
  const command = flags.bot?.trim();
  if (!command) return refuse(textOf(context).cli.bot.needsCommand);
  const settled =
    firstGiven(flags, ['race', 'daily', 'date']) ??
    firstAtOdds(flags, ['mode', 'opponent'], { mode: 'versus', opponent: 'outside' });
  if (settled) return refuse(text.settledBy(settled, flags[settled] ?? '', 'bot'));
  let bot: BotProcess | undefined;
  return ok({
    ...game,
    rematch: undefined,
    opponent(options, solver) {
      if (!isAgainstOutsider(options)) return game.opponent?.(options, solver);
      // One process plays game after game, until it fails.
      if (!bot || bot.fault) bot = new BotProcess(command);
      return new OutsidePlayer(bot);
    },
  });
}

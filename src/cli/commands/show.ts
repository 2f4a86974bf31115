import { ok } from '../../engine/result.js';
import type { CommandGame, CommandRequest } from '../cli-game.js';
import type { CliContext } from '../context.js';
import type { Checked } from '../refusal.js';
import { reportStyleOf, seedLines } from '../report-style.js';
import { setUpGame, withDealFields } from '../set-up.js';

export async function run(request: CommandRequest, context: CliContext): Promise<Checked<unknown>> {
  const game = request.game as CommandGame;
  const setUp = await setUpGame(game, context);
  if (!setUp.ok) return setUp;
  const { match, seed } = setUp.value;
  const saved = await game.cli.save?.(match, context);
  if (saved && !saved.ok) return saved;
  if (context.flags.json) {
    await context.output.printJson(withDealFields(game, await game.cli.describe(match), setUp.value));
  } else {
    const style = reportStyleOf(context);
    await context.output.print([...(await game.cli.draw(match, style)), ...seedLines(seed, style)]);
  }
  return ok(undefined);
}

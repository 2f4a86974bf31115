import type { GameName } from '../../engine/games.js';
import { ok } from '../../engine/result.js';
import type { CliContext } from '../context.js';
import { CLI_GAMES } from '../games/registry.js';
import type { Checked } from '../refusal.js';
import { reportStyleOf, seedLines } from '../report-style.js';
import { setUpGame, withDealFields } from '../set-up.js';
import type { Request } from './registry.js';

export async function run(request: Request, context: CliContext): Promise<Checked<unknown>> {
  const name = request.game as GameName;
  const game = CLI_GAMES[name];
  const setUp = await setUpGame(name, context);
  if (!setUp.ok) return setUp;
  const { match, seed } = setUp.value;
  const saved = await game.save?.(match, context);
  if (saved && !saved.ok) return saved;
  if (context.flags.json) {
    await context.output.printJson(withDealFields(name, await game.describe(match), setUp.value));
  } else {
    const style = reportStyleOf(context);
    await context.output.print([...(await game.draw(match, style)), ...seedLines(seed, style)]);
  }
  return ok(undefined);
}

import { GAME_NAMES, type GameName } from '../../engine/games.js';
import { ok } from '../../engine/result.js';
import { enterArcade } from '../arcade.js';
import type { CliContext } from '../context.js';
import { GLOBAL_FLAGS, namesOf } from '../flags.js';
import { type Checked, refuse } from '../refusal.js';
import type { SetUp } from '../set-up.js';
import type { Request } from './registry.js';

export async function run({ game }: Request, context: CliContext): Promise<Checked<unknown>> {
  const { flags, text } = context;
  const hasGameFlag = Object.keys(flags).some((flag) => !namesOf(GLOBAL_FLAGS).includes(flag));
  const setUp = game && hasGameFlag ? await setUpToPlay(game, context) : ok(undefined);
  if (!setUp.ok) return setUp;
  const example = game ?? GAME_NAMES[0];
  if (flags.json) return refuse(text.noJsonInArcade(example));
  const keepsSeed = flags.seed !== undefined || flags.daily !== undefined;
  const start = setUp.value && { match: setUp.value.match, daily: setUp.value.daily, keepsSeed };
  const excuses = { noTerminal: text.noTerminal(example), dumbTerminal: text.dumbTerminal(example) };
  return enterArcade({ game, start }, excuses, context);
}

async function setUpToPlay(game: GameName, context: CliContext): Promise<Checked<SetUp>> {
  const [{ setUpGame }, { CLI_GAMES }] = await Promise.all([
    import('../set-up.js'),
    import('../games/registry.js'),
  ]);
  const setUp = await setUpGame(game, context);
  const playable = setUp.ok ? CLI_GAMES[game].checkPlayable?.(setUp.value.match, context) : undefined;
  return playable && !playable.ok ? playable : setUp;
}

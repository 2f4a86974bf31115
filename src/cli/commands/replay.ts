import type { GameName } from '../../engine/games.js';
import { ok } from '../../engine/result.js';
import { TICKS_PER_SECOND } from '../../engine/rules.js';
import { type LoadedRecording, loadRecordingFile } from '../../storage/recording-file.js';
import { enterArcade } from '../arcade.js';
import type { CliContext } from '../context.js';
import type { Fields } from '../games/contract.js';
import { CLI_GAMES } from '../games/registry.js';
import type { Checked } from '../refusal.js';
import { readSource } from '../sources.js';
import type { Request } from './registry.js';

export async function run({ source }: Request, context: CliContext): Promise<Checked<unknown>> {
  const loaded = readSource(source as string, loadRecordingFile, context);
  if (!loaded.ok) return loaded;
  // A recording of any other game would not have loaded.
  const game = loaded.value.recording.game as GameName;
  if (context.flags.json) return ok(await context.output.printJson(await describe(game, loaded.value)));
  const excuse = context.text.noTerminalToWatch;
  return enterArcade(
    { game, watch: loaded.value.match },
    { noTerminal: excuse, dumbTerminal: excuse },
    context,
  );
}

/** Every figure is what the moves gave, not what the file claimed. */
async function describe(game: GameName, { match, recording }: LoadedRecording): Promise<Fields> {
  const { ending, rules, state, ticks } = match;
  return {
    game,
    ...(await CLI_GAMES[game].describe(match)),
    options: match.options,
    seed: match.seed,
    daily: recording.daily,
    assists: match.assists,
    ticks,
    seconds: Number((ticks / TICKS_PER_SECOND).toFixed(2)),
    result: ending ? { ending, figures: rules.figures(state) } : null,
  };
}

import { ok } from '../../engine/result.js';
import { TICKS_PER_SECOND } from '../../engine/rules.js';
import { type LoadedRecording, loadRecordingFile } from '../../storage/recording-file.js';
import { enterArcade } from '../arcade.js';
import type { CommandGame, CommandRequest, Fields } from '../cli-game.js';
import type { CliContext } from '../context.js';
import type { Checked } from '../refusal.js';
import { readSource } from '../sources.js';

export async function run(
  { source }: CommandRequest,
  context: CliContext,
  games: readonly CommandGame[],
): Promise<Checked<unknown>> {
  const loaded = readSource(source as string, (path) => loadRecordingFile(path, context.games), context);
  if (!loaded.ok) return loaded;
  // A recording of any other game would not have loaded.
  const game = games.find(({ name }) => name === loaded.value.recording.game) as CommandGame;
  if (context.flags.json) return ok(await context.output.printJson(await describe(game, loaded.value)));
  const excuse = context.text.noTerminalToWatch;
  return enterArcade({ watch: loaded.value.match }, { noTerminal: excuse, dumbTerminal: excuse }, context);
}

/** Every figure is what the moves gave, not what the file claimed. */
async function describe(game: CommandGame, { match, recording }: LoadedRecording): Promise<Fields> {
  const { ending, rules, state, ticks } = match;
  return {
    game: game.name,
    ...(await game.cli.describe(match)),
    options: match.options,
    seed: match.seed,
    daily: recording.daily,
    assists: match.assists,
    ticks,
    seconds: Number((ticks / TICKS_PER_SECOND).toFixed(2)),
    result: ending ? { ending, figures: rules.figures(state) } : null,
  };
}

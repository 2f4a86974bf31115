import { ok } from '../../engine/result.js';
import { TICKS_PER_SECOND } from '../../engine/rules.js';
import { type LoadedRecording, loadRecordingFile } from '../../storage/recording-file.js';
import { enterArcade } from '../arcade.js';
import type { CommandGame, CommandRequest, Fields } from '../cli-game.js';
import type { CliContext } from '../context.js';
import { playedFrom } from '../race.js';
import { type Checked, refuse } from '../refusal.js';
import { readSource } from '../sources.js';

/** Both `replay` and `review`. */
export async function run(
  { command, source }: CommandRequest,
  context: CliContext,
  games: readonly CommandGame[],
): Promise<Checked<unknown>> {
  const loaded = readSource(source as string, (path) => loadRecordingFile(path, context.games), context);
  if (!loaded.ok) return loaded;
  // A recording of any other game would not have loaded.
  const game = games.find(({ name }) => name === loaded.value.recording.game) as CommandGame;
  const { flags, output, text } = context;
  const { match } = loaded.value;
  const role = command === 'review' ? 'review' : 'watch';
  if (role === 'review' && !game.cli.review) return refuse(text.noReview(game.name));
  if (!flags.json) {
    const excuse = text.noTerminalFor[role];
    const { file } = playedFrom(source as string, match);
    return enterArcade({ watch: match, file, role }, { noTerminal: excuse, dumbTerminal: excuse }, context);
  }
  const review = role === 'review' && game.cli.review?.(match, context);
  const fields = review
    ? { game: game.name, mistakes: await output.during(review), stages: await game.cli.stages?.(match) }
    : await describe(game, loaded.value);
  return ok(await output.printJson(fields));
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
    friend: match.friend,
    assists: match.assists,
    ticks,
    seconds: Number((ticks / TICKS_PER_SECOND).toFixed(2)),
    result: ending
      ? { ending, figures: rules.figures(state), resigned: match.isResigned || undefined }
      : null,
  };
}

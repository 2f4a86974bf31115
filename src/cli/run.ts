import { findGame } from '../engine/rule-book.js';
import { isOutOfMemory } from '../worker/client.js';
import { playInArcade } from './arcade.js';
import type { CommandName, Game, OwnCommand, RunCommand } from './cli-game.js';
import { loadCommands } from './cli-game.js';
import { type CliContext, checkGlobalFlags, createContext } from './context.js';
import type { Host } from './output.js';
import { OutputFailure } from './output.js';
import { ALREADY_REPORTED, type Checked, formatRefusal } from './refusal.js';

const EXIT = { done: 0, failed: 1, badInput: 2 };

/** Each is loaded only when it is asked for, to keep start-up short. */
const COMMANDS: Readonly<Record<CommandName, () => Promise<{ run: RunCommand }>>> = {
  play: () => import('./commands/play.js'),
  learn: () => import('./commands/learn.js'),
  host: () => import('./commands/host.js'),
  join: () => import('./commands/join.js'),
  show: () => import('./commands/show.js'),
  solve: () => import('./commands/solve.js'),
  replay: () => import('./commands/replay.js'),
  review: () => import('./commands/replay.js'),
  records: () => import('./commands/records.js'),
  doctor: () => import('./commands/doctor.js'),
  help: () => import('./commands/help.js'),
  version: () => import('./commands/version.js'),
  own: async () => ({ run: ({ own }, context) => (own as OwnCommand).run(context) }),
};

/** Runs one command line, and gives its exit code. The arcade goes on after this returns. */
export async function run(argv: readonly string[], host: Host, games: readonly Game[]): Promise<number> {
  const [execute, context] = await interpret(argv, host, games);
  try {
    const result = await execute();
    if (result.ok) return EXIT.done;
    if (result !== ALREADY_REPORTED) context.output.warn(formatRefusal(result.problem));
    return EXIT.badInput;
  } catch (error) {
    if (isOutOfMemory(error)) {
      context.output.warn(context.text.outOfMemory);
      return EXIT.failed;
    }
    if (!(error instanceof OutputFailure)) throw error;
    // The reader has all that it wanted, as with `| head`.
    if (error.code === 'EPIPE') return EXIT.done;
    context.output.warn(context.text.cannotWrite(error.code));
    return EXIT.failed;
  }
}

async function interpret(
  argv: readonly string[],
  host: Host,
  games: readonly Game[],
): Promise<[execute: () => Promise<Checked<unknown>>, CliContext]> {
  const [name] = argv;
  // The two commonest ways to start need no parser, and reach their first frame sooner without one.
  if (name === undefined || (argv.length === 1 && findGame(games, name))) {
    const context = createContext({}, host, games);
    return [() => playInArcade(name, undefined, context), context];
  }
  const [{ splitArguments }, { readRequest }, loaded] = await Promise.all([
    import('./arguments.js'),
    import('./request.js'),
    loadCommands(games),
  ]);
  const parts = splitArguments(argv, loaded);
  const context = createContext(Object.fromEntries(parts.given), host, games);
  const execute = async (): Promise<Checked<unknown>> => {
    const request = readRequest(parts, loaded, context.text);
    if (!request.ok) return request;
    const globals = checkGlobalFlags(context);
    return globals.ok
      ? (await COMMANDS[request.value.command]()).run(request.value, context, loaded)
      : globals;
  };
  return [execute, context];
}

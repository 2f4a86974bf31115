import { isGameName } from '../engine/games.js';
import { ok } from '../engine/result.js';
import { COMMANDS, type Request } from './commands/registry.js';
import { type CliContext, checkGlobalFlags, createContext } from './context.js';
import type { Host } from './host.js';
import { OutputFailure } from './output.js';
import { ALREADY_REPORTED, type Checked, formatRefusal } from './refusal.js';

const EXIT = { done: 0, failed: 1, badInput: 2 };

/** Runs one command line, and gives its exit code. The arcade goes on after this returns. */
export async function run(argv: readonly string[], host: Host): Promise<number> {
  const [request, context] = await interpret(argv, host);
  try {
    const result = request.ok ? await execute(request.value, context) : request;
    if (result.ok) return EXIT.done;
    if (result !== ALREADY_REPORTED) context.output.warn(formatRefusal(result.problem));
    return EXIT.badInput;
  } catch (error) {
    if (!(error instanceof OutputFailure)) throw error;
    // The reader has all that it wanted, as with `| head`.
    if (error.code === 'EPIPE') return EXIT.done;
    context.output.warn(context.text.cannotWrite(error.code));
    return EXIT.failed;
  }
}

async function execute(request: Request, context: CliContext): Promise<Checked<unknown>> {
  const command = await COMMANDS[request.command]();
  return command.run(request, context);
}

async function interpret(argv: readonly string[], host: Host): Promise<[Checked<Request>, CliContext]> {
  const [game] = argv;
  // The two commonest ways to start need no parser, and reach their first frame sooner without one.
  if (game === undefined || (argv.length === 1 && isGameName(game))) {
    return [ok({ command: 'play', game }), createContext({}, host)];
  }
  const [{ splitArguments }, { readRequest }] = await Promise.all([
    import('./arguments.js'),
    import('./request.js'),
  ]);
  const parts = splitArguments(argv);
  const context = createContext(Object.fromEntries(parts.given), host);
  const request = readRequest(parts, context.text);
  const globals = checkGlobalFlags(context);
  return [request.ok && !globals.ok ? globals : request, context];
}

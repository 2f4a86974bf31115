import { SEPARATORS } from '../../engine/notation.js';
import { newSeed } from '../../engine/random.js';
import { ok } from '../../engine/result.js';
import type { CliSolver, CommandGame, CommandRequest, Fields } from '../cli-game.js';
import type { CliContext } from '../context.js';
import { firstGiven } from '../flags.js';
import { readLines } from '../lines.js';
import { ALREADY_REPORTED, type Checked, formatRefusal, refuse } from '../refusal.js';
import { reportStyleOf, seedLines } from '../report-style.js';
import { setUpGame, setUpLine, withDealFields } from '../set-up.js';
import { claimInput, refuseFolderAsInput } from '../sources.js';

/** A spreadsheet's empty row still has its commas. */
const BLANK = new RegExp(`^[${SEPARATORS}\\p{Cf}]*$`, 'u');

export async function run(request: CommandRequest, context: CliContext): Promise<Checked<unknown>> {
  const game = request.game as CommandGame;
  const solver = (await game.cli.openSolver?.(context)) ?? refuse(context.text.noSolver(game.name));
  if (!solver.ok) return solver;
  return request.source ? solveLines(game, solver.value, context) : solveOne(game, solver.value, context);
}

async function solveOne(
  game: CommandGame,
  solver: CliSolver,
  context: CliContext,
): Promise<Checked<unknown>> {
  const { flags, output } = context;
  const setUp = await setUpGame(game, context);
  if (!setUp.ok) return setUp;
  output.startWork();
  const answer = await solver.solve(setUp.value.match);
  if (!answer.ok) return answer;
  const saved = await game.cli.save?.(setUp.value.match, context);
  if (saved && !saved.ok) return saved;
  if (flags.json) {
    await output.printJson(withDealFields(game, answer.value.fields, setUp.value));
  } else {
    const style = reportStyleOf(context);
    await output.print([...answer.value.report(style), ...seedLines(setUp.value.seed, style)]);
  }
  return ok(undefined);
}

/** Answers each line before it reads the next, so that another program can hold a conversation. */
async function solveLines(
  game: CommandGame,
  solver: CliSolver,
  context: CliContext,
): Promise<Checked<unknown>> {
  const { flags, host, output, text } = context;
  const replaced = firstGiven(flags, ['daily', 'date', 'moves', ...solver.replacedByLines]);
  if (replaced) return refuse(text.settledByLines(replaced));
  const seed = flags.seed ?? newSeed(Math.random);
  // A bad flag is one error, not one a line.
  const usable = await setUpLine(game, flags, seed, context);
  if (!usable.ok) return usable;
  const refused = refuseFolderAsInput(context);
  if (refused) return refused;
  claimInput(context);
  let hasBadLine = false;
  for await (const line of readLines(host.stdin)) {
    if (line.text !== undefined && BLANK.test(line.text)) continue;
    output.startWork();
    output.showProgress(() => text.line(line.number));
    const plain = line.text === undefined ? undefined : solver.answerPlainLine?.(line.text);
    const answer = plain
      ? ok({ line: plain.line, fields: withDealFields(game, plain.fields, usable.value) })
      : await answerLine(game, solver, line.text, seed, { ...context, line: text.line(line.number) });
    if (answer.ok) {
      await (flags.json ? output.printJson(answer.value.fields) : output.print([answer.value.line]));
      continue;
    }
    hasBadLine = true;
    const isHeard = await output.warn(formatRefusal({ ...answer.problem, source: text.line(line.number) }));
    if (!isHeard) break;
  }
  output.endProgress();
  return hasBadLine ? ALREADY_REPORTED : ok(undefined);
}

async function answerLine(
  game: CommandGame,
  solver: CliSolver,
  line: string | undefined,
  seed: string,
  context: CliContext,
): Promise<Checked<{ fields: Fields; line: string }>> {
  const position = line === undefined ? refuse(context.text.lineTooLong) : solver.readLine(line, context);
  if (!position.ok) return position;
  const setUp = await setUpLine(game, { ...context.flags, ...position.value }, seed, context);
  if (!setUp.ok) return setUp;
  const answer = await solver.solve(setUp.value.match);
  if (!answer.ok) return answer;
  return ok({ fields: withDealFields(game, answer.value.fields, setUp.value), line: answer.value.line });
}

import type { Deal } from '../../../cli/cli-game.js';
import type { CliContext } from '../../../cli/context.js';
import { type Flags, firstAtOdds } from '../../../cli/flags.js';
import { blameOption, type Checked, refuse } from '../../../cli/refusal.js';
import { type Match, startMatch } from '../../../engine/match.js';
import { checkOptions, wholeNumber } from '../../../engine/options.js';
import { ok, unwrap } from '../../../engine/result.js';
import { explain } from '../../../i18n/problems.js';
import { SolverClient } from '../../../worker/client.js';
import { type Connect4Options, PUZZLE_SIZE, PUZZLE_WINS, parseConnect4Options } from '../engine/options.js';
import { type Connect4Move, type Connect4State, connect4Rules } from '../engine/rules.js';
import type { Connect4Jobs } from '../solver/jobs.js';

export type PlayedMatch = Match<Connect4Options, Connect4State, Connect4Move>;

const PUZZLE_FLAG = { puzzle: wholeNumber(PUZZLE_WINS.shortest, PUZZLE_WINS.longest) };

export async function deal(
  flags: Flags,
  seed: string,
  context: CliContext,
): Promise<Checked<Deal<PlayedMatch>>> {
  if (flags.puzzle !== undefined) return dealPuzzle(flags, seed, context);
  const { cols, rows, opponent, first } = flags;
  const match = blameOption(startMatch(connect4Rules, { cols, rows, opponent, first }, seed), flags, context);
  // The seed plays no part in an empty board, so it is reported only if it was asked for.
  return match.ok ? ok({ match: match.value, seed: flags.seed }) : match;
}

async function dealPuzzle(
  flags: Flags,
  seed: string,
  context: CliContext,
): Promise<Checked<Deal<PlayedMatch>>> {
  const { puzzle, cols = PUZZLE_SIZE.cols, rows = PUZZLE_SIZE.rows } = flags;
  const length = blameOption(checkOptions(PUZZLE_FLAG, { puzzle }), flags, context);
  if (!length.ok) return length;
  const size = blameOption(parseConnect4Options({ cols, rows }), flags, context);
  if (!size.ok) return size;
  const order = { cols: size.value.cols, rows: size.value.rows, winIn: length.value.puzzle, seed };
  const dealt = await context.output.during(
    new SolverClient().answer<Connect4Jobs['puzzle']>('connect4', 'puzzle', order),
  );
  if (!dealt.ok) return refuse(explain(dealt.problem, context));
  const atOdds = firstAtOdds(flags, ['opponent', 'first'], dealt.value);
  if (atOdds) return refuse(context.text.settledBy(atOdds, flags[atOdds] ?? '', 'puzzle'));
  return ok({ match: unwrap(startMatch(connect4Rules, dealt.value, seed)), seed });
}

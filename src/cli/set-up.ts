import type { GameName } from '../engine/games.js';
import { GAMES } from '../engine/games.js';
import { startMatch } from '../engine/match.js';
import { playMoves } from '../engine/notation.js';
import { newSeed } from '../engine/random.js';
import { ok, unwrap } from '../engine/result.js';
import { readTextFile } from '../storage/read-text.js';
import type { CliContext } from './context.js';
import { type Flags, firstAtOdds, namesOf } from './flags.js';
import type { Deal, Fields } from './games/contract.js';
import { CLI_GAMES } from './games/registry.js';
import { blame, type Checked, refuse } from './refusal.js';
import { readSource, STANDARD_INPUT } from './sources.js';

export interface SetUp extends Deal {
  /** The UTC date of a daily game. */
  readonly daily?: string;
}

/** Deals the game that the flags ask for, and plays `--moves` on it. */
export async function setUpGame(game: GameName, context: CliContext): Promise<Checked<SetUp>> {
  const { flags } = context;
  const dealt = flags.daily
    ? await dealToday(game, context)
    : await CLI_GAMES[game].deal(flags, flags.seed ?? newSeed(Math.random), context);
  if (!dealt.ok || flags.moves === undefined) return dealt;
  const isPiped = flags.moves.trim() === STANDARD_INPUT;
  const moves = isPiped ? readSource(STANDARD_INPUT, readTextFile, context) : ok(flags.moves);
  return moves.ok ? withMoves(game, dealt.value, moves.value, context) : moves;
}

/** As `setUpGame`, for the flags that one line of standard input stands for. */
export async function setUpLine(
  game: GameName,
  flags: Flags,
  seed: string,
  context: CliContext,
): Promise<Checked<SetUp>> {
  const dealt = await CLI_GAMES[game].deal(flags, seed, context);
  return dealt.ok ? withMoves(game, dealt.value, flags.moves ?? '', context) : dealt;
}

/** Adds to a game's own fields those that say how it was dealt. */
export function withDealFields(game: GameName, fields: Fields, { seed, daily }: SetUp): Fields {
  return { game, ...fields, seed, daily };
}

function withMoves(
  game: GameName,
  setUp: SetUp,
  moves: string,
  { language, output, text }: CliContext,
): Checked<SetUp> {
  const { match } = setUp;
  const before = match.state;
  const played = playMoves(match, moves);
  if (match.state !== before) match.markAssist('setup');
  if (played.ok) return ok(setUp);
  const { problem } = played;
  const isLate = problem.code === 'refusedMove' && problem.cause.code === 'gameOver';
  if (!isLate || !CLI_GAMES[game].forgivesLateMoves) return blame<SetUp>(played, '--moves', language);
  output.warn(text.lateMoves(problem.number));
  return ok(setUp);
}

async function dealToday(game: GameName, { flags, text, output }: CliContext): Promise<Checked<SetUp>> {
  const refuseFlag = (flag: string): Checked<never> =>
    refuse(text.settledBy(flag, flags[flag] ?? '', 'daily'));
  if (flags.seed !== undefined) return refuseFlag('seed');
  const [{ dealDaily, utcDate }, { SolverClient }] = await Promise.all([
    import('../controller/daily.js'),
    import('../worker/client.js'),
  ]);
  const daily = utcDate(new Date());
  const { options, seed } = await output.during(dealDaily(game, daily, new SolverClient()));
  const match = unwrap(startMatch(GAMES[game].rules, options, seed));
  const atOdds = firstAtOdds(flags, namesOf(CLI_GAMES[game].flags.setUp), match.options as object);
  return atOdds ? refuseFlag(atOdds) : ok({ match, seed, daily });
}

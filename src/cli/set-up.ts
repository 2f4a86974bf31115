import { isDeepStrictEqual } from 'node:util';
import type { NewGame } from '../controller/current-game.js';
import { dealDaily, readPastDate, utcDate } from '../controller/daily.js';
import { startMatch } from '../engine/match.js';
import { playMoves } from '../engine/notation.js';
import { unwrapped } from '../engine/paste/place.js';
import { newSeed } from '../engine/random.js';
import { ok, unwrap } from '../engine/result.js';
import { explain } from '../i18n/problems.js';
import { readTextFile } from '../storage/read-text.js';
import { SolverClient } from '../worker/client.js';
import type { CommandGame, Deal, Fields } from './cli-game.js';
import type { CliContext } from './context.js';
import { type Flags, firstAtOdds, namesOf } from './flags.js';
import { blame, blameOption, type Checked, refuse } from './refusal.js';
import { readSource, STANDARD_INPUT } from './sources.js';

export interface SetUp extends Deal {
  /** The UTC date of a daily game. */
  readonly daily?: string;
}

/** Deals the game that the flags ask for, and plays `--moves` on it. */
export async function setUpGame(game: CommandGame, context: CliContext): Promise<Checked<SetUp>> {
  const { flags } = context;
  const dealt = await dealAsAsked(game, context);
  if (!dealt.ok || flags.moves === undefined) return dealt;
  const isPiped = flags.moves.trim() === STANDARD_INPUT;
  const typed = isPiped ? readSource(STANDARD_INPUT, readTextFile, context) : ok(flags.moves);
  if (!typed.ok) return typed;
  const read = game.cli.readMoves?.(typed.value, context) ?? ok<Flags>({ moves: typed.value });
  if (!read.ok) return read;
  const { moves = '', ...others } = read.value;
  // The text may have named its board.
  const asRead = { ...context, flags: { ...flags, ...others } };
  const isSameDeal = Object.keys(others).every((name) => others[name] === flags[name]);
  const setUp = isSameDeal ? dealt : await dealAsAsked(game, asRead);
  return setUp.ok ? withMoves(game, setUp.value, moves, asRead) : setUp;
}

/** As `setUpGame`, for a game that is to be played and not only shown. */
export async function setUpToPlay(game: CommandGame, context: CliContext): Promise<Checked<NewGame>> {
  const setUp = await setUpGame(game, context);
  if (!setUp.ok) return setUp;
  const { match, daily } = setUp.value;
  const playable = game.cli.checkPlayable?.(match, context);
  return playable && !playable.ok
    ? playable
    : ok({ match, daily, isSeedChosen: context.flags.seed !== undefined });
}

/** As `setUpGame`, for the flags that one line of standard input stands for. */
export async function setUpLine(
  game: CommandGame,
  flags: Flags,
  seed: string,
  context: CliContext,
): Promise<Checked<SetUp>> {
  const dealt = await deal(game, flags, seed, context);
  return dealt.ok ? withMoves(game, dealt.value, flags.moves ?? '', { ...context, flags }) : dealt;
}

/** Adds to a game's own fields those that say how it was dealt. */
export function withDealFields(game: CommandGame, fields: Fields, { seed, daily }: SetUp): Fields {
  return { game: game.name, ...fields, seed, daily };
}

function dealAsAsked(game: CommandGame, context: CliContext): Promise<Checked<SetUp>> {
  const { flags } = context;
  return flags.daily || flags.date !== undefined
    ? dealOfDay(game, context)
    : deal(game, flags, flags.seed ?? newSeed(Math.random), context);
}

async function deal(
  { game, cli }: CommandGame,
  flags: Flags,
  seed: string,
  context: CliContext,
): Promise<Checked<Deal>> {
  if (cli.deal) return cli.deal(flags, seed, context);
  const options = Object.fromEntries(namesOf(cli.flags?.setUp ?? []).map((name) => [name, flags[name]]));
  const match = blameOption(startMatch(game.rules, options, seed), flags, context);
  // Unless it was asked for, the seed is reported only by a game that says that it plays a part.
  return match.ok ? ok({ match: match.value, seed: flags.seed }) : match;
}

function withMoves(game: CommandGame, setUp: SetUp, moves: string, context: CliContext): Checked<SetUp> {
  const { match } = setUp;
  const before = match.state;
  const played = playMoves(match, unwrapped(moves) || moves);
  if (match.state !== before) match.markAssist('setup');
  if (played.ok) return ok(setUp);
  const { problem } = played;
  const isLate = problem.cause.code === 'gameOver';
  if (!isLate || !game.cli.forgivesLateMoves) {
    const sentences = [explain(problem, context), game.cli.adviseOnMoves?.(moves, context)];
    return refuse(sentences.filter(Boolean).join(' '), '--moves');
  }
  context.output.warn(context.text.lateMoves(problem.number));
  return ok(setUp);
}

async function dealOfDay(game: CommandGame, context: CliContext): Promise<Checked<SetUp>> {
  const { flags, text, output } = context;
  const refuseFlag = (flag: string): Checked<never> =>
    refuse(text.settledBy(flag, flags[flag] ?? '', flags.daily ? 'daily' : 'date'));
  if (flags.seed !== undefined) return refuseFlag('seed');
  const date = blame(readPastDate(flags.date ?? utcDate(new Date())), '--date', context);
  if (!date.ok) return date;
  const daily = date.value;
  const { options, seed } = await output.during(dealDaily(game.game, daily, new SolverClient()));
  const match = unwrap(startMatch(game.game.rules, options, seed));
  const dealt = match.options as object;
  // Options may leave out one that is at its default.
  const changing = namesOf(game.cli.flags?.setUp ?? []).filter(
    (name) => !isDeepStrictEqual(match.rules.parseOptions({ ...dealt, [name]: flags[name] }), ok(dealt)),
  );
  const atOdds = firstAtOdds(flags, changing, dealt);
  return atOdds ? refuseFlag(atOdds) : ok({ match, seed, daily });
}

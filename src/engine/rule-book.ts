import { fail, ok, type Problem, type Result, type SharedProblem, unwrap } from './result.js';
import type { Rules } from './rules.js';

/** The options that two games must share to be compared. */
export type Category = Readonly<Record<string, string | number>>;

/** One way to compare two games. */
export interface Measure {
  /** A name from the rules' figures, or `ticks` for the playing time. */
  readonly figure: string;
  readonly best: 'highest' | 'lowest';
  /** A time or a move count means nothing unless the goal was reached. */
  readonly needsWin: boolean;
  /** For one measure at most, whose best is the lowest: rolling averages are kept of it. */
  readonly isAveraged?: boolean;
}

/** How a game's results are grouped and ranked in the records. */
export interface Standings<Options = unknown> {
  /** The options that must agree for two games to be compared. Valid input for `parseOptions`. */
  category(options: Options): Category;
  /** The headline measure comes first. */
  measures(options: Options): readonly Measure[];
  /** Whether the player chose the starting position. Such a game sets no record. */
  isSetUp(options: Options): boolean;
}

/** A game's rules as they stood at one revision, and how games played under them are ranked. */
export interface Revision<
  Options = unknown,
  State = unknown,
  Move = unknown,
  Fault extends Problem = Problem,
> {
  readonly rules: Rules<Options, State, Move, Fault>;
  readonly standings: Standings<Options>;
}

/** The revision that new games are played under, and those that recordings still need. */
export interface RuleBook<Options = unknown, State = unknown, Move = unknown, Fault extends Problem = Problem>
  extends Revision<Options, State, Move, Fault> {
  /** Oldest first. One is kept wherever the next would play its recordings differently. */
  readonly earlier?: readonly Revision<unknown, unknown, unknown, Fault>[];
}

export function namesOfGames(games: readonly RuleBook[]): string[] {
  return games.map(({ rules }) => rules.name);
}

export function findGame<Game extends RuleBook>(
  games: readonly Game[],
  name: string | undefined,
): Game | undefined {
  return games.find(({ rules }) => rules.name === name);
}

/** Oldest first. */
export function revisionsOf<Fault extends Problem>(
  game: RuleBook<unknown, unknown, unknown, Fault>,
): Revision<unknown, unknown, unknown, Fault>[] {
  return [...(game.earlier ?? []), game];
}

/** The rules that a recording was played under, if this version has them. */
export function rulesFor<Fault extends Problem>(
  games: readonly RuleBook<unknown, unknown, unknown, Fault>[],
  name: string,
  revision: number,
): Result<Revision<unknown, unknown, unknown, Fault>, SharedProblem> {
  const game = findGame(games, name);
  if (!game) return fail({ code: 'unknownGame', value: name });
  const found = revisionsOf(game).find(({ rules }) => rules.revision >= revision);
  return found
    ? ok(found)
    : fail({ code: 'newerRecording', part: 'rules', found: revision, known: game.rules.revision });
}

/** How a match is ranked, which goes by the revision that it is played under. */
export function standingsOf(game: RuleBook, { rules }: { readonly rules: Rules }): Standings {
  return unwrap(rulesFor([game], rules.name, rules.revision)).standings;
}

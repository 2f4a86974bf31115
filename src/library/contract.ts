// The engine knows no game. Here it is tied to the list of them, so that a program is told of every code by name.

import * as match from '../engine/match.js';
import * as notation from '../engine/notation.js';
import type { Recording } from '../engine/recording.js';
import * as restore from '../engine/restore.js';
import type * as result from '../engine/result.js';
import type * as rules from '../engine/rules.js';
import type { AnyProblem } from '../games/rules.js';
import { RULE_BOOKS } from '../games/rules.js';
import type { Language } from '../i18n/language.js';
import * as problems from '../i18n/problems.js';

/** Why something was refused, as data. `explain` puts it into words. */
export type Problem = AnyProblem;

/** Expected failures are values. */
export type Result<Value, Fault = Problem> = result.Result<Value, Fault>;

export type Rules<Options = unknown, State = unknown, Move = unknown> = rules.Rules<
  Options,
  State,
  Move,
  Problem
>;

export type Match<Options = unknown, State = unknown, Move = unknown> = match.Match<
  Options,
  State,
  Move,
  Problem
>;

/** `options` must have come from `rules.parseOptions`; `startMatch` does both steps. */
export const Match: {
  new <Options = unknown, State = unknown, Move = unknown>(
    rules: Rules<Options, State, Move>,
    options: Options,
    seed: string,
  ): Match<Options, State, Move>;
  readonly prototype: Match;
} = match.Match;

/** Checks the options, fills in their defaults, and starts a match. */
export const startMatch: <Options, State, Move>(
  rules: Rules<Options, State, Move>,
  options: unknown,
  seed: string,
) => Result<Match<Options, State, Move>> = match.startMatch;

/** Plays a list of moves with no time passing. It stops at the first one refused, and names it. */
export const playMoves: <State>(match: Match<unknown, State>, text: string) => Result<State> =
  notation.playMoves;

/** Plays a recording through its rules, and refuses it if they give another result than it claims. */
export function restoreMatch(recording: Recording): Result<Match> {
  // The list does not say which problems its games raise, and `Problem` names them all.
  return restore.restoreMatch(recording, RULE_BOOKS) as Result<Match>;
}

/** Puts a problem into one sentence that is safe to print. */
export function explain(problem: Problem, language: Language = 'en'): string {
  return problems.explain(problem, { language, games: RULE_BOOKS });
}

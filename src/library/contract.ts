// The engine knows no game. Here it is tied to the list of them, so that a program is told of every code by name.

import * as random from '../engine/random.js';
import type * as result from '../engine/result.js';
import type * as rules from '../engine/rules.js';
import type { AnyProblem } from '../games/rules.js';
import { RULE_BOOKS } from '../games/rules.js';
import { LANGUAGES, type Language, listChoices } from '../i18n/language.js';
import * as problems from '../i18n/problems.js';
import { asText, blaming, outOfRange, overlongField, shown, wrongType } from './arguments.js';

/** Why something was refused, as data. `explain` puts it into words. */
export type Problem =
  | Exclude<AnyProblem, { code: 'refusedMove' }>
  // Written out, since the engine's is an interface, which would not pass for a `Record<string, unknown>`.
  | { code: 'refusedMove'; number: number; text: string; cause: Problem };

/** Expected failures are values. */
export type Result<Value, Fault = Problem> = result.Result<Value, Fault>;

export type Rules<Options = unknown, State = unknown, Move = unknown> = rules.Rules<
  Options,
  State,
  Move,
  Problem
>;

/** Puts a problem into one sentence that is safe to print. */
export function explain(problem: Problem, language: Language = 'en'): string {
  if (!LANGUAGES.includes(language)) {
    throw outOfRange('language', listChoices(LANGUAGES.map(shown), 'en'), language);
  }
  const wanted = 'the problem of a refused result';
  if (overlongField(problem)) throw wrongType('problem', wanted, problem);
  return blaming('problem', wanted, problem, () =>
    problems.explain(problem, { language, games: RULE_BOOKS }),
  );
}

/** A generator that gives the same numbers for the same seed, on every machine. */
export function createRandom(seed: string): random.Random {
  return random.createRandom(asText('seed', seed));
}

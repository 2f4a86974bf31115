import type { Problem } from '../engine/problem.js';
import { problems as en } from './en/problems.js';
import { problems as es } from './es/problems.js';

const TABLES = { en, es };

/** Puts a problem into one sentence that is safe to print. */
export function explain(problem: Problem, language: keyof typeof TABLES = 'en'): string {
  // The compiler cannot tie a code to its own entry of the table.
  const sentence = TABLES[language][problem.code] as (
    problem: Problem,
    cause: (cause: Problem) => string,
  ) => string;
  return sentence(problem, (cause) => explain(cause, language));
}

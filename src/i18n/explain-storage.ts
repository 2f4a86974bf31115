import type { StorageProblem } from '../engine/storage-problem.js';
import * as en from './en/storage.js';
import * as es from './es/storage.js';
import { explain } from './explain.js';
import type { Language } from './language.js';
import { printable } from './quote.js';

const TABLES: Record<Language, typeof en> = { en, es };

/** Puts a problem with a file into words that are safe to print. The path comes last. */
export function explainStorage(problem: StorageProblem, language: Language): string {
  const { storageProblems, standardInput } = TABLES[language];
  // The compiler cannot tie a code to its own entry of the table.
  const sentence = storageProblems[problem.code] as (problem: StorageProblem, cause: string) => string;
  const cause = problem.code === 'badRecording' ? explain(problem.cause, language) : '';
  const isStandardInput = problem.path === '-' && problem.code !== 'cannotWrite';
  return `${sentence(problem, cause)}: ${isStandardInput ? standardInput : printable(problem.path)}`;
}

/** The comments of a new settings file, for `openStore`. */
export function describeSettings(language: Language): typeof en.settingsComments {
  return TABLES[language].settingsComments;
}

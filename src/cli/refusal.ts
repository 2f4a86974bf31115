import type { Doubt } from '../engine/paste/lift.js';
import type { Problem, SharedProblem } from '../engine/result.js';
import { fail, ok, type Result } from '../engine/result.js';
import type { Wording } from '../i18n/game-text.js';
import { CLI_MESSAGES } from '../i18n/messages.js';
import { printable } from '../i18n/printable.js';
import { explain } from '../i18n/problems.js';
import { suggest } from '../i18n/spelling.js';
import type { Flags } from './flags.js';

/** Why input was refused, in the player's language. */
interface Refusal {
  readonly sentence: string;
  /** The flag or file that it came from, where the sentence does not say. */
  readonly source?: string;
}

export type Checked<Value> = Result<Value, Refusal>;

/** For a command that has put each of its refusals on standard error itself. */
export const ALREADY_REPORTED: Checked<never> = refuse('');

export function refuse(sentence: string, source?: string): Checked<never> {
  return fail({ sentence, source });
}

export function formatRefusal({ sentence, source }: Refusal): string {
  return source === undefined ? sentence : `${printable(source)}: ${sentence}`;
}

/** What a warning needs of a command's context. */
export interface Speaker extends Wording {
  readonly output: { warn(message: string): unknown };
  readonly line?: string;
}

/** Says what was taken from the flag `source`, or from the line in hand, if something else could be meant. */
export function warnOfDoubt(doubt: Doubt | undefined, source: string, speaker: Speaker): void {
  if (doubt)
    speaker.output.warn(formatRefusal({ sentence: explain(doubt, speaker), source: speaker.line ?? source }));
}

/** Puts an engine's problem into words, as the fault of the flag or file `source`. */
export function blame<Value>(result: Result<Value>, source: string, wording: Wording): Checked<Value> {
  return result.ok ? result : refuse(explain(result.problem, wording), source);
}

/** As `blame`, for options: one that was typed is named as its flag. Any other problem is the fault of the flag `otherwise`. */
export function blameOption<Value>(
  result: Result<Value>,
  flags: Flags,
  wording: Wording,
  otherwise?: string,
): Checked<Value> {
  if (result.ok) return result;
  const { problem } = result;
  const option = 'option' in problem ? String(problem.option) : '';
  const typed = { ...problem, option: `--${option}` };
  return flags[option] !== undefined
    ? refuse(explainOption(typed, wording))
    : refuse(explainOption(problem, wording), otherwise && `--${otherwise}`);
}

/** Reads a word from a fixed list, in any letter case. `onMiss` gets the choice that was likely meant. */
export function choose<Choice extends string>(
  typed: string,
  choices: readonly Choice[],
  onMiss: (guess: string | undefined) => string,
): Checked<Choice> {
  const choice = choices.find((candidate) => candidate === typed.trim().toLowerCase());
  return choice ? ok(choice) : refuse(onMiss(suggest(typed, choices)));
}

function explainOption(problem: Problem, wording: Wording): string {
  if (problem.code !== 'notAChoice') return explain(problem, wording);
  const { option, value, choices } = problem as Extract<SharedProblem, { code: 'notAChoice' }>;
  return CLI_MESSAGES[wording.language].notAChoice(option, value, suggest(value, choices), choices);
}

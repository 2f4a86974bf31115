import { closeSync, openSync } from 'node:fs';
import { ok, type Result } from '../engine/result.js';
import type { Wording } from '../i18n/game-text.js';
import { attempt, type StorageProblem } from '../storage/problem.js';
import { explainStorage } from '../storage/wording.js';
import type { CliContext } from './context.js';
import { type Checked, refuse } from './refusal.js';

export const STANDARD_INPUT = '-';

const NAMES = [STANDARD_INPUT, '/dev/stdin', '/dev/fd/0'];

export function isStandardInput(path: string): boolean {
  return NAMES.includes(path);
}

/** Standard input can be read once. Someone who is typing it is told how to end it. */
export function claimInput({ host, input, output, text }: CliContext): Checked<undefined> {
  if (input.isClaimed) return refuse(text.inputUsedTwice);
  input.isClaimed = true;
  if (host.isInputTerminal()) output.warn(text.awaitingInput);
  return ok(undefined);
}

/** For a reader of lines, to which Node would give a folder as a stream with nothing in it. */
export function refuseFolderAsInput(context: CliContext): Checked<never> | undefined {
  if (!context.host.isInputFolder()) return undefined;
  return refuse(explainStorage({ code: 'cannotRead', path: STANDARD_INPUT, errno: 'EISDIR' }, context));
}

/** Reads a file, or standard input for `-`, with one of the storage layer's readers. */
export function readSource<Value>(
  path: string,
  read: (path: string) => Result<Value, StorageProblem>,
  context: CliContext,
): Checked<Value> {
  if (!isStandardInput(path)) return inWords(read(path), context);
  const claimed = claimInput(context);
  return claimed.ok ? inWords(read(STANDARD_INPUT), context) : claimed;
}

export function inWords<Value>(result: Result<Value, StorageProblem>, wording: Wording): Checked<Value> {
  return result.ok ? result : refuse(explainStorage(result.problem, wording));
}

/**
 * Makes the controlling terminal standard input, in place of a pipe that has been read to its end.
 * It must run before anything touches `process.stdin`, which Node builds once, from what descriptor 0 is then.
 */
export function reopenKeyboard(): boolean {
  if (process.platform === 'win32') return false;
  const reopened = attempt(() => {
    closeSync(0);
    // A new descriptor takes the lowest free number.
    return openSync('/dev/tty', 'r+');
  });
  return reopened === 0;
}

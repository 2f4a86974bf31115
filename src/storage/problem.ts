import type { Problem } from '../engine/result.js';

/** What a setting may hold. */
export type AllowedValues =
  | { kind: 'choice'; choices: readonly string[] }
  | { kind: 'range'; min: number; max: number }
  | { kind: 'switch' | 'name' | 'keyTable' | 'keyList' };

/** What went wrong with a file, as data. `errno` is the system's code, such as `ENOSPC`. */
export type StorageProblem =
  | { code: 'cannotRead'; path: string; errno: string }
  | { code: 'cannotWrite'; path: string; errno: string }
  | { code: 'fileTooLarge'; path: string; megabytes: number }
  | { code: 'badRecording'; path: string; cause: Problem }
  | { code: 'notSaving'; path: string; errno: string }
  | { code: 'setAside'; path: string }
  | { code: 'damagedFile'; path: string }
  | { code: 'newerFile'; path: string }
  | { code: 'settingsSyntax'; path: string; line: number }
  | { code: 'unknownSetting'; path: string; line: number; key: string; suggestion?: string }
  | { code: 'badSetting'; path: string; line: number; key: string; value: string; allowed: AllowedValues };

/** The system's code for a failed file operation. Anything else is a bug, and is thrown on. */
export function errnoOf(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (typeof code !== 'string') throw error;
  return code;
}

/** For a file operation whose failure needs no explanation: gives undefined if it fails. */
export function attempt<Value>(operation: () => Value): Value | undefined {
  try {
    return operation();
  } catch (error) {
    errnoOf(error);
    return undefined;
  }
}

/** Holds the whole thread, where nothing can be awaited. */
export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

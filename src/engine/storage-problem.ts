import type { Problem } from './problem.js';

/** What a setting may hold. */
export type AllowedValues =
  | { kind: 'choice'; choices: readonly string[] }
  | { kind: 'range'; min: number; max: number }
  | { kind: 'switch' | 'keyTable' | 'keyList' };

/**
 * What went wrong with a file, as data. `errno` is the system's code, such as `ENOSPC`.
 * It lives below both storage, which raises it, and i18n, which words it.
 */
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

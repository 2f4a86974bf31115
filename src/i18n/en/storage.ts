import type { AllowedValues, StorageProblem } from '../../engine/storage-problem.js';
import { listChoices } from '../choices.js';
import type { ProblemTable } from '../problem-table.js';
import { quote } from '../quote.js';

const REASONS: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file is in the place of a folder',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the system allows no file so large',
  EROFS: 'the disk is read-only',
  ENAMETOOLONG: 'the name is too long',
  ELOOP: 'its links form a loop',
};

function reason(errno: string): string {
  return REASONS[errno] ?? `error ${errno}`;
}

function advice(allowed: AllowedValues): string {
  if (allowed.kind === 'choice') return listChoices(allowed.choices, 'en');
  if (allowed.kind === 'range') return `a whole number from ${allowed.min} to ${allowed.max}`;
  if (allowed.kind === 'switch') return 'true or false';
  return allowed.kind === 'keyList'
    ? 'a list such as ["c", "v"]'
    : 'a table such as { "tetris.hold": ["c"] }';
}

/** Each is followed by a colon and the path. */
export const storageProblems: ProblemTable<StorageProblem, [cause: string]> = {
  cannotRead: ({ errno }) => `Cannot read the file (${reason(errno)})`,
  cannotWrite: ({ errno }) => `Cannot write the file (${reason(errno)})`,
  fileTooLarge: ({ megabytes }) => `The file is over the limit of ${megabytes} MB`,
  badRecording: (_, cause) => `${cause} File`,
  notSaving: ({ errno }) => `Cannot save (${reason(errno)}). You can play on. Folder`,
  setAside: () => 'A damaged file was set aside',
  damagedFile: () => 'A damaged file was skipped',
  newerFile: () => 'A file from a newer pygames-tui was left alone',
  settingsSyntax: ({ line }) => `Settings, line ${line}: not valid JSON. Check its quotes and commas`,
  unknownSetting: ({ line, key, suggestion }) =>
    `Settings, line ${line}: there is no setting ${quote(key)}${suggestion ? ` (try "${suggestion}")` : ''}`,
  badSetting: ({ line, key, value, allowed }) =>
    `Settings, line ${line}: ${quote(key)} cannot be ${quote(value)} (use ${advice(allowed)})`,
};

export const standardInput: string = 'standard input';

export const settingsComments = {
  heading: 'Settings for pygames-tui. Change them here or in Options: your comments are kept.',
  language: 'Language (auto follows your locale)',
  theme: 'Colours',
  animation: 'Animate moves',
  mouse: 'Use the mouse',
  ghost: 'Tetris, show where the piece will land',
  previews: 'Tetris, coming pieces to show',
  das: 'Tetris, milliseconds before a held key repeats',
  arr: 'Tetris, milliseconds between repeats (0 goes straight to the wall)',
  softDrop: 'Tetris, soft drop as a multiple of gravity (0 is instant)',
  keyPreset: 'The keys to start from',
  keys: 'Your own keys, over the preset. For example',
};

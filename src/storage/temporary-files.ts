import { readdirSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { uniqueTag } from './file-names.js';
import { attempt, errnoOf } from './problem.js';

const TEMPORARY_NAME = /^\.pygames-tui-(\d+)-[0-9a-z]+\.tmp$/;

/** In the same folder, because a rename is atomic only within one file system. */
export function temporaryBeside(path: string): string {
  return join(dirname(path), `.pygames-tui-${process.pid}-${uniqueTag()}.tmp`);
}

export function removeQuietly(path: string): void {
  attempt(() => unlinkSync(path));
}

/** Removes what a killed process left half written. */
export function removeStrayTemporaries(folder: string): void {
  for (const name of attempt(() => readdirSync(folder)) ?? []) {
    const owner = TEMPORARY_NAME.exec(name)?.[1];
    if (owner && !isRunning(Number(owner))) removeQuietly(join(folder, name));
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return errnoOf(error) === 'EPERM';
  }
}

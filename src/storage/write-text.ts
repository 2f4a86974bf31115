import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fail, ok, type Result } from '../engine/result.js';
import { removeQuietly, temporaryBeside } from './file-names.js';
import { attempt, errnoOf, type StorageProblem } from './problem.js';
import { onceReleased, windowsDevice } from './windows.js';

export interface WriteOptions {
  /** Whether to wait for the disk, so that the file outlives a power cut. True by default. */
  readonly isDurable?: boolean;
}

/** Writes the whole text or leaves the file as it was. */
export function writeTextFile(path: string, text: string): Result<undefined, StorageProblem> {
  try {
    replaceFile(path, text);
    return ok(undefined);
  } catch (error) {
    return fail({ code: 'cannotWrite', path, errno: errnoOf(error) });
  }
}

/**
 * Writes a temporary file and renames it over `path`, keeping links, owner and permissions. Throws on failure.
 * write-file-atomic would not do: it ignores a short write, so a disk that fills gets half a file.
 */
export function replaceFile(path: string, data: string | Uint8Array, options: WriteOptions = {}): void {
  const device = path === '/dev/stdout' ? 1 : windowsDevice(path);
  const old = device ? undefined : statSync(path, { throwIfNoEntry: false });
  if (device || (old && !old.isFile())) {
    // A device or a pipe must be written to, not replaced.
    writeFileSync(device ?? path, data);
    return;
  }
  // A rename needs no permission on the file itself, and would pass over a read-only one.
  if (old) accessSync(path, constants.W_OK);
  const target = followLinks(path);
  const temporary = temporaryBeside(target);
  try {
    writeNewFile(temporary, data, old, options);
    onceReleased(() => renameSync(temporary, target));
  } catch (error) {
    removeQuietly(temporary);
    throw error;
  }
}

function writeNewFile(
  path: string,
  data: string | Uint8Array,
  model: Stats | undefined,
  { isDurable = true }: WriteOptions,
): void {
  const descriptor = openSync(path, 'wx');
  try {
    if (model) {
      attempt(() => fchownSync(descriptor, model.uid, model.gid));
      attempt(() => fchmodSync(descriptor, model.mode));
    }
    writeFileSync(descriptor, data);
    if (isDurable) fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Unlike `realpath`, this also follows a link to a file that does not exist yet. */
function followLinks(path: string): string {
  const link = attempt(() => readlinkSync(path));
  return link === undefined ? path : followLinks(resolve(realpathSync(dirname(path)), link));
}

import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { MAX_FILE_BYTES } from '../engine/limits.js';
import { fail, ok, type Result } from '../engine/result.js';
import { decodeText } from './encoding.js';
import { attempt, errnoOf, type StorageProblem, sleep } from './problem.js';
import { windowsDevice } from './windows.js';

const CHUNK_BYTES = 64 * 1024;
const RETRY_MS = 5;

/** Reads a file, or standard input for `-`, in whichever encoding it was saved. */
export function readTextFile(path: string): Result<string, StorageProblem> {
  const bytes = readBytes(path);
  return bytes.ok ? ok(decodeText(bytes.value)) : bytes;
}

/** Reads one of the program's own files. A pipe in its place would be waited on for ever. */
export function readStored(path: string, limit: number): Result<Buffer, StorageProblem> {
  const isPipe = attempt(() => statSync(path, { throwIfNoEntry: false }))?.isFIFO();
  return isPipe ? fail({ code: 'cannotRead', path, errno: 'ESPIPE' }) : readBytes(path, limit);
}

export function readBytes(path: string, limit: number = MAX_FILE_BYTES): Result<Buffer, StorageProblem> {
  try {
    // Standard input may be a socket, which cannot be opened by name.
    const bytes = path === '-' || path === '/dev/stdin' ? readWithinLimit(0, limit) : readNamed(path, limit);
    return bytes ? ok(bytes) : fail({ code: 'fileTooLarge', path, megabytes: limit / 2 ** 20 });
  } catch (error) {
    return fail({ code: 'cannotRead', path, errno: errnoOf(error) });
  }
}

function readNamed(path: string, limit: number): Buffer | undefined {
  const descriptor = openSync(windowsDevice(path) ?? path, 'r');
  try {
    return readWithinLimit(descriptor, limit);
  } finally {
    closeSync(descriptor);
  }
}

/** A pipe or a device has no size, so the limit is also checked as it is read. */
function readWithinLimit(descriptor: number, limit: number): Buffer | undefined {
  const { size } = fstatSync(descriptor);
  if (size > limit) return undefined;
  let buffer = Buffer.allocUnsafe(size > 0 ? size + 1 : CHUNK_BYTES);
  let length = 0;
  while (length <= limit) {
    if (length === buffer.length) buffer = Buffer.concat([buffer], Math.min(2 * length, limit + 1));
    const count = readSome(descriptor, buffer.subarray(length));
    if (count === 0) return buffer.subarray(0, length);
    length += count;
  }
  return undefined;
}

function readSome(descriptor: number, into: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, into);
    } catch (error) {
      // Windows ends a pipe with an error. Elsewhere a non-blocking one gives an error while it is empty.
      if (errnoOf(error) === 'EOF') return 0;
      if (errnoOf(error) !== 'EAGAIN') throw error;
      sleep(RETRY_MS);
    }
  }
}

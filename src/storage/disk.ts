import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { MAX_FILE_BYTES } from '../engine/limits.js';
import { decodeText, detectEncoding, type Encoding, UTF8 } from './encoding.js';
import { namesIn, removeStrayTemporaries } from './file-names.js';
import { attempt, errnoOf, type StorageProblem } from './problem.js';
import { readStored } from './read-text.js';
import { onceReleased } from './windows.js';
import { replaceFile, type WriteOptions } from './write-text.js';

export type NoticeListener = (problem: StorageProblem) => void;

export interface StoredText {
  readonly text: string;
  readonly encoding: Encoding;
}

interface ReadOptions {
  /** In bytes. */
  readonly limit?: number;
  /** A file that the player wrote may be long and still sound, so it is not set aside for that. */
  readonly isPlayers?: boolean;
}

export const NO_TEXT: StoredText = { text: '', encoding: UTF8 };

/** The store's way to its files. A fault here never throws: it becomes a notice, and play goes on. */
export class Disk {
  readonly #notices = new Map<string, StorageProblem>();
  readonly #listeners: NoticeListener[] = [];
  readonly #tidiedFolders = new Set<string>();

  onNotice(listener: NoticeListener): void {
    this.#listeners.push(listener);
    for (const problem of [...this.#notices.values()]) listener(problem);
  }

  notify(problem: StorageProblem): void {
    // A full disk fails every write, and that is one piece of news.
    const key = problem.code === 'notSaving' ? problem.code : JSON.stringify(problem);
    if (this.#notices.has(key)) return;
    this.#notices.set(key, problem);
    for (const listener of this.#listeners) listener(problem);
  }

  /** A file that does not exist reads as empty. Undefined means that it must not be written over. */
  read(
    path: string,
    { limit = MAX_FILE_BYTES, isPlayers = false }: ReadOptions = {},
  ): StoredText | undefined {
    const bytes = readStored(path, limit);
    if (!bytes.ok && bytes.problem.code === 'fileTooLarge' && isPlayers) {
      this.notify(bytes.problem);
      return undefined;
    }
    if (!bytes.ok) return this.reject(bytes.problem) ? NO_TEXT : undefined;
    const encoding = detectEncoding(bytes.value);
    return { text: decodeText(bytes.value, encoding), encoding };
  }

  /** The names of a folder's JSON files. */
  *list(folder: string): Generator<string, void> {
    try {
      for (const name of namesIn(folder)) if (isJsonName(name)) yield name;
    } catch (error) {
      this.reject({ code: 'cannotRead', path: folder, errno: errnoOf(error) });
    }
  }

  write(path: string, data: string | Uint8Array, options?: WriteOptions): boolean {
    return this.change(path, () => replaceFile(path, data, options));
  }

  /** Runs an operation that changes `path`, once its folder exists. Returns whether it worked. */
  change(path: string, operation: () => void): boolean {
    try {
      this.prepareFolder(dirname(path));
      operation();
      return true;
    } catch (error) {
      this.writeFailed(path, error);
      return false;
    }
  }

  prepareFolder(folder: string): void {
    makeFolder(folder);
    if (!this.#tidiedFolders.has(folder)) removeStrayTemporaries(folder);
    this.#tidiedFolders.add(folder);
  }

  writeFailed(path: string, error: unknown): void {
    this.notify({ code: 'notSaving', path: dirname(path), errno: errnoOf(error) });
  }

  /** Deals with a stored file that would not load. Returns whether its name is now free. */
  reject(problem: StorageProblem): boolean {
    const { path } = problem;
    if (problem.code === 'cannotRead') {
      const isAbsent = problem.errno === 'ENOENT' || problem.errno === 'ENOTDIR';
      if (!isAbsent) this.notify(problem);
      return isAbsent;
    }
    const cause = problem.code === 'badRecording' ? problem.cause.code : undefined;
    if (cause !== 'newerRecording' && cause !== 'unknownGame') return this.setAside(path);
    this.notify({ code: 'newerFile', path });
    return false;
  }

  /** Renames a damaged file, so that it is kept but not read again. Returns whether its name is now free. */
  setAside(path: string): boolean {
    let aside = `${path}.damaged`;
    for (let number = 2; existsSync(aside); number++) aside = `${path}.damaged-${number}`;
    attempt(() => onceReleased(() => renameSync(path, aside)));
    const isMoved = existsSync(aside);
    // Another copy may have moved it first.
    const isFree = isMoved || !existsSync(path);
    if (isMoved) this.notify({ code: 'setAside', path: aside });
    if (!isFree) this.notify({ code: 'damagedFile', path });
    return isFree;
  }
}

/** For a command that only looks: a damaged file stays where it is. */
export class UntouchedDisk extends Disk {
  override setAside(path: string): boolean {
    this.notify({ code: 'damagedFile', path });
    return false;
  }
}

export function isJsonName(name: string): boolean {
  return name.endsWith('.json') && !name.startsWith('.');
}

/** Node's recursive `mkdir` never returns where the system refuses with ENOENT, as it does under /proc. */
function makeFolder(folder: string): void {
  if (existsSync(folder) || dirname(folder) === folder) return;
  makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    if (errnoOf(error) !== 'EEXIST') throw error;
  }
}

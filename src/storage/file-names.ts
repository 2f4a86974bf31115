import { opendirSync, unlinkSync } from 'node:fs';
import { opendir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { attempt, errnoOf } from './problem.js';

/** A folder with more files than this takes long enough to go through that the screen must not wait for it. */
export const FILES_AT_ONCE = 500;

const NAMES_PER_READ = 256;
const TAG_LENGTH = 6;
const DATED_NAME = /(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)(\d\d)-([0-9a-z]{6})\.json$/;

// Random, so that two copies of the program differ, and counting, so that one copy's names sort in order.
let lastTag = Math.floor((Math.random() * 36 ** TAG_LENGTH) / 2);

function uniqueTag(): string {
  return (++lastTag).toString(36).padStart(TAG_LENGTH, '0');
}

/** The game, the time in UTC and a tag: `game-2026-01-31-183012-4k9x0a.json`. */
export function datedName(game: string, time: Date, tag = uniqueTag()): string {
  const stamp = time.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
  return `${game}-${stamp}-${tag}.json`;
}

export function parseDatedName(name: string): { time: Date; tag: string } | undefined {
  const [, date, hours, minutes, seconds, tag] = DATED_NAME.exec(name) ?? [];
  if (!tag) return undefined;
  const time = new Date(`${date}T${hours}:${minutes}:${seconds}Z`);
  return Number.isNaN(time.getTime()) ? undefined : { time, tag };
}

const TEMPORARY_NAME = /^\.pygames-tui-(\d+)-[0-9a-z]+\.tmp$/;

/** In the same folder, because a rename is atomic only within one file system. */
export function temporaryBeside(path: string): string {
  return join(dirname(path), `.pygames-tui-${process.pid}-${uniqueTag()}.tmp`);
}

export function removeQuietly(path: string): void {
  attempt(() => unlinkSync(path));
}

/** A folder's names, read only as far as they are asked for. */
export function* namesIn(folder: string): Generator<string, void> {
  const directory = opendirSync(folder, { bufferSize: NAMES_PER_READ });
  try {
    for (let entry = directory.readSync(); entry; entry = directory.readSync()) yield entry.name;
  } finally {
    directory.closeSync();
  }
}

/** Reads on another thread, a few names at a time. A folder that cannot be read has none. */
export async function namesInBackground(folder: string): Promise<string[]> {
  const names: string[] = [];
  try {
    for await (const { name } of await opendir(folder, { bufferSize: NAMES_PER_READ })) names.push(name);
  } catch (error) {
    errnoOf(error);
  }
  return names;
}

/** Removes what a killed process left half written. */
export function removeStrayTemporaries(folder: string): void {
  const tidy = (name: string): void => {
    const owner = TEMPORARY_NAME.exec(name)?.[1];
    if (owner && !isRunning(Number(owner))) removeQuietly(join(folder, name));
  };
  let seen = 0;
  attempt(() => {
    for (const name of namesIn(folder)) {
      if (++seen > FILES_AT_ONCE) break;
      tidy(name);
    }
  });
  if (seen > FILES_AT_ONCE) void namesInBackground(folder).then((names) => names.forEach(tidy));
}

export function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return errnoOf(error) === 'EPERM';
  }
}

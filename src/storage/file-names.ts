import { readdirSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt, errnoOf } from './problem.js';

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

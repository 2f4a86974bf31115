import { appendFileSync, statSync } from 'node:fs';
import { basename, sep } from 'node:path';
import * as v from 'valibot';
import { parseJson } from '../engine/json.js';
import { MAX_FILE_BYTES } from '../engine/limits.js';
import { ASSISTS, ENDINGS } from '../engine/match.js';
import { versionFor } from '../engine/recording.js';
import type { Disk } from './disk.js';
import { encodeText, UTF8 } from './encoding.js';
import { attempt } from './problem.js';
import type { RecordEntry } from './record-entry.js';

const VERSION = 3;

/** About 500 games. */
const QUICK_TO_READ_BYTES = 128 * 1024;

const LINE = v.object({
  version: v.picklist([1, 2, VERSION]),
  file: v.string(),
  game: v.string(),
  revision: v.optional(v.number()),
  // Entries are sorted by this text, so only one spelling of a time will do.
  finishedAt: v.pipe(v.string(), v.isoTimestamp(), v.regex(/T.{12}Z$/)),
  category: v.record(v.string(), v.union([v.string(), v.number()])),
  ending: v.picklist(ENDINGS),
  ticks: v.number(),
  figures: v.record(v.string(), v.number()),
  assists: v.array(v.picklist(ASSISTS)),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  identity: v.optional(v.string()),
});

/** A kill tears one line. An index with more bad ones than this is damaged, and slow to read to its end. */
const MAX_BAD_LINES = 1000;

const NEWER_LINE = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });

/** A line has version 1 only if a reader of format 1 can open its replay: it trusts the line, and has no words for a later category. */
function formatIndexLine(entry: RecordEntry): string {
  const version = Math.max(versionFor(entry.assists), entry.revision ? 2 : 1);
  return `${JSON.stringify({ version, ...entry, file: basename(entry.file) })}\n`;
}

/**
 * A cache of the replays' results, one JSON line each. It is only ever added to, so two copies can share it.
 * A line that is torn or lost costs nothing but reading that replay again.
 */
export class RecordIndex {
  readonly #disk: Disk;
  readonly #path: string;
  readonly #replaysFolder: string;
  #encoding = UTF8;
  /** Undefined until the file has been read. */
  #isWritable: boolean | undefined;
  #isTorn = false;

  constructor(disk: Disk, path: string, replaysFolder: string) {
    this.#disk = disk;
    this.#path = path;
    this.#replaysFolder = replaysFolder;
  }

  /** Returns the entries, by the name of their replay. It pauses at each line. */
  *read(): Generator<undefined, Map<string, RecordEntry>> {
    const entries = new Map<string, RecordEntry>();
    const stored = this.#disk.read(this.#path);
    this.#isWritable = false;
    if (!stored) return entries;
    let isNewer = false;
    let badLines = 0;
    for (const [line] of stored.text.matchAll(/[^\r\n]+/g)) {
      const json = parseJson(line);
      if (v.is(LINE, json)) {
        const { version: _, ...entry } = json;
        entries.set(json.file, { ...entry, file: this.#replaysFolder + sep + json.file });
      } else if (v.is(NEWER_LINE, json)) isNewer = true;
      else badLines++;
      if (badLines > MAX_BAD_LINES) entries.clear();
      if (badLines > MAX_BAD_LINES || isNewer) break;
      yield;
    }
    this.#isWritable = !isNewer;
    this.#encoding = { ...stored.encoding, hasBom: false };
    this.#isTorn = stored.text !== '' && !stored.text.endsWith('\n');
    if (!this.#isWritable) this.#disk.notify({ code: 'newerFile', path: this.#path });
    else if (entries.size === 0 && stored.text.trim() !== '') {
      this.#isWritable = this.#disk.setAside(this.#path);
      this.#encoding = UTF8;
      this.#isTorn = false;
    }
    return entries;
  }

  /** Only reading the file tells whether it may be written. A long one that is unread is left to be mended later. */
  append(entries: readonly RecordEntry[]): void {
    if (entries.length === 0) return;
    const size = (): number => attempt(() => statSync(this.#path).size) ?? 0;
    if (this.#isWritable === undefined && size() <= QUICK_TO_READ_BYTES) Array.from(this.read());
    if (!this.#isWritable) return;
    // Past the limit the index could not be read at all. Games that do not fit are read from their replays.
    let room = MAX_FILE_BYTES - size();
    const lines = [...(this.#isTorn ? ['\n'] : []), ...entries.map(formatIndexLine)]
      .map((line) => encodeText(line, this.#encoding))
      .filter((line) => {
        room -= line.length;
        return room >= 0;
      });
    this.#isTorn = !this.#disk.change(this.#path, () => appendFileSync(this.#path, Buffer.concat(lines)));
  }
}

import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '@noble/hashes/sha2.js';
import * as v from 'valibot';
import { parseJson } from '../engine/json.js';
import { HELP } from '../engine/match.js';
import type { Disk } from './disk.js';
import { encodeText } from './encoding.js';

const VERSION = 1;

const NOTE = v.object({
  /** These two tell which game the note is from. */
  id: v.optional(v.string()),
  startedAt: v.optional(v.string()),
  /** A digest of its seed. */
  seed: v.optional(v.string()),
  played: v.optional(v.boolean()),
  help: v.optional(v.array(v.picklist(HELP))),
  /** The name of a replay of it. */
  replay: v.optional(v.string()),
  /** The path of the recording that it races. */
  rival: v.optional(v.string()),
});

const HEADER = v.object({ version: v.literal(VERSION), about: v.string() });

export type Note = v.InferOutput<typeof NOTE>;

/** Short, and the same for the same data. Not by `node:crypto`, whose loading would delay a resumed game's first frame. */
export function digestOf(value: unknown): string {
  return Buffer.from(sha256(Buffer.from(JSON.stringify(value)))).toString('hex', 0, 8);
}

/**
 * What has happened to each deal and game, which must outlast any one save.
 * It is only ever added to and always read afresh, so two copies can share it, and no clock plays a part.
 * A subject's digest picks one of 256 files, which keeps a look-up short however much has been played.
 */
export class History {
  readonly #disk: Disk;
  readonly #folder: string;
  /** Notes that could not be written still hold for this run. */
  readonly #unwritten = new Map<string, Note[]>();

  constructor(disk: Disk, folder: string) {
    this.#disk = disk;
    this.#folder = folder;
  }

  /** Oldest first. `about` is a digest. */
  read(about: string): Note[] {
    const lines = this.#disk.read(this.#pathOf(about))?.text.split(/[\r\n]+/) ?? [];
    const stored = lines
      .filter((line) => line.includes(about))
      .map(parseJson)
      .filter((json) => v.is(HEADER, json) && json.about === about)
      .filter((json) => v.is(NOTE, json));
    return [...stored, ...(this.#unwritten.get(about) ?? [])];
  }

  add(about: string, note: Note): void {
    const path = this.#pathOf(about);
    const stored = this.#disk.read(path);
    const isTorn = stored?.text && !stored.text.endsWith('\n');
    const line = `${isTorn ? '\n' : ''}${JSON.stringify({ version: VERSION, about, ...note })}\n`;
    const bytes = stored && encodeText(line, { ...stored.encoding, hasBom: false });
    if (bytes && this.#disk.change(path, () => appendFileSync(path, bytes))) return;
    this.#unwritten.set(about, [...(this.#unwritten.get(about) ?? []), note]);
  }

  #pathOf(about: string): string {
    return join(this.#folder, `${about.slice(0, 2)}.jsonl`);
  }
}

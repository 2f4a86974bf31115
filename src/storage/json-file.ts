import * as v from 'valibot';
import { parseJson } from '../engine/json.js';
import { MAX_STATE_BYTES } from '../engine/limits.js';
import type { Disk } from './disk.js';

const VERSION = 1;
const MAX_DEPTH = 16;
const VERSIONED = v.object({ version: v.number() });

/** A small versioned file that only the program writes. A write survives a kill, but is not synced against a power cut. */
export class JsonFile<Content extends object> {
  readonly #disk: Disk;
  readonly #path: string;
  readonly #schema: v.GenericSchema<unknown, Content>;

  constructor(disk: Disk, path: string, schema: v.GenericSchema<unknown, Content>) {
    this.#disk = disk;
    this.#path = path;
    this.#schema = schema;
  }

  read(): Content | undefined {
    return this.#load().content;
  }

  /** Writes what `change` makes of the file as it is now, unless it must be left alone. */
  update(change: (content: Content | undefined) => Content): void {
    const { content, isWritable } = this.#load();
    if (!isWritable) return;
    const text = `${JSON.stringify({ version: VERSION, ...change(content) }, null, 1)}\n`;
    this.#disk.write(this.#path, text, { isDurable: false });
  }

  #load(): { content?: Content; isWritable: boolean } {
    const text = this.#disk.read(this.#path, { limit: MAX_STATE_BYTES })?.text.trim();
    if (!text) return { isWritable: text !== undefined };
    const json = parseJson(text);
    const version = v.is(VERSIONED, json) ? json.version : 0;
    if (version > VERSION) {
      this.#disk.notify({ code: 'newerFile', path: this.#path });
      return { isWritable: false };
    }
    const parsed = v.safeParse(this.#schema, json, { abortEarly: true });
    if (version === VERSION && parsed.success && isShallow(json, MAX_DEPTH)) {
      return { content: parsed.output, isWritable: true };
    }
    return { isWritable: this.#disk.setAside(this.#path) };
  }
}

/** `JSON.parse` takes any nesting, but writing it back, indented, takes the square of its depth. */
function isShallow(json: unknown, levels: number): boolean {
  if (typeof json !== 'object' || json === null) return true;
  return levels > 0 && Object.values(json).every((inner) => isShallow(inner, levels - 1));
}

import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { formatRecording, type Recording } from '../engine/recording.js';
import { unwrap } from '../engine/result.js';
import type { RuleBook } from '../engine/rule-book.js';
import { findGame } from '../engine/rule-book.js';
import type { Disk } from './disk.js';
import { parseDatedName } from './file-names.js';
import type { Paths } from './paths.js';
import { attempt } from './problem.js';
import { type RecordEntry, toEntry } from './record-entry.js';
import { RecordIndex } from './record-index.js';
import {
  type LoadedRecording,
  loadRecordingFile,
  playRecording,
  readRecordingFile,
} from './recording-file.js';

/** The folder of finished games, one file each. The files are the truth, and the index follows them. */
export class Replays {
  readonly #disk: Disk;
  readonly #folder: string;
  readonly #games: readonly RuleBook[];
  readonly #index: RecordIndex;
  /** By file name. Undefined for a file that is no record. */
  readonly #known = new Map<string, RecordEntry | undefined>();
  /** Games that could not be written still count for this run. By file name. */
  readonly #unwritten = new Map<string, Recording>();
  #hasReadIndex = false;

  constructor(disk: Disk, paths: Paths, games: readonly RuleBook[]) {
    this.#games = games;
    this.#disk = disk;
    this.#folder = paths.replays;
    this.#index = new RecordIndex(disk, paths.index, paths.replays);
  }

  /** Changes when a replay is added or removed, by anyone. Undefined if the folder does not tell all. */
  get stamp(): string | undefined {
    if (this.#unwritten.size > 0) return undefined;
    return attempt(() => String(statSync(this.#folder, { bigint: true }).ctimeNs));
  }

  /** Oldest first. */
  entries(): RecordEntry[] {
    const names = this.#disk.list(this.#folder);
    const unknown = names.filter((name) => !this.#known.has(name));
    if (unknown.length > 0) this.#learn(unknown);
    return [...new Set([...names, ...this.#unwritten.keys()])]
      .flatMap((name) => this.#known.get(name) ?? [])
      .sort((a, b) => compareText(a.finishedAt, b.finishedAt) || compareText(a.file, b.file));
  }

  add(recording: Recording, name: string): { entry: RecordEntry; isWritten: boolean } {
    const file = join(this.#folder, name);
    const entry = unwrap(toEntry(recording, file, finishedAt(file), this.#games)) as RecordEntry;
    const isWritten = this.#disk.write(file, formatRecording(recording));
    this.#known.set(name, entry);
    if (isWritten) {
      this.#unwritten.delete(name);
      if (!this.#hasReadIndex) this.#learn([]);
      this.#index.append([entry]);
    } else this.#unwritten.set(name, recording);
    return { entry, isWritten };
  }

  /** Adds a game unless it is here already. Returns whether it is on disk now. */
  addOnce(recording: Recording, name: string): boolean {
    const twin = this.entries().find(
      (entry) => entry.ticks === recording.ticks && isSameGame(this.#recordingOf(entry), recording),
    );
    const twinName = twin && basename(twin.file);
    if (twinName && !this.#unwritten.has(twinName)) return true;
    return this.add(recording, twinName ?? name).isWritten;
  }

  open({ file }: RecordEntry): LoadedRecording | undefined {
    const unwritten = this.#unwritten.get(basename(file));
    const loaded = unwritten
      ? playRecording(unwritten, file, this.#games)
      : loadRecordingFile(file, this.#games);
    if (loaded.ok) return loaded.value;
    if (loaded.problem.code === 'cannotRead') this.#disk.notify(loaded.problem);
    else this.#disk.reject(loaded.problem);
    return undefined;
  }

  #recordingOf({ file }: RecordEntry): Recording | undefined {
    const read = readRecordingFile(file);
    return read.ok ? read.value : this.#unwritten.get(basename(file));
  }

  /** Looks the files up in the index, and mends it with those that it lacks. */
  #learn(names: readonly string[]): void {
    const indexed = this.#index.read();
    this.#hasReadIndex = true;
    const missing: RecordEntry[] = [];
    for (const name of names) {
      const cached = indexed.get(name);
      // A game that only a newer version has is read, so that the player is told of it.
      const entry =
        cached && findGame(this.#games, cached.game) ? cached : this.#readEntry(join(this.#folder, name));
      this.#known.set(name, entry);
      if (entry && !indexed.has(name)) missing.push(entry);
    }
    this.#index.append(missing);
  }

  /** Takes the file's word for its result: playing thousands of games again would take minutes. */
  #readEntry(file: string): RecordEntry | undefined {
    const recording = readRecordingFile(file);
    if (!recording.ok) {
      this.#disk.reject(recording.problem);
      return undefined;
    }
    const entry = toEntry(recording.value, file, finishedAt(file), this.#games);
    if (!entry.ok) this.#disk.reject({ code: 'badRecording', path: file, cause: entry.problem });
    return entry.ok ? entry.value : undefined;
  }
}

/** The time in the name outlives a copy to another machine. A renamed file has only its own. */
function finishedAt(file: string): Date {
  return parseDatedName(file)?.time ?? attempt(() => statSync(file).mtime) ?? new Date();
}

function isSameGame(a: Recording | undefined, b: Recording): boolean {
  const fields = ['game', 'seed', 'startedAt', 'options', 'moves'] as const;
  return fields.every((field) => JSON.stringify(a?.[field]) === JSON.stringify(b[field]));
}

function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

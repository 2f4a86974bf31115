import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { formatRecording, isSameGame, type Recording, versionFor } from '../engine/recording.js';
import { unwrap } from '../engine/result.js';
import type { RuleBook } from '../engine/rule-book.js';
import { findGame, rulesFor } from '../engine/rule-book.js';
import { type Disk, isJsonName } from './disk.js';
import { datedName, namesInBackground, parseDatedName } from './file-names.js';
import { digestOf, type History } from './history.js';
import type { Paths } from './paths.js';
import { attempt } from './problem.js';
import { firstEndings, oldestFirst, type RecordEntry, toEntry } from './record-entry.js';
import { RecordIndex } from './record-index.js';
import {
  type LoadedRecording,
  loadRecordingFile,
  playRecording,
  readRecordingFile,
} from './recording-file.js';

/** How far back to look for a game that the history cannot know of. */
const LATEST_REPLAYS = 200;
const LINES_PER_APPEND = 200;

export interface AddedReplay {
  readonly entry: RecordEntry;
  /** False if this very ending was here already. */
  readonly isNew: boolean;
  readonly isWritten: boolean;
}

interface NamedRecording {
  readonly name: string;
  readonly recording: Recording;
}

/** The folder of finished games, one file each. The files are the truth, and the index follows them. */
export class Replays {
  readonly #disk: Disk;
  readonly #folder: string;
  readonly #games: readonly RuleBook[];
  readonly #index: RecordIndex;
  readonly #history: History;
  /** By file name. Undefined for a file that is no record. */
  readonly #known = new Map<string, RecordEntry | undefined>();
  /** Games that could not be written still count for this run. By file name. */
  readonly #unwritten = new Map<string, Recording>();

  constructor(disk: Disk, paths: Paths, history: History, games: readonly RuleBook[]) {
    this.#history = history;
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

  *names(): Generator<string, void> {
    for (const name of this.#disk.list(this.#folder)) if (!this.#unwritten.has(name)) yield name;
    yield* this.#unwritten.keys();
  }

  async countInBackground(): Promise<number> {
    return (await namesInBackground(this.#folder)).filter(isJsonName).length;
  }

  /** Oldest first, and one for each game. */
  entries(): RecordEntry[] {
    return [...firstEndings(this.entriesOf([...this.names()]))]
      .filter((entry) => entry !== undefined)
      .sort(oldestFirst);
  }

  /** Looks the files up in the index, and mends it with those that it lacks. Each step is short, and may give nothing. */
  *entriesOf(names: readonly string[]): Generator<RecordEntry | undefined, void> {
    const isAllKnown = names.every((name) => this.#known.has(name));
    const indexed = isAllKnown ? new Map<string, RecordEntry>() : yield* this.#index.read();
    const missing: RecordEntry[] = [];
    for (const name of names) {
      if (!this.#known.has(name)) {
        const cached = indexed.get(name);
        // A game that only a newer version has is read, so that the player is told of it.
        const entry =
          cached && findGame(this.#games, cached.game) ? cached : this.#readEntry(join(this.#folder, name));
        this.#known.set(name, entry);
        if (entry && !cached) missing.push(entry);
        if (missing.length === LINES_PER_APPEND) this.#index.append(missing.splice(0));
      }
      yield this.#known.get(name);
    }
    this.#index.append(missing);
  }

  /** A game counts by its first ending. Another is kept beside it, marked, and the same one is not kept again. */
  add(recording: Recording, name: string, earlier = this.#endingsOf(recording)): AddedReplay {
    const twin = earlier.find((other) => movesOf(other.recording) === movesOf(recording));
    if (twin && this.#unwritten.has(twin.name)) this.#write(twin);
    const kept = earlier.length > 0 ? asCounted(recording) : recording;
    if (!twin) this.#write({ name, recording: kept });
    const keptAs = twin?.name ?? name;
    return { entry: this.#entryOf(kept, keptAs), isNew: !twin, isWritten: !this.#unwritten.has(keptAs) };
  }

  /** For a finished game that was found among the saves. Returns whether it is on disk now. */
  adopt(recording: Recording, name: string): boolean {
    if (recording.id) return this.add(recording, name).isWritten;
    // Without an `id`, each different ending of a game counts.
    const twins = this.#latestLike(recording).filter((other) => other.recording.moves === recording.moves);
    return this.add(recording, name, twins).isWritten;
  }

  /** Whether a save is only an earlier moment of a replay, left by a kill or by a folder that would not let it go. */
  hasOutlived(save: Recording): boolean {
    // A save without an `id` has no mark to say that its end was undone.
    if (save.assists.includes(save.id ? 'counted' : 'undo')) return false;
    const start = `${movesOf(save)} `.trimStart();
    return this.#endingsOf(save).some(({ recording }) => `${movesOf(recording)} `.startsWith(start));
  }

  /** The replays that this game has left so far. */
  #endingsOf(recording: Recording): NamedRecording[] {
    const about = subjectOf(recording);
    if (!about) return [];
    const noted = this.#read(
      this.#history.read(about).flatMap(({ replay }) => (replay ? basename(replay) : [])),
    ).filter((other) => this.#isSameDeal(other.recording, recording));
    // A game without an `id` may have a replay that is in no history, from before its end was undone.
    return !recording.id && recording.assists.includes('undo')
      ? [...noted, ...this.#latestLike(recording)]
      : noted;
  }

  /** A game's last replays, of those that were finished from `since` on. */
  latest(game: string, since: Date): NamedRecording[] {
    const first = datedName(game, Number.isNaN(since.getTime()) ? new Date(0) : since, '0');
    const names = [...this.names()].filter((name) => name >= first && name.startsWith(`${game}-`));
    return this.#read(names.sort().slice(-LATEST_REPLAYS));
  }

  pathOf(name: string): string {
    return join(this.#folder, basename(name));
  }

  open({ file }: Pick<RecordEntry, 'file'>): LoadedRecording | undefined {
    const unwritten = this.#unwritten.get(basename(file));
    const loaded = unwritten
      ? playRecording(unwritten, file, this.#games)
      : loadRecordingFile(file, this.#games);
    if (loaded.ok) return loaded.value;
    if (loaded.problem.code === 'cannotRead') this.#disk.notify(loaded.problem);
    else this.#disk.reject(loaded.problem);
    return undefined;
  }

  #latestLike(recording: Recording): NamedRecording[] {
    const { game, startedAt } = recording;
    return this.latest(game, new Date(startedAt ?? 0)).filter(
      (other) => isSameGame(other.recording, recording) && this.#isSameDeal(other.recording, recording),
    );
  }

  /** An `id` is not enough: a file may have been copied and edited. */
  #isSameDeal(a: Recording, b: Recording): boolean {
    return (
      a.game === b.game && a.seed === b.seed && isDeepStrictEqual(this.#optionsOf(a), this.#optionsOf(b))
    );
  }

  /** As the rules read them, since a file may leave the defaults out. */
  #optionsOf({ game, revision, options }: Recording): unknown {
    const book = rulesFor(this.#games, game, revision);
    const parsed = book.ok ? book.value.rules.parseOptions(options) : book;
    return parsed.ok ? parsed.value : options;
  }

  #read(names: readonly string[]): NamedRecording[] {
    return names.flatMap((name) => {
      const read = readRecordingFile(join(this.#folder, name));
      const recording = read.ok ? read.value : this.#unwritten.get(name);
      return recording?.result ? { name, recording } : [];
    });
  }

  #write({ name, recording }: NamedRecording): void {
    const about = subjectOf(recording);
    const entry = this.#entryOf(recording, name);
    // The note comes first: one without its replay means nothing, but a replay without its note could count twice.
    if (about && !this.#unwritten.has(name)) this.#history.add(about, { replay: name });
    this.#known.set(name, entry);
    if (this.#disk.write(entry.file, formatRecording(recording))) {
      this.#unwritten.delete(name);
      this.#index.append([entry]);
    } else this.#unwritten.set(name, recording);
  }

  #entryOf(recording: Recording, name: string): RecordEntry {
    const file = join(this.#folder, name);
    return unwrap(toEntry(recording, file, finishedAt(file), this.#games)) as RecordEntry;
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

/** What the history files a game's replays under. */
function subjectOf({ id, game, seed, startedAt }: Recording): string | undefined {
  return id || startedAt ? digestOf(id ?? [game, seed, startedAt]) : undefined;
}

/** Without the time between them. */
function movesOf({ moves }: Recording): string {
  return moves.replace(/\+\d+ ?/g, '').trim();
}

function asCounted(recording: Recording): Recording {
  const assists = [...new Set([...recording.assists, 'counted' as const])];
  return { ...recording, version: versionFor(assists), assists };
}

import { closeSync, fsync, openSync, renameSync, statSync, unlinkSync, writeFile } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { formatRecording, type Recording } from '../engine/recording.js';
import type { Disk } from './disk.js';
import { removeQuietly, temporaryBeside } from './file-names.js';
import { attempt } from './problem.js';
import { onceReleased, onceReleasedInBackground } from './windows.js';

/** Where one game under way is saved. After `close` or `discard` it does nothing more. */
export interface SaveSlot {
  /** Notes that the game changed. `recording` is called later, when it is time to write. */
  save(recording: () => Recording): void;
  /** Writes what is pending, and leaves the game among the saves. */
  close(): void;
  /** Removes the save: the game finished or was thrown away. */
  discard(): void;
}

export interface SavedGame {
  readonly recording: Recording;
  readonly file: string;
  /** Changes whenever the file is written. */
  readonly stamp: string | undefined;
}

/** With the time that a write takes, a kill loses well under a second. */
const DELAY_MS = 300;

export function stampOf(path: string): string | undefined {
  const stats = attempt(() => statSync(path));
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
}

/** Saves one game in the background, to a file name that no other process writes to. */
export class Autosave implements SaveSlot {
  readonly file: string;
  readonly #disk: Disk;
  /** The save that this game was resumed from, until the first write takes it over. */
  #origin: SavedGame | undefined;
  #latest: (() => Recording) | undefined;
  #isOpen = true;
  #changes = 0;
  #changesWritten = 0;
  #timer: NodeJS.Timeout | undefined;
  /** The temporary file of the write in flight. That write lands only if this still names it. */
  #inFlight: string | undefined;

  constructor(disk: Disk, file: string, origin?: SavedGame) {
    this.#disk = disk;
    this.file = file;
    this.#origin = origin;
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  get isPending(): boolean {
    return this.#changesWritten < this.#changes;
  }

  get recording(): Recording | undefined {
    return this.#latest?.() ?? this.#origin?.recording;
  }

  /** The file that holds this game now. */
  get heldFile(): string {
    return this.#origin?.file ?? this.file;
  }

  save(recording: () => Recording): void {
    if (!this.#isOpen) return;
    this.#latest = recording;
    this.#changes++;
    this.#schedule();
  }

  flush(): void {
    this.#cancel();
    this.#noticeRemoval();
    if (!this.isPending) return;
    this.#claimOrigin();
    if (this.#disk.write(this.file, this.#format())) this.#changesWritten = this.#changes;
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#noticeRemoval();
    this.#isOpen = false;
    // If the write fails it is tried again later, by when the caller's game may have moved on.
    const recording = this.isPending ? this.recording : undefined;
    this.#latest = recording && ((): Recording => recording);
    this.flush();
  }

  discard(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.abandon();
    this.#claimOrigin();
    if (stampOf(this.file)) this.#disk.change(this.file, () => onceReleased(() => unlinkSync(this.file)));
  }

  /** Gives up on what is pending, and leaves the file as it is. */
  abandon(): void {
    this.#cancel();
    this.#changesWritten = this.#changes;
  }

  /** Another copy may have resumed this game and thrown it away, while it is still being played here. */
  #noticeRemoval(): void {
    if (this.#isOpen && this.#latest && !this.isPending && !stampOf(this.file)) this.#changes++;
  }

  #format(): string {
    return formatRecording(this.recording as Recording);
  }

  #schedule(): void {
    if (!this.#inFlight) this.#timer ??= setTimeout(() => this.#writeInBackground(), DELAY_MS);
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#inFlight) removeQuietly(this.#inFlight);
    this.#inFlight = undefined;
  }

  /** The slow part runs on another thread. The rename runs on this one, so nothing can come between it and its check. */
  async #writeInBackground(): Promise<void> {
    const changes = this.#changes;
    const temporary = temporaryBeside(this.file);
    const text = this.#format();
    this.#timer = undefined;
    this.#inFlight = temporary;
    try {
      this.#disk.prepareFolder(dirname(this.file));
      await writeDurably(temporary, text);
      await onceReleasedInBackground(() => {
        if (this.#inFlight !== temporary) return;
        this.#claimOrigin();
        renameSync(temporary, this.file);
        this.#changesWritten = changes;
      });
      if (this.#inFlight !== temporary) return;
    } catch (error) {
      removeQuietly(temporary);
      if (this.#inFlight !== temporary) return;
      this.#disk.writeFailed(this.file, error);
    }
    this.#inFlight = undefined;
    if (this.#changes > changes) this.#schedule();
  }

  /** If another copy has played on in the resumed save, it is that copy's, and this game becomes a second one. */
  #claimOrigin(): void {
    const origin = this.#origin;
    if (!origin) return;
    if (stampOf(origin.file) === origin.stamp)
      attempt(() => onceReleased(() => renameSync(origin.file, this.file)));
    // On a read-only disk the rename fails, and is tried again with the next write.
    if (!origin.stamp || stampOf(origin.file) !== origin.stamp) this.#origin = undefined;
  }
}

async function writeDurably(path: string, text: string): Promise<void> {
  // Opened at once, so that a cancelled write finds its file to remove.
  const descriptor = openSync(path, 'wx');
  try {
    await promisify(writeFile)(descriptor, text);
    await promisify(fsync)(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

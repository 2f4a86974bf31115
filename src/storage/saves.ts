import { statSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { isAgainstFriend, type Match } from '../engine/match.js';
import type { Occasion, Recording } from '../engine/recording.js';
import { isSameGame, toRecording } from '../engine/recording.js';
import type { RuleBook } from '../engine/rule-book.js';
import { namesOfGames } from '../engine/rule-book.js';
import { Autosave, type SavedGame, type SaveSlot, stampOf } from './autosave.js';
import type { Disk } from './disk.js';
import { datedName, isRunning, parseDatedName, removeQuietly } from './file-names.js';
import { digestOf } from './history.js';
import { attempt } from './problem.js';
import { playRecording, readRecordingFile } from './recording-file.js';
import type { Replays } from './replays.js';
import { onceReleased } from './windows.js';

interface ResumedGame {
  readonly match: Match;
  readonly occasion: Occasion;
  readonly slot: SaveSlot;
}

/** The folder of unfinished games, one file each. */
export class Saves {
  readonly #disk: Disk;
  readonly #folder: string;
  readonly #replays: Replays;
  readonly #games: readonly RuleBook[];
  #slots: Autosave[] = [];

  constructor(disk: Disk, folder: string, replays: Replays, games: readonly RuleBook[]) {
    this.#games = games;
    this.#disk = disk;
    this.#folder = folder;
    this.#replays = replays;
  }

  /** Newest first, without those that this process has open. Their moves are not checked yet. */
  list(game: string): SavedGame[] {
    const slots = this.#liveSlots();
    const held = new Set(slots.map((slot) => slot.heldFile));
    const onDisk = this.#filesOf(game).flatMap((file) => (held.has(file) ? [] : (this.#read(file) ?? [])));
    // A game that was closed but could not be written can still be resumed in this run.
    const unwritten = slots
      .filter((slot) => !slot.isOpen)
      .map(({ heldFile: file, recording }) => ({
        file,
        recording: recording as Recording,
        stamp: stampOf(file),
      }));
    return [...unwritten.reverse(), ...onDisk].filter(
      ({ recording }) => recording.game === game && !recording.result && !isAgainstFriend(recording.options),
    );
  }

  resume(saved: SavedGame): ResumedGame | undefined {
    const match = this.#play(saved);
    if (!match) return undefined;
    const { game, startedAt, daily } = saved.recording;
    // A save that a program made may have nothing else to know it by.
    const id = saved.recording.id ?? (startedAt ? undefined : digestOf(saved.recording));
    const unwritten = this.#unwrittenSlotOf(saved);
    unwritten?.abandon();
    const slot = this.#open(game, saved);
    if (unwritten) slot.save(() => saved.recording);
    return { match, occasion: { id, startedAt, daily }, slot };
  }

  /** Returns whether the save is gone. */
  remove(saved: SavedGame): boolean {
    const { file } = saved;
    const isGone = !stampOf(file) || this.#disk.change(file, () => onceReleased(() => unlinkSync(file)));
    if (isGone) this.#unwrittenSlotOf(saved)?.abandon();
    return isGone;
  }

  create(game: string): SaveSlot {
    return this.#open(game);
  }

  /** Keeps a finished game that could not join the replays. Its slot is closed, so `discard` spares it. */
  keepFinished(finished: Recording): void {
    const { game, seed } = finished;
    const own = this.#liveSlots().findLast(
      ({ isOpen, recording }) =>
        isOpen && recording?.game === game && recording.seed === seed && isSameGame(recording, finished),
    );
    const slot = own ?? this.#open(game);
    slot.save(() => finished);
    slot.close();
  }

  flush(): void {
    for (const slot of this.#liveSlots()) slot.flush();
  }

  /** After a `flush`: how many games have play in them that is on no disk. */
  countUnsaved(): number {
    return this.#liveSlots().filter(
      ({ isPending, recording }) => isPending && (recording?.moves || recording?.redo),
    ).length;
  }

  #unwrittenSlotOf({ file }: SavedGame): Autosave | undefined {
    return this.#liveSlots().find((slot) => !slot.isOpen && slot.heldFile === file);
  }

  #open(game: string, origin?: SavedGame): Autosave {
    const slot = new Autosave(this.#disk, join(this.#folder, datedName(game, new Date())), origin);
    this.#slots = [...this.#liveSlots(), slot];
    return slot;
  }

  #liveSlots(): Autosave[] {
    return this.#slots.filter((slot) => slot.isOpen || slot.isPending);
  }

  /** Newest first. A file whose name does not tell its game has to be read to find out. */
  #filesOf(game: string): string[] {
    return [...this.#disk.list(this.#folder)]
      .filter(
        (name) => !namesOfGames(this.#games).some((other) => other !== game && name.startsWith(`${other}-`)),
      )
      .map((name) => join(this.#folder, name))
      .map((file) => ({ file, time: modifiedAt(file) }))
      .sort((a, b) => b.time - a.time || (a.file < b.file ? 1 : -1))
      .map(({ file }) => file);
  }

  #read(file: string): SavedGame | undefined {
    const stamp = stampOf(file);
    const recording = readRecordingFile(file);
    if (!recording.ok) {
      this.#disk.reject(recording.problem);
      return undefined;
    }
    const saved = { recording: recording.value, file, stamp };
    const { options, pid } = saved.recording;
    if (saved.recording.result) this.#moveToReplays(saved);
    else if (this.#replays.hasOutlived(saved.recording)) {
      removeQuietly(file);
      return undefined;
    } else if (isAgainstFriend(options) && !(pid && isRunning(pid))) this.#endOrphan(saved);
    return saved;
  }

  /** A game against a friend does not outlive its program, so it joins the replays as it stood. */
  #endOrphan(saved: SavedGame): void {
    const match = this.#play(saved);
    match?.end();
    if (match) this.#moveToReplays({ ...saved, recording: toRecording(match, saved.recording) });
  }

  #play({ recording, file }: SavedGame): Match | undefined {
    const played = playRecording(recording, file, this.#games);
    if (!played.ok) this.#disk.reject(played.problem);
    return played.ok ? played.value.match : undefined;
  }

  /** The replay's name comes from the save, so two copies that both find it write the same file. */
  #moveToReplays(saved: SavedGame): void {
    const { file, recording } = saved;
    const time = modifiedAt(file);
    if (!time || !this.#play(saved)) return;
    const name = datedName(recording.game, new Date(time), parseDatedName(file)?.tag);
    if (this.#replays.adopt(recording, name)) removeQuietly(file);
  }
}

function modifiedAt(file: string): number {
  return attempt(() => statSync(file).mtimeMs) ?? 0;
}

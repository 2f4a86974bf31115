import type { Assist, ReadonlyMatch } from '../engine/match.js';
import type { Occasion } from '../engine/recording.js';
import { toRecording } from '../engine/recording.js';
import { type Standings, standingsOf } from '../engine/rule-book.js';
import type { SaveSlot } from '../storage/autosave.js';
import type { Ranking } from '../storage/records.js';
import type { ControllerServices, PlayableGame } from './playable-game.js';

/** How a finished game stands in the records. Its ranking may be filled in later, so read it at each paint. */
export interface Standing extends Ranking {
  /** Why it is not ranked. */
  readonly assists: readonly Assist[];
  /** Where it is kept, if it could be written. */
  readonly replayFile: string | undefined;
}

/** A match's place on disk: a save while it is under way, and a replay once it is over. */
export class MatchFiles {
  readonly #services: ControllerServices;
  readonly #standings: Standings;
  readonly #match: ReadonlyMatch;
  readonly #occasion: Occasion;
  #slot: SaveSlot | undefined;

  constructor(
    services: ControllerServices,
    game: PlayableGame,
    match: ReadonlyMatch,
    occasion: Occasion,
    slot?: SaveSlot,
  ) {
    this.#services = services;
    this.#standings = standingsOf(game, match);
    this.#match = match;
    this.#occasion = occasion;
    this.#slot = slot;
  }

  /** Cheap enough to call after every key and tick: the write comes later. */
  save(): void {
    this.#slot ??= this.#services.store.saves.create(this.#match.rules.name);
    this.#slot.save(() => ({
      ...toRecording(this.#match, this.#occasion),
      ...(this.#match.friend && { pid: process.pid }),
    }));
  }

  /** Moves a finished game from the saves to the records. One ended before any move is not worth a place. */
  record(): Standing {
    const { log, ending, options, assists } = this.#match;
    const { store, solver } = this.#services;
    // A count can end in the middle of a paint.
    const onLateRanking = (ranking: Ranking): void =>
      queueMicrotask(() => solver.deliver(() => Object.assign(standing, ranking)));
    const isWorthKeeping = ending !== 'ended' || log.length > 0;
    const added = isWorthKeeping ? store.records.add(this.#match, this.#occasion, onLateRanking) : undefined;
    this.discard();
    // Where nothing is ranked, help costs nothing.
    const isRanked = this.#standings.measures(options).length > 0;
    const standing: Standing = {
      newBests: added?.newBests ?? [],
      streak: added?.streak,
      assists: isRanked ? (added?.entry.assists ?? assists) : [],
      replayFile: added?.isWritten ? added.entry.file : undefined,
    };
    return standing;
  }

  /** Returns whether there was play to keep. */
  shelve(): boolean {
    const { log, undone, turnStarts, options } = this.#match;
    const isUntouched = log.length + undone.length === 0 && turnStarts.length === 1;
    if (isUntouched && !this.#standings.isSetUp(options)) this.discard();
    this.#slot?.close();
    return this.#slot !== undefined;
  }

  discard(): void {
    this.#slot?.discard();
    this.#slot = undefined;
  }
}

import type { Match } from '../engine/match.js';
import type { Occasion } from '../engine/recording.js';
import type { SaveSlot } from '../storage/autosave.js';
import type { Standing } from './match-files.js';
import { MatchFiles } from './match-files.js';
import type { ControllerServices, PlayableGame } from './playable-game.js';
import type { Played } from './race.js';
import { TryMarks } from './try-marks.js';

/** A match, and where it comes from. */
export interface Origin<Options = unknown, State = unknown, Move = unknown> {
  readonly match: Match<Options, State, Move>;
  readonly occasion: Occasion;
  readonly isResumed?: boolean;
  /** For a game that was resumed from it. */
  readonly slot?: SaveSlot;
  /** For a race. */
  readonly rival?: Played | undefined;
}

/** Keeps what outlasts a game: its marks, its save, and then its place in the records. */
export class GameKeeper {
  readonly #match: Match;
  readonly #files: MatchFiles;
  readonly #marks: TryMarks;
  #standing: Standing | undefined;
  #isClosed = false;

  constructor(game: PlayableGame, services: ControllerServices, { match, occasion, slot }: Origin) {
    this.#match = match;
    this.#files = new MatchFiles(services, game, match, occasion, slot);
    this.#marks = new TryMarks(services.store, game, match, occasion);
  }

  get standing(): Standing | undefined {
    return this.#standing;
  }

  /** Once it has been shelved or discarded, nothing can bring its save back. */
  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Saves a game that goes on, and records one that has just finished. Returns whether it did the second. */
  keep(): boolean {
    if (this.#isClosed) return false;
    this.#marks.note();
    if (!this.#match.ending) this.#files.save();
    if (!this.#match.ending || this.#standing) return false;
    this.#marks.settle();
    this.#standing = this.#files.record();
    return true;
  }

  /** A game whose end is undone has counted already. */
  reopen(): void {
    if (this.#standing) this.#match.markAssist('counted');
    this.#standing = undefined;
  }

  /** Returns whether there was play to keep. */
  shelve(): boolean {
    this.#isClosed = true;
    return this.#files.shelve();
  }

  discard(): void {
    this.#isClosed = true;
    this.#files.discard();
  }
}

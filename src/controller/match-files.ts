import type { Assist, ReadonlyMatch } from '../engine/match.js';
import type { Occasion } from '../engine/recording.js';
import { toRecording } from '../engine/recording.js';
import { unwrap } from '../engine/result.js';
import type { RuleBook, Standings } from '../engine/rule-book.js';
import { rulesFor } from '../engine/rule-book.js';
import type { SaveSlot } from '../storage/autosave.js';
import type { Store } from '../storage/store.js';

/** How a finished game stands in the records. */
export interface Standing {
  readonly newBests: readonly string[];
  readonly assists: readonly Assist[];
  /** For a daily game that was won. */
  readonly streak: number | undefined;
  /** Where it is kept, if it could be written. */
  readonly replayFile: string | undefined;
}

/** A match's place on disk: a save while it is under way, and a replay once it is over. */
export class MatchFiles {
  readonly #store: Store;
  readonly #standings: Standings;
  readonly #match: ReadonlyMatch;
  readonly #occasion: Occasion;
  /** The replay file of each ending, by its moves: undo and redo can reach the same one again and again. */
  readonly #recorded = new Map<string, string | undefined>();
  #slot: SaveSlot | undefined;

  constructor(store: Store, game: RuleBook, match: ReadonlyMatch, occasion: Occasion, slot?: SaveSlot) {
    this.#store = store;
    this.#standings = unwrap(rulesFor([game], match.rules.name, match.rules.revision)).standings;
    this.#match = match;
    this.#occasion = occasion;
    this.#slot = slot;
  }

  /** Cheap enough to call after every key and tick: the write comes later. */
  save(): void {
    this.#slot ??= this.#store.saves.create(this.#match.rules.name);
    this.#slot.save(() => toRecording(this.#match, this.#occasion));
  }

  /** Moves a finished game from the saves to the records. One ended before any move is not worth a place. */
  record(): Standing {
    const { rules, log, ending, options } = this.#match;
    const { daily } = this.#occasion;
    const { records } = this.#store;
    const moves = log.map(({ move }) => rules.formatMove(move)).join(' ');
    const isWorthKeeping = !this.#recorded.has(moves) && (ending !== 'ended' || moves !== '');
    const added = isWorthKeeping ? records.add(this.#match, this.#occasion) : undefined;
    const replayFile = added?.isWritten ? added.entry.file : this.#recorded.get(moves);
    this.#recorded.set(moves, replayFile);
    this.discard();
    // Where nothing is ranked, help costs nothing.
    const isRanked = this.#standings.measures(options).length > 0;
    const assists = isRanked ? (added?.entry.assists ?? this.#match.assists) : [];
    const isCounted = daily && ending === 'won' && assists.length === 0;
    const streak = isCounted ? records.daily(rules.name, daily).streak : undefined;
    return { newBests: added?.newBests ?? [], assists, streak, replayFile };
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

import { GAMES, type GameName } from '../../engine/games.js';
import type { Match } from '../../engine/match.js';
import { type Occasion, toRecording } from '../../engine/recording.js';
import { TICKS_PER_SECOND } from '../../engine/rules.js';
import type { SaveSlot, Store } from '../../storage/store.js';
import { noteDailyHelp } from './daily-help.js';
import type { Standing } from './result-panel.js';

const LONG_TICKS = 30 * TICKS_PER_SECOND;
const LONG_TURNS = 10;

/** A match and its place on disk: a save while it is under way, and a record once it is over. */
export class KeptGame {
  readonly match: Match;
  readonly occasion: Occasion;
  readonly #store: Store;
  /** The replay file of each ending, by its moves: undo and redo can reach the same one again and again. */
  readonly #recorded = new Map<string, string | undefined>();

  #slot: SaveSlot | undefined;
  #saved: readonly unknown[] = [];
  #pooledAssists: number | undefined;

  /** `slot` is given for a game that was resumed from it. */
  constructor(store: Store, match: Match, occasion: Occasion, slot?: SaveSlot) {
    this.#store = store;
    this.match = match;
    this.occasion = occasion;
    this.#slot = slot;
    if (slot) this.#saved = this.#fingerprint;
  }

  /** Where the finished game is kept, if it could be written. */
  get replayFile(): string | undefined {
    return this.match.ending && this.#recorded.get(this.#movesPlayed);
  }

  /** Whether there is enough play in it to ask before throwing it away. */
  get isLong(): boolean {
    const { ending, log, ticks, turnStarts } = this.match;
    return !ending && log.length > 0 && (ticks >= LONG_TICKS || turnStarts.length > LONG_TURNS);
  }

  /** Cheap enough to call after every key and tick. */
  saveChanges(): void {
    const fingerprint = this.#fingerprint;
    if (fingerprint.every((part, index) => part === this.#saved[index])) return;
    this.#poolHelp();
    this.#saved = this.#fingerprint;
    this.#slot ??= this.#store.saves.create(this.#name);
    this.#slot.save(() => toRecording(this.match, this.occasion));
  }

  /** Moves a finished game from the saves to the records. One ended before any move is not worth a place. */
  record(): Standing {
    const { match, occasion } = this;
    const { records } = this.#store;
    this.#poolHelp();
    const moves = this.#movesPlayed;
    const isWorthKeeping = !this.#recorded.has(moves) && (match.ending !== 'ended' || moves !== '');
    const added = isWorthKeeping ? records.add(match, occasion) : undefined;
    this.#recorded.set(moves, added?.isWritten ? added.entry.file : this.#recorded.get(moves));

    this.discard();
    // Where nothing is ranked, help costs nothing.
    const isRanked = GAMES[this.#name].standings.measures(match.options).length > 0;
    const assists = isRanked ? (added?.entry.assists ?? match.assists) : [];
    const isCounted = occasion.daily && match.ending === 'won' && assists.length === 0;
    const streak = isCounted ? records.daily(this.#name, occasion.daily).streak : undefined;
    return { newBests: added?.newBests ?? [], assists, streak };
  }

  /** Leaves the game among the saves, to be resumed another time. Returns whether there was play to keep. */
  shelve(): boolean {
    const { ending, log, undone, turnStarts, options } = this.match;
    const isUntouched = log.length + undone.length === 0 && turnStarts.length === 1;
    if (ending || (isUntouched && !GAMES[this.#name].standings.isSetUp(options))) this.discard();
    else this.saveChanges();
    this.#slot?.close();
    return this.#slot !== undefined;
  }

  discard(): void {
    this.#slot?.discard();
    this.#slot = undefined;
    this.#saved = [];
  }

  #poolHelp(): void {
    const { daily } = this.occasion;
    if (!daily || this.match.assists.length === this.#pooledAssists) return;
    for (const assist of noteDailyHelp(this.#store.memory, this.#name, daily, this.match.assists)) {
      this.match.markAssist(assist);
    }
    this.#pooledAssists = this.match.assists.length;
  }

  get #name(): GameName {
    return this.match.rules.name as GameName;
  }

  get #movesPlayed(): string {
    const { log, rules } = this.match;
    return log.map(({ move }) => rules.formatMove(move)).join(' ');
  }

  get #fingerprint(): unknown[] {
    const { state, ticks, assists, undone } = this.match;
    return [state, ticks, assists.length, undone.length];
  }
}

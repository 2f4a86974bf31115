import * as v from 'valibot';
import type { Help, Match, ReadonlyMatch } from '../engine/match.js';
import { HELP, isHelp } from '../engine/match.js';
import type { Occasion } from '../engine/recording.js';
import { isSameGame } from '../engine/recording.js';
import { type Standings, standingsOf } from '../engine/rule-book.js';
import type { Note } from '../storage/history.js';
import { digestOf } from '../storage/history.js';
import type { Store } from '../storage/store.js';
import { utcDate } from './daily.js';
import type { PlayableGame } from './playable-game.js';

/** The help taken on a daily, as a `state.json` of format 1 may hold it. */
const RELEASED_HELP = v.object({ date: v.string(), assists: v.array(v.picklist(HELP)) });

/** One try at a deal. It tells the history what it has seen, and is marked for what other tries have. */
export class TryMarks {
  readonly #store: Store;
  readonly #match: Match;
  readonly #occasion: Occasion;
  readonly #standings: Standings;
  readonly #deal: string;
  /** Its given moves made the deal, and so were no help with it. */
  readonly #isDealGiven: boolean;
  readonly #own: Note;
  #noted: Note | undefined;

  constructor(store: Store, game: PlayableGame, match: Match, occasion: Occasion) {
    this.#store = store;
    this.#match = match;
    this.#occasion = occasion;
    this.#standings = standingsOf(game, match);
    this.#deal = dealOf(game, match);
    this.#isDealGiven = this.#deal !== dealOf(game, match, []);
    this.#own = { id: occasion.id, startedAt: occasion.startedAt, seed: digestOf(match.seed) };
    const notes = store.history.read(this.#deal);
    this.#noted = notes.findLast((note) => isSameGame(note, occasion));
    this.#learn(this.#noted ? notes : [...notes, ...this.#releasedNotes()]);
    this.note();
  }

  /** Cheap enough to call after every key and tick. What is new is written at once, so that a kill cannot lose it. */
  note(): void {
    const { log, undone, ticks, assists } = this.#match;
    const played = log.length + undone.length + ticks > 0;
    const help = assists.filter(isHelp).filter((each) => each !== 'setup' || !this.#isDealGiven);
    const noted = this.#noted;
    if (noted && (noted.played || !played) && help.every((each) => noted.help?.includes(each))) return;
    this.#noted = { ...this.#own, ...(played && { played }), ...(help.length > 0 && { help }) };
    this.#store.history.add(this.#deal, this.#noted);
  }

  /** Has the last word, as the game ends: another copy may have played the deal since it began. */
  settle(): void {
    const { daily } = this.#occasion;
    this.#learn(this.#store.history.read(this.#deal));
    if (daily && daily !== utcDate(new Date())) this.#match.markAssist('late');
  }

  #learn(notes: readonly Note[]): void {
    const match = this.#match;
    const own = this.#own;
    const first = notes.findIndex((note) => isSameGame(note, own));
    // A small board has few deals. One that chance brings round again is a new game.
    const known = notes.filter(
      (note, index) => this.#occasion.daily || note.seed === own.seed || (first >= 0 && index > first),
    );
    for (const help of known.flatMap((note) => note.help ?? [])) match.markAssist(help);
    if (this.#isOpenToRecords && known.some((note) => note.played && !isSameGame(note, own)))
      match.markAssist('repeat');
  }

  /** Whether a first try could set a record. If not, there is no call to say that this is a second. */
  get #isOpenToRecords(): boolean {
    const { options, assists } = this.#match;
    const isChosen = assists.includes('chosen') || assists.includes('setup');
    return !isChosen && !this.#standings.isSetUp(options) && this.#standings.measures(options).length > 0;
  }

  /** A folder of format 1 may have no history, but its replays and its state tell of today's daily. */
  #releasedNotes(): Note[] {
    const { daily } = this.#occasion;
    if (!daily) return [];
    const { rules, seed } = this.#match;
    const stored = this.#store.memory.get(rules.name, 'dailyHelp');
    const finished = this.#store.records.latest(rules.name, new Date(daily));
    const tries = finished
      .filter((recording) => recording.seed === seed && recording.daily)
      .map(({ id, startedAt, assists }) => ({ id, startedAt, played: true, help: assists.filter(isHelp) }));
    return v.is(RELEASED_HELP, stored) && stored.date === daily
      ? [...tries, { help: stored.assists }]
      : tries;
  }
}

/** Whoever has watched a deal being played has seen it, and any help shown with it. */
export function noteWatched(store: Store, game: PlayableGame, match: ReadonlyMatch, help: Help[]): void {
  store.history.add(dealOf(game, match), { played: true, help });
}

/** The moves that `--moves` gave. Those are the ones that took no time. */
export function givenMoves({ assists, log }: ReadonlyMatch): unknown[] {
  return assists.includes('setup') ? log.filter(({ tick }) => tick === 0).map(({ move }) => move) : [];
}

function dealOf(game: PlayableGame, match: ReadonlyMatch, given: unknown[] = givenMoves(match)): string {
  const { rules, options, seed } = match;
  return digestOf([rules.name, game.dealOf?.(options, seed, given) ?? seed]);
}

import { randomUUID } from 'node:crypto';
import type { Match, ReadonlyMatch } from '../engine/match.js';
import { startMatch } from '../engine/match.js';
import { newSeed } from '../engine/random.js';
import type { Occasion } from '../engine/recording.js';
import { dailyDateOf } from '../engine/recording.js';
import { unwrap } from '../engine/result.js';
import { type RuleBook, standingsOf } from '../engine/rule-book.js';
import type { Moment } from '../engine/timeline.js';
import type { SavedGame } from '../storage/autosave.js';
import type { Store } from '../storage/store.js';
import type { Origin } from './game-keeper.js';
import { LiveController } from './live-controller.js';
import type { ControllerServices, PlayableGame } from './playable-game.js';
import { noteRival, type Played, rivalOfSave } from './race.js';
import { ReplayController } from './replay-controller.js';
import { givenMoves, noteWatched } from './try-marks.js';

/** A game about to begin. */
export interface NewGame {
  readonly match: Match;
  /** The UTC date, for a daily game. */
  readonly daily?: string | undefined;
  /** Whether the player chose the seed, which restart then keeps. */
  readonly isSeedChosen?: boolean;
  /** It was made from the game under way, which need not be kept if no move was played in it. */
  readonly isEdited?: boolean;
  /** For a race. */
  readonly rival?: Played | undefined;
}

/** A game on the rival's deal, from the position that the rival started in. */
export function raceAgainst(rival: Played): NewGame {
  const { rules, options, seed } = rival.match;
  return { match: givenPosition(rival.match) ?? unwrap(startMatch(rules, options, seed)), rival };
}

export interface CurrentGameListener {
  /** This game is the one to show now. It may be the one that was under way already. */
  onCurrent(controller: LiveController): void;
  /** An unfinished game was put among the saves. */
  onShelve(): void;
  /** Asks before a long game is ended to make way for another. */
  confirmReplace(proceed: () => void): void;
}

/** Which match of a game is being played, and how one gives way to the next. */
export class CurrentGame {
  readonly #game: PlayableGame;
  readonly #services: ControllerServices;
  readonly #listener: CurrentGameListener;
  #controller: LiveController | undefined;

  constructor(game: PlayableGame, services: ControllerServices, listener: CurrentGameListener) {
    this.#game = game;
    this.#services = services;
    this.#listener = listener;
  }

  /** Carries on with the latest saved game. If there is a `wanted` one to play instead, the saved one is kept. */
  open(wanted?: NewGame): void {
    this.#saves.some((saved) => this.resume(saved));
    if (wanted && !this.#carryOnDaily(wanted)) this.startAfresh(wanted);
  }

  /** Even a daily that is under way begins again. The game under way is kept. */
  startAfresh(wanted: NewGame): void {
    this.#shelve();
    this.#begin(wanted);
  }

  /** Returns false for a save that would not load. */
  resume(saved: SavedGame): boolean {
    const resumed = this.#services.store.saves.resume(saved);
    if (!resumed) return false;
    this.#shelve();
    const rival = rivalOfSave(this.#services.store, this.#game, resumed.match, resumed.occasion);
    this.#play({ ...resumed, isResumed: true, rival });
    return true;
  }

  /** In place of the game under way. */
  start(wanted: NewGame): void {
    if (this.#carryOnDaily(wanted)) return;
    const old = this.#controller?.match;
    const isSuperseded = wanted.isEdited && old?.log.length === 0 && old.undone.length === 0;
    if (old && !isSuperseded && (wanted.isEdited || this.#isPractice(old))) this.#shelve();
    this.#replace(wanted);
  }

  restart(): void {
    if (!this.#controller) return;
    const { match, daily, race } = this.#controller;
    const isSeedChosen = match.assists.includes('chosen');
    const position = daily ? undefined : givenPosition(match);
    const isSameDeal =
      isSeedChosen || position || daily || this.#game.restartsSameDeal || this.#isPractice(match);
    const again = isSameDeal
      ? (position ?? unwrap(startMatch(match.rules, match.options, match.seed)))
      : this.#dealAfresh(match.ending ? this.#rematchOf(match) : match.options, match);
    // A retry does not ask, so a long try is kept as a replay.
    if (this.#isPractice(match) && this.#controller.isLong) this.#controller.run('end');
    if (this.#game.restartsFreely?.(match.options)) this.#discard();
    this.#replace(race ? raceAgainst(race.rival) : { match: again, daily, isSeedChosen });
  }

  /** After a result. A daily game is tried again until it is won. */
  playAgain(): void {
    if (!this.#controller) return;
    const { match, daily } = this.#controller;
    if (daily && match.ending !== 'won') this.restart();
    else this.#replace({ match: this.#dealAfresh(this.#rematchOf(match), match) });
  }

  /** The game under way is left as it is. */
  replay(whole: ReadonlyMatch, role: 'watch' | 'review'): ReplayController {
    // A position that was set up may be a daily's.
    if (dailyDateOf(whole.seed) || whole.assists.includes('setup'))
      noteWatched(this.#services.store, this.#game, whole, role === 'review' ? ['analysis'] : []);
    return new ReplayController(whole, role);
  }

  /** Plays on from where a replay stands, or practises the turn that a review is at. */
  takeOver({ match: shown, role }: ReplayController): void {
    if (role === 'review' && this.#game.practice) {
      const options = this.#game.practice.from(shown.branch(shown.turnStarts.at(-1) as Moment).state);
      this.#shelve();
      this.#begin({ match: this.#dealAfresh(options, shown) });
      return;
    }
    const match = shown.branch({ moves: shown.log.length, tick: shown.ticks });
    match.markAssist('takeover');
    this.#shelve();
    this.#play({ match, occasion: startingNow(dailyDateOf(match.seed)), isResumed: true });
  }

  get #saves(): SavedGame[] {
    return this.#services.store.saves.list(this.#game.rules.name);
  }

  #isPractice({ options }: ReadonlyMatch): boolean {
    return this.#game.practice?.includes(options) ?? false;
  }

  #rematchOf({ options }: ReadonlyMatch): unknown {
    return this.#game.rematch?.(options) ?? options;
  }

  /** Under today's rules, unless they no longer have the options that `last` was played with. */
  #dealAfresh(options: unknown, last: ReadonlyMatch): Match {
    const seed = newSeed(Math.random);
    const started = startMatch(this.#game.rules, options, seed);
    return unwrap(started.ok ? started : startMatch(last.rules, options, seed));
  }

  /** Asking for the daily game again is how a player comes back to it. Returns whether it was under way. */
  #carryOnDaily({ match, daily }: NewGame): boolean {
    if (!daily || match.log.length > 0) return false;
    if (this.#controller?.daily === daily && !this.#controller.match.ending) {
      this.#listener.onCurrent(this.#controller);
      return true;
    }
    return this.#saves.some((saved) => saved.recording.daily === daily && this.resume(saved));
  }

  /** A long game that gives way to another is ended, so that its replay and score are kept. */
  #replace(wanted: NewGame): void {
    const old = this.#controller;
    const proceed = (): void => {
      if (old?.isLong) old.run('end');
      this.#discard();
      this.#begin(wanted);
    };
    if (old?.isLong) this.#listener.confirmReplace(proceed);
    else proceed();
  }

  #begin({ match: dealt, daily, isSeedChosen, rival }: NewGame): void {
    const isUntouched = dealt.log.length === 0 && dealt.assists.length === 0;
    const live = isUntouched && this.#game.liveOptions?.(dealt.options);
    const match = live ? unwrap(startMatch(dealt.rules, live, dealt.seed)) : dealt;
    const isRanked = standingsOf(this.#game, match).measures(match.options).length > 0;
    // Also where a seed only steers the computer: its answers can then be learnt by heart.
    if (isSeedChosen && isRanked) match.markAssist('chosen');
    const choices = this.#game.choices?.(match.options) ?? match.options;
    if (!daily && !this.#isPractice(match))
      this.#services.store.memory.set(match.rules.name, 'setup', choices);
    const occasion = startingNow(daily);
    if (rival) {
      match.markAssist('repeat');
      noteRival(this.#services.store, occasion, rival);
    }
    this.#play({ match, occasion, rival });
  }

  #play(origin: Origin): void {
    this.#controller = new LiveController(this.#game, this.#services, origin);
    this.#listener.onCurrent(this.#controller);
  }

  #shelve(): void {
    if (this.#controller?.shelve()) this.#listener.onShelve();
    this.#controller = undefined;
  }

  #discard(): void {
    this.#controller?.discard();
    this.#controller = undefined;
  }
}

/** The options last chosen for a game, or else its defaults. */
export function lastChoices({ rules }: RuleBook, { memory }: Store): unknown {
  const remembered = rules.parseOptions(memory.get(rules.name, 'setup'));
  return unwrap(remembered.ok ? remembered : rules.parseOptions({}));
}

export function startingNow(daily?: string): Occasion {
  const id = randomUUID();
  return { id, startedAt: new Date().toISOString(), daily };
}

/** The position that `--moves` set up, if one did. */
function givenPosition(match: ReadonlyMatch): Match | undefined {
  if (!match.assists.includes('setup')) return undefined;
  const position = match.branch({ moves: givenMoves(match).length, tick: 0 });
  return position.ending ? undefined : position;
}

import type { Assist, Match, ReadonlyMatch } from '../engine/match.js';
import type { Result } from '../engine/result.js';
import { fail } from '../engine/result.js';
import { TICKS_PER_SECOND } from '../engine/rules.js';
import type { Translated } from '../i18n/language.js';
import { Countdown } from './countdown.js';
import type { Change, Command, MoveSource } from './game-controller.js';
import { GameController } from './game-controller.js';
import { GameKeeper, type Origin } from './game-keeper.js';
import type { Standing } from './match-files.js';
import type { ControllerServices, PlayableGame, SeatNumber } from './playable-game.js';
import { Race } from './race.js';
import { Seats } from './seats.js';

/** A turn-based game's clock stops after this long without a sign of life, so a forgotten window costs nothing. */
const IDLE_TICKS = 10 * 60 * TICKS_PER_SECOND;

/** A game is long from either of these. */
const LONG_TICKS = 30 * TICKS_PER_SECOND;
const LONG_TURNS = 10;

/** A game in progress: its seats, its clock, pausing, undo and redo, and the help taken. */
export class LiveController<Options = unknown, State = unknown, Move = unknown> extends GameController<
  Options,
  State,
  Move
> {
  readonly role = 'play';
  override readonly race: Race<Options, State, Move> | undefined;
  readonly #game: PlayableGame<Options, State, Move>;
  readonly #services: ControllerServices;
  readonly #match: Match<Options, State, Move>;
  readonly #seats: Seats<Options, State, Move>;
  readonly #keeper: GameKeeper;
  readonly #countdown = new Countdown();
  #isPaused: boolean;
  #idleTicks: number;
  #forfeit: Translated<string> | undefined;

  constructor(
    game: PlayableGame<Options, State, Move>,
    services: ControllerServices,
    origin: Origin<Options, State, Move>,
  ) {
    const { match, occasion, isResumed = false, slot, rival } = origin;
    super(occasion.daily, isResumed);
    this.#game = game;
    this.#services = services;
    this.#match = match;
    this.#keeper = new GameKeeper(game, services, origin);
    this.race = rival && new Race(rival, match);
    this.#seats = new Seats(game, match, (seat, move, source) => this.#play(seat, move, source), {
      reportSolverDown: () => this.mark('solver'),
      forfeit: (reason) => this.#winByForfeit(reason),
    });
    this.#seats.give(1, game.opponent?.(match.options, services.solver));
    // A resumed game waits for the player.
    this.#isPaused = isResumed && this.#isHurried;
    if (!isResumed && this.#isRealTime)
      this.#countdown.open(this.#isHurried ? services.store.settings.current.countdown : 0);
    this.#idleTicks = isResumed ? IDLE_TICKS : 0;
    if (!slot) this.#keep();
  }

  get match(): ReadonlyMatch<Options, State, Move> {
    return this.#match;
  }

  /** How the game stands in the records, for as long as it is over. */
  get standing(): Standing | undefined {
    return this.#keeper.standing;
  }

  /** Whether there is enough play in it to ask before throwing it away. */
  get isLong(): boolean {
    const { ending, log, ticks, turnStarts } = this.#match;
    return !ending && log.length > 0 && (ticks >= LONG_TICKS || turnStarts.length > LONG_TURNS);
  }

  override get isPaused(): boolean {
    return this.#isPaused && !this.#match.ending;
  }

  /** A turn-based game's clock starts at the first move. */
  override get isClockRunning(): boolean {
    const { log, ticks } = this.#match;
    return (
      this.#isRunning && (this.#isRealTime || ((log.length > 0 || ticks > 0) && this.#idleTicks < IDLE_TICKS))
    );
  }

  override get count(): number {
    return this.#isRunning ? this.#countdown.number : 0;
  }

  /** A new real-time game takes no move until it is in view and its count is over. */
  override get isOpening(): boolean {
    return this.#countdown.isOpening && !this.#match.ending;
  }

  /** An opponent gets its full count. */
  override get canSkipCount(): boolean {
    return this.isOpening && !this.#seats.hasPlayers;
  }

  override get isHandedOver(): boolean {
    return this.#seats.hasPlayer(0);
  }

  override get outsiderName(): string | undefined {
    return this.#seats.nameOf(1);
  }

  override get forfeit(): Translated<string> | undefined {
    return this.#forfeit;
  }

  override can(command: Command | 'move' | 'hint'): boolean {
    const { ending, options } = this.#match;
    if (this.#keeper.isClosed) return false;
    const isOver = ending !== undefined;
    const allowsHelp = this.#game.allowsHelp?.(options) ?? true;
    switch (command) {
      case 'move':
        return !isOver && !this.#isPaused && !this.isOpening && !this.#seats.isWaitingForPlayer;
      case 'undo':
      case 'redo':
        return allowsHelp;
      case 'hint':
        return allowsHelp && !isOver;
      case 'handOver':
        return allowsHelp && !isOver && this.#game.standIn !== undefined;
      case 'pause':
        return this.#isRealTime && !this.#isPaused;
      case 'resume':
        return this.#isPaused;
      case 'end':
        return !isOver;
    }
  }

  override run(command: Command): boolean {
    if (!this.can(command)) return false;
    if (command === 'undo' || command === 'redo') return this.#travel(command);
    if (command === 'handOver') this.#handOver();
    else if (command === 'end') this.#end();
    else this.#setPaused(command === 'pause');
    return true;
  }

  override submit(move: Move): Result<State> {
    const seat = this.#seats.ownerOf(move);
    if (seat !== 0 && this.#seats.hasPlayer(seat) && !this.#match.ending)
      return fail({ code: 'notYourTurn' });
    if (this.isOpening) return fail({ code: 'notInPlay' });
    // A player who is ready to resume need not wait for the count, nor for the computer to hand back.
    if (!this.#isPaused) {
      this.#countdown.skip();
      this.#takeSeatBack();
    }
    return this.#play(seat, move);
  }

  override takeHelp(assist: Assist): boolean {
    if (!this.can('hint')) return false;
    this.#returnToPlay();
    this.mark(assist);
    return true;
  }

  override attend(isAttended: boolean): void {
    if (!isAttended && this.#isHurried) this.run('pause');
    else if (isAttended && this.#countdown.number === 0) this.#countdown.skip();
    super.attend(isAttended);
  }

  /** Keeps the game from setting a record. */
  mark(assist: Assist): void {
    if (this.#match.assists.includes(assist)) return;
    this.#match.markAssist(assist);
    this.announce('help');
    this.#keep();
  }

  override skipCount(): void {
    if (!this.canSkipCount) return;
    this.#countdown.skip();
    this.announce('flow');
  }

  /** Any sign of the person, a move or not, sets a turn-based game's clock going again. */
  notePresence(): void {
    this.#idleTicks = 0;
  }

  tick(ticks: number): void {
    if (!this.#isRealTime) {
      if (this.isClockRunning) this.#advance(Math.min(ticks, IDLE_TICKS - this.#idleTicks));
      return;
    }
    // One at a time, so that held keys and players act at their own ticks.
    for (let tick = 0; tick < ticks && this.#isRunning; tick++) {
      if (this.count === 0) this.#advance(1);
      else if (this.#countdown.tick()) this.announce('flow');
    }
  }

  ticksUntilDue(): number {
    if (!this.#isRealTime || !this.#isRunning) return Number.POSITIVE_INFINITY;
    if (this.count > 0 || this.#seats.hasPlayers) return 1;
    return this.#game.ticksUntilDue?.(this.#match.state) ?? 1;
  }

  /** Leaves the game among the saves, to be resumed another time. Returns whether there was play to keep. */
  shelve(): boolean {
    this.attend(false);
    return this.#keeper.shelve();
  }

  /** Stops the game for good, and removes its save. */
  discard(): void {
    this.attend(false);
    this.#keeper.discard();
  }

  protected override tell(change: Change<State, Move>): void {
    super.tell(change);
    this.#seats.tell(change, this.#isRunning && !this.isOpening);
  }

  get #isRealTime(): boolean {
    return this.#match.rules.tick !== undefined;
  }

  get #isHurried(): boolean {
    return this.#isRealTime && !this.#game.waitsForPlayer?.(this.#match.options);
  }

  get #isRunning(): boolean {
    return this.isAttended && !this.#isPaused && !this.#match.ending;
  }

  #play(seat: SeatNumber, move: Move, by?: MoveSource): Result<State> {
    if (this.#match.ending) return fail({ code: 'gameOver' });
    if (this.#isPaused || this.#keeper.isClosed) return fail({ code: 'notInPlay' });
    if (seat !== this.#seats.ownerOf(move)) return fail({ code: 'notYourTurn' });
    const before = this.#match.state;
    const played = this.#match.play(move);
    if (this.#match.state === before) return played;
    this.#idleTicks = 0;
    this.announce('move', { before, played: [move], by });
    this.#keep();
    return played;
  }

  #advance(ticks: number): void {
    const { state: before, ticks: fromTick } = this.#match;
    this.#idleTicks += ticks;
    this.#match.advance(ticks);
    this.announce('tick', { before, fromTick });
    this.#keep();
  }

  /** A person's turn goes together with the computer's answer to it. */
  #travel(way: 'undo' | 'redo'): boolean {
    const match = this.#match;
    this.#returnToPlay();
    const [before, oldLog] = [match.state, [...match.log]];
    const isOnlyPlayers = way === 'undo' && this.#seats.hasPlayers && !this.#seats.hasPersonMoved;
    if (isOnlyPlayers || !match[way]()) return false;
    while (this.#seats.isWaitingForPlayer && match[way]());
    this.#idleTicks = 0;
    this.#keeper.reopen();
    this.announceJump(way, before, oldLog);
    this.#keep();
    return true;
  }

  #handOver(): void {
    if (this.isHandedOver) this.#returnToPlay();
    else {
      this.takeHelp('takeover');
      this.#seats.give(0, this.#game.standIn?.(this.#services.solver));
      this.announce('flow');
    }
  }

  #takeSeatBack(): void {
    if (!this.isHandedOver) return;
    this.#seats.give(0, undefined);
    this.announce('flow');
  }

  /** Whoever asks for help means to play on. */
  #returnToPlay(): void {
    this.#takeSeatBack();
    this.run('resume');
    this.skipCount();
  }

  #setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused;
    if (this.#isHurried) this.#countdown.resume();
    this.announce('flow');
  }

  #end(): void {
    this.#match.end();
    this.#keep();
  }

  #winByForfeit(reason: Translated<string>): void {
    this.#forfeit = reason;
    this.#match.end('won');
    this.#keep();
  }

  #keep(): void {
    if (this.#keeper.keep()) this.announce('finish');
  }
}

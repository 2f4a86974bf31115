import { type Clock, TickTimer } from '../controller/tick-timer.js';
import { fail, ok, type Result } from '../engine/result.js';
import type { FriendController } from '../friend/friend-controller.js';
import { Meeting, type MeetingFault, type Part } from '../friend/meeting.js';
import type { FriendMessage } from '../friend/messages.js';
import { MAX_LEAD_TICKS } from '../friend/side-by-side.js';
import { explain } from '../i18n/problems.js';
import type { Link } from '../link/link.js';
import { FriendNews } from './friend-news.js';
import { FRIEND_TEXT } from './friend-text.js';
import type { SpokenGame, Table, TableCommand, TableServices } from './table.js';
import { PLAIN_TEXT, refusalLine } from './text.js';

export interface FriendTableServices extends TableServices {
  readonly clock: Clock;
}

/**
 * Games against a friend, which go on between lines. A script is not read until it is its turn.
 * A person is always read, so that they can quit: it is their early moves that wait.
 */
export class FriendTable implements Table {
  readonly #games: readonly SpokenGame[];
  readonly #services: TableServices;
  readonly #text: (typeof FRIEND_TEXT)['en'];
  readonly #meeting: Meeting;
  readonly #timer: TickTimer;
  /** Nothing is told before `open`. */
  #news: FriendNews | undefined;
  #earlyMoves: string[] = [];
  #isDelivering = false;
  #wake: (() => void) | undefined;

  constructor(
    link: Link<FriendMessage>,
    part: Part,
    games: readonly SpokenGame[],
    services: FriendTableServices,
  ) {
    this.#games = games;
    this.#services = services;
    this.#text = FRIEND_TEXT[services.language];
    this.#timer = new TickTimer(services.clock, () => this.#deliver());
    this.#meeting = new Meeting(link, part, services, {
      deliver: (change) => this.#deliver(change),
      onGame: (controller) => this.#news?.follow(controller),
      onChange: () => {},
      refusalOf: ({ game }) => (game.rules.tick ? 'needsScreen' : undefined),
      mark: 'plain',
    });
  }

  get spoken(): SpokenGame {
    return this.#games.find(({ game }) => game === this.#meeting.offer?.game) as SpokenGame;
  }

  get help(): readonly string[] {
    return this.#text.help;
  }

  /** Comes first, with what a guest has `heard` of the offer. Gives the reason if it cannot be played. */
  meet(name: string, heard?: readonly FriendMessage[]): MeetingFault | undefined {
    this.#meeting.open(name, heard);
    return this.#meeting.fault;
  }

  async open(): Promise<void> {
    this.#news = new FriendNews(this.#meeting, this.spoken, this.#services);
    this.#deliver();
    this.#deliver(() => this.#meeting.ready());
  }

  async play(written: string): Promise<Result<unknown>> {
    const move = this.spoken.game.rules.parseMove(written);
    if (!move.ok) return move;
    await this.#until(() => this.#mayReadOn && !this.#hasMovedThisTick);
    const game = this.#game;
    if (!game && !this.#isGameComing) return fail({ code: 'gameOver' });
    if (game?.holdUp === 'result') return fail({ code: 'notInPlay' });
    if (!game?.can('move') || this.#earlyMoves.length > 0) {
      this.#earlyMoves.push(written);
      this.#services.voice.say(this.#text.early(written));
      return ok(undefined);
    }
    const played = this.#submit(game, written);
    await this.#until(() => this.#mayReadOn);
    return played;
  }

  async obey(command: TableCommand): Promise<void> {
    if (command === 'board') this.#news?.tellBoard();
    else if (command === 'new') await this.#askForRematch();
    else if (command === 'resign') this.#deliver(() => this.#resign());
    else if (command === 'undo' && this.#earlyMoves.length > 0)
      this.#services.voice.say(
        PLAIN_TEXT[this.#services.language].undo(this.#earlyMoves.splice(0).join(' ')),
      );
    else this.#services.voice.say(this.#text.noHelp);
    await this.#until(() => this.#mayReadOn);
  }

  async switchTo(): Promise<Table> {
    this.#services.voice.say(this.#text.oneGame);
    return this;
  }

  async tellStatus(again = false): Promise<void> {
    await this.#until(() => this.#mayReadOn);
    this.#news?.tellStatus(again);
  }

  async close(): Promise<void> {
    try {
      await this.#until(() => this.#mayLeave);
    } finally {
      await this.leave();
    }
  }

  /** At once. The promise is for the goodbye. */
  leave(): Promise<void> {
    const goodbye = this.#meeting.leave();
    this.#deliver();
    return goodbye;
  }

  /** The game under way. */
  get #game(): FriendController | undefined {
    const { controller } = this.#meeting;
    return controller?.match.ending ? undefined : controller;
  }

  get #isGameComing(): boolean {
    return this.#meeting.isReady && !this.#meeting.isOver;
  }

  get #isRace(): boolean {
    return this.#meeting.offer?.game.friendly?.lanes !== undefined;
  }

  get #mayReadOn(): boolean {
    return this.#services.isTyped || (this.#game?.can('move') ?? !this.#isGameComing);
  }

  /** In a race. */
  get #ticksSinceMove(): number {
    const match = this.#game?.match;
    if (!match || !this.#isRace) return Number.POSITIVE_INFINITY;
    return match.ticks - (match.log.at(-1)?.tick ?? 0);
  }

  /** A race takes one move a tick, so that no script's moves overflow a message. */
  get #hasMovedThisTick(): boolean {
    return this.#ticksSinceMove === 0 && this.#game?.can('move') === true;
  }

  get #mayLeave(): boolean {
    if (this.#game?.holdUp === 'result') return false;
    if (this.#services.isTyped) return true;
    // A clock gets this far past a move only once the move is sent, and the friend's clock has passed it too.
    return this.#meeting.link.status !== 'broken' && this.#ticksSinceMove > MAX_LEAD_TICKS;
  }

  #submit(game: FriendController, written: string): Result<unknown> {
    const move = game.match.rules.parseMove(written);
    // Moves that took no time pass for those of `--moves`.
    if (!this.#isRace) game.tick(1);
    return move.ok ? game.submit(move.value) : move;
  }

  #playEarlyMoves(): void {
    const { voice, language } = this.#services;
    while (this.#earlyMoves.length > 0 && this.#game?.can('move') && !this.#hasMovedThisTick) {
      const written = this.#earlyMoves.shift() as string;
      const played = this.#submit(this.#game, written);
      if (!played.ok) {
        voice.say(refusalLine(written, explain(played.problem, this.#services), language));
        if (this.#earlyMoves.splice(0).length > 0) voice.say(this.#text.earlyDropped);
      }
      if (this.#earlyMoves.length === 0) this.#news?.tellStatus(!played.ok);
    }
    if (!this.#game && !this.#isGameComing) this.#earlyMoves = [];
  }

  async #askForRematch(): Promise<void> {
    const { voice, isTyped } = this.#services;
    // A script cannot know when the other will finish a race.
    if (!isTyped && this.#isRace) {
      this.#deliver(() => this.#game?.rest());
      await this.#until(() => !this.#game);
    }
    if (this.#game) voice.say(this.#text.finishFirst);
    else if (this.#meeting.isReady || this.#meeting.isOver) this.#news?.tellStatus(true);
    else this.#deliver(() => this.#meeting.ready());
  }

  #resign(): void {
    this.#earlyMoves = [];
    if (!this.#game?.run('end')) this.#services.voice.say(this.#text.nothingToResign);
  }

  async #until(isMet: () => boolean): Promise<void> {
    for (this.#deliver(); !isMet(); ) {
      const changed = new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
      await this.#services.voice.flush();
      await changed;
    }
  }

  /** Lets the due ticks pass, makes a change, and tells whatever came of both. */
  #deliver(change?: () => void): void {
    if (this.#isDelivering) {
      change?.();
      return;
    }
    this.#isDelivering = true;
    const ticks = this.#timer.take();
    if (ticks !== 'stalled') this.#game?.tick(ticks);
    change?.();
    this.#news?.tell();
    this.#playEarlyMoves();
    this.#news?.tell();
    this.#isDelivering = false;
    this.#timer.wakeIn(
      this.#hasMovedThisTick ? 1 : (this.#game?.ticksUntilDue() ?? Number.POSITIVE_INFINITY),
    );
    // The conversation meets the same failure at its own next flush.
    this.#services.voice.flush().catch(() => this.#meeting.leave());
    this.#wake?.();
  }
}

import { Countdown } from '../controller/countdown.js';
import { startingNow } from '../controller/current-game.js';
import { type Command, GameController } from '../controller/game-controller.js';
import { GameKeeper } from '../controller/game-keeper.js';
import type { Standing } from '../controller/match-files.js';
import type { ControllerServices, PlayableGame } from '../controller/playable-game.js';
import type { Match, ReadonlyMatch } from '../engine/match.js';
import { fail, type Result } from '../engine/result.js';
import type { Exchange, ExchangeParts } from './exchange.js';
import type { GameMessage, Refusal } from './messages.js';
import { SideBySide } from './side-by-side.js';
import { Turns } from './turns.js';

/** The same on both sides, whatever their settings, so that go is shared. */
const OPENING_MS = 3000;

/** Why a game stands still: the `link` is broken, the `friend` has fallen behind, or the `result` is on its way. */
export type HoldUp = 'link' | 'friend' | 'result';

/**
 * One game against a friend. It has no pause and no help, and `end` resigns.
 * It goes on while nobody attends it, so whoever holds it must let its ticks pass even then.
 */
export class FriendController extends GameController {
  readonly role = 'play';
  readonly #agreed: Match;
  readonly #exchange: Exchange;
  readonly #keeper: GameKeeper;
  /** Only where the clock matters. */
  readonly #countdown: Countdown | undefined;
  #isLinked = true;
  #toldHoldUp: HoldUp | undefined;

  constructor(game: PlayableGame, services: ControllerServices, agreed: Match, send: ExchangeParts['send']) {
    super();
    const parts: ExchangeParts = { game, agreed, send, announce: (...change) => this.announce(...change) };
    const lanes = game.friendly?.lanes;
    this.#agreed = agreed;
    this.#exchange = lanes ? new SideBySide(parts, lanes) : new Turns(parts);
    this.#countdown = lanes && new Countdown();
    this.#countdown?.open(OPENING_MS);
    this.#keeper = new GameKeeper(game, services, { match: agreed, occasion: startingNow() });
  }

  /** Another match once the game is over, so do not keep it. */
  get match(): ReadonlyMatch {
    return this.#isOver ? this.#agreed : this.#exchange.shown;
  }

  /** How the game stands in the records, once it is over. */
  get standing(): Standing | undefined {
    return this.#keeper.standing;
  }

  get holdUp(): HoldUp | undefined {
    if (this.#isOver) return undefined;
    if (!this.#isLinked) return 'link';
    if (this.#exchange.isDone) return 'result';
    return this.#exchange.isAhead ? 'friend' : undefined;
  }

  override get isClockRunning(): boolean {
    return !this.#isOver && !this.holdUp;
  }

  override get count(): number {
    return this.isClockRunning ? (this.#countdown?.number ?? 0) : 0;
  }

  override get isOpening(): boolean {
    return !this.#isOver && this.#countdown?.isOpening === true;
  }

  override can(command: Command | 'move' | 'hint'): boolean {
    if (command === 'move') return this.isClockRunning && this.count === 0 && this.#exchange.isPlayersTurn;
    return command === 'end' && !this.#isOver && !this.#exchange.isDone;
  }

  override run(command: Command): boolean {
    if (!this.can(command)) return false;
    this.#exchange.resign();
    this.#settle();
    return true;
  }

  override submit(move: unknown): Result<unknown> {
    if (this.#isOver) return fail({ code: 'gameOver' });
    if (!this.can('move')) return fail({ code: this.#exchange.isPlayersTurn ? 'notInPlay' : 'notYourTurn' });
    const played = this.#exchange.play(move);
    this.#settle();
    return played;
  }

  tick(ticks: number): void {
    for (let left = ticks; left > 0 && this.isClockRunning; ) {
      if (this.count === 0) left -= this.#exchange.pass(left);
      else {
        left--;
        if (this.#countdown?.tick()) this.announce('flow');
      }
    }
    if (this.#countdown) this.#settle();
  }

  ticksUntilDue(): number {
    if (!this.isClockRunning) return Number.POSITIVE_INFINITY;
    return this.count > 0 ? 1 : this.#exchange.ticksUntilDue();
  }

  /** For a player who will not move again. Once both have said so, the game is drawn. */
  rest(): void {
    if (this.can('end')) this.#exchange.rest?.();
  }

  /** What comes after the end was sent before the friend knew of it. */
  hear(message: GameMessage): Refusal | undefined {
    if (this.#isOver) return undefined;
    const refusal = this.#exchange.hear(message);
    this.#settle();
    return refusal;
  }

  setLinked(isLinked: boolean): void {
    if (isLinked === this.#isLinked) return;
    this.#isLinked = isLinked;
    if (isLinked && !this.isOpening) this.#countdown?.resume();
    this.#settle();
  }

  /** For a link that has closed. The game is kept as far as it was agreed, and nobody wins. */
  abandon(): void {
    this.#agreed.end();
    this.#settle();
  }

  get #isOver(): boolean {
    return this.#agreed.ending !== undefined;
  }

  #settle(): void {
    const { holdUp } = this;
    const isNews = holdUp !== this.#toldHoldUp;
    this.#toldHoldUp = holdUp;
    if (this.#keeper.keep()) this.announce('finish');
    else if (isNews) this.announce('flow');
  }
}

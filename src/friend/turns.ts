import { MAX_TICKS } from '../engine/limits.js';
import type { ReadonlyMatch } from '../engine/match.js';
import { ok, type Result } from '../engine/result.js';
import { TICKS_PER_SECOND } from '../engine/rules.js';
import type { Exchange, ExchangeParts } from './exchange.js';
import type { GameMessage, MovesMessage, Refusal } from './messages.js';

/** How far a move's tick may be ahead of the time counted here, which misses stalls and the start of each cut. */
const MAX_DRIFT_TICKS = 10 * 60 * TICKS_PER_SECOND;
/** A match stops at its limit of time, which would end it on one side only. So the clock stops just short. */
const LAST_TICK = MAX_TICKS - 1;

/** Two friends who take turns on one board. Whoever moves says at which tick, so that the logs match. */
export class Turns implements Exchange {
  readonly isAhead = false;
  readonly #parts: ExchangeParts;
  /** The match's own time passes only with a move. */
  #thinkingTicks = 0;
  #countedTicks = 0;
  #hasResigned = false;

  constructor(parts: ExchangeParts) {
    this.#parts = parts;
  }

  get shown(): ReadonlyMatch {
    return this.#parts.agreed;
  }

  get isDone(): boolean {
    return this.#hasResigned;
  }

  get isPlayersTurn(): boolean {
    const { game, agreed } = this.#parts;
    return game.seatToMove?.(agreed.state) === 0;
  }

  play(move: unknown): Result<unknown> {
    const { agreed, send, announce } = this.#parts;
    const before = agreed.state;
    const played = this.#playAt(Math.min(agreed.ticks + this.#thinkingTicks, LAST_TICK), move);
    if (agreed.state === before) return played;
    send({ type: 'moves', tick: agreed.ticks, moves: [[agreed.ticks, agreed.rules.formatMove(move)]] });
    announce('move', { before, played: [move] });
    return played;
  }

  pass(ticks: number): number {
    this.#thinkingTicks += ticks;
    this.#countedTicks += ticks;
    return ticks;
  }

  ticksUntilDue(): number {
    return Number.POSITIVE_INFINITY;
  }

  /** The friend's move may be on its way, and still counts. So the game ends when they accept. */
  resign(): void {
    this.#hasResigned = true;
    this.#parts.send({ type: 'resign' });
  }

  hear(message: GameMessage): Refusal | undefined {
    const { agreed, send } = this.#parts;
    if (message.type === 'moves') return this.#hearMoves(message);
    if (message.type === 'rest') return 'outOfPlace';
    if (this.#hasResigned) agreed.end(message.type === 'resign' ? 'draw' : 'lost');
    else if (message.type === 'accept') return 'outOfPlace';
    else {
      send({ type: 'accept' });
      agreed.end('won');
    }
    return undefined;
  }

  #hearMoves({ moves }: MovesMessage): Refusal | undefined {
    const { agreed, announce } = this.#parts;
    for (const [tick, word] of moves) {
      if (agreed.ending) return undefined;
      if (this.isPlayersTurn) return 'outOfTurn';
      if (tick < agreed.ticks || tick > Math.min(this.#countedTicks + MAX_DRIFT_TICKS, LAST_TICK))
        return 'badClock';
      const before = agreed.state;
      const move = agreed.rules.parseMove(word);
      if (move.ok) this.#playAt(tick, move.value);
      if (!move.ok || agreed.state === before) return 'illegalMove';
      announce('move', { before, played: [move.value], by: 'player' });
    }
    return undefined;
  }

  /** A move that the rules refuse takes no time. */
  #playAt(tick: number, move: unknown): Result<unknown> {
    const { agreed } = this.#parts;
    const tried = agreed.rules.play(agreed.state, move);
    if (!tried.ok) return tried;
    if (tried.value === agreed.state) return ok(agreed.state);
    agreed.advance(tick - agreed.ticks);
    this.#thinkingTicks = 0;
    return agreed.play(move);
  }
}

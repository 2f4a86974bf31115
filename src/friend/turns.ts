import type { ReadonlyMatch } from '../engine/match.js';
import { ok, type Result } from '../engine/result.js';
import type { Exchange, ExchangeParts } from './exchange.js';
import type { GameMessage, MovesMessage, Refusal } from './messages.js';

/** Two friends who take turns on one board. Whoever moves says at which tick, so that the logs match. */
export class Turns implements Exchange {
  readonly isAhead = false;
  readonly #parts: ExchangeParts;
  /** The match's own time passes only with a move. */
  #thinkingTicks = 0;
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
    const played = this.#playAt(agreed.ticks + this.#thinkingTicks, move);
    if (agreed.state === before) return played;
    send({ type: 'moves', tick: agreed.ticks, moves: [[agreed.ticks, agreed.rules.formatMove(move)]] });
    announce('move', { before, played: [move] });
    return played;
  }

  pass(ticks: number): number {
    this.#thinkingTicks += ticks;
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
      if (tick < agreed.ticks) return 'badClock';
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

import type { Lanes } from '../controller/playable-game.js';
import { Match, type ReadonlyMatch } from '../engine/match.js';
import type { Result } from '../engine/result.js';
import type { TimedMove } from '../engine/timeline.js';

/** Far more than hands can do. The moves between two reports still fit in one line of the link. */
const MAX_MOVES_A_TICK = 300;

/** One friend's board, played by itself on that friend's clock. */
export class Lane {
  /** What it has sent, in order. An attack's number is its place here. */
  readonly attacks: TimedMove<unknown>[] = [];
  readonly #lanes: Lanes;
  readonly #match: Match;
  #attacksTaken = 0;

  constructor({ rules, options, seed }: ReadonlyMatch, lanes: Lanes) {
    this.#lanes = lanes;
    const start = (): unknown => lanes.alone(rules.start(options, seed));
    this.#match = new Match({ ...rules, start }, options, seed);
  }

  get match(): ReadonlyMatch {
    return this.#match;
  }

  get isClosed(): boolean {
    return this.#match.ending !== undefined;
  }

  /** Infinity while it is open. */
  get closedAt(): number {
    return this.isClosed ? this.#match.ticks : Number.POSITIVE_INFINITY;
  }

  /** Its log has every move from before this tick. */
  get knownUntil(): number {
    return this.isClosed ? Number.POSITIVE_INFINITY : this.#match.ticks;
  }

  /** Whether it takes nothing but attacks until its next tick. */
  get isFull(): boolean {
    return this.#match.log.at(-MAX_MOVES_A_TICK)?.tick === this.#match.ticks;
  }

  /** The first of `sender`'s attacks that this lane has not logged. */
  nextAttackFrom(sender: Lane): TimedMove<unknown> | undefined {
    return sender.attacks[this.#attacksTaken];
  }

  isAttack(move: unknown): boolean {
    return this.#lanes.attacks?.includes(move) ?? false;
  }

  play(move: unknown): Result<unknown> {
    const before = this.#match.state;
    const played = this.#match.play(move);
    if (this.isAttack(move)) this.#attacksTaken++;
    this.#noteAttack(before);
    return played;
  }

  tick(): void {
    const before = this.#match.state;
    this.#match.advance(1);
    this.#noteAttack(before);
  }

  resign(): void {
    this.#match.end('lost');
  }

  #noteAttack(before: unknown): void {
    const move = this.#lanes.attacks?.between(before, this.#match.state);
    if (move !== undefined) this.attacks.push({ tick: this.#match.ticks, move });
  }
}

/** Plays two lanes into the match that both friends keep, as far as both are known. */
export class LaneMerger {
  readonly #agreed: Match;
  readonly #own: Lane;
  readonly #friends: Lane;
  /** The host's first, which is the order of moves within a tick. */
  readonly #cursors: { readonly lane: Lane; merged: number }[];

  constructor(agreed: Match, own: Lane, friends: Lane) {
    this.#agreed = agreed;
    this.#own = own;
    this.#friends = friends;
    const lanes = agreed.friend?.seat === 'host' ? [own, friends] : [friends, own];
    this.#cursors = lanes.map((lane) => ({ lane, merged: 0 }));
  }

  /** The game ends in the tick in which the first lane closed, once the other is known to its end. */
  merge(): void {
    const [agreed, own, friends] = [this.#agreed, this.#own, this.#friends];
    const end = Math.min(own.closedAt, friends.closedAt);
    const last = Math.min(own.knownUntil - 1, friends.knownUntil - 1, end);
    const moves = this.#cursors.flatMap((cursor) => {
      const due = cursor.lane.match.log.slice(cursor.merged).filter(({ tick }) => tick <= last);
      cursor.merged += due.length;
      return due.map(({ tick, move }) => ({
        tick,
        move: cursor.lane === own ? move : agreed.rules.mirrorMove?.(move),
      }));
    });
    for (const { tick, move } of moves.sort((a, b) => a.tick - b.tick)) {
      agreed.advance(tick - agreed.ticks);
      agreed.play(move);
    }
    agreed.advance(last - agreed.ticks);
    if (last < end) return;
    // This changes nothing in a game that the rules have ended.
    const gaveUp = (lane: Lane): boolean => lane.match.isResigned && lane.closedAt === end;
    if (gaveUp(own)) agreed.end(gaveUp(friends) ? 'draw' : 'lost');
    else agreed.end(gaveUp(friends) ? 'won' : undefined);
  }
}

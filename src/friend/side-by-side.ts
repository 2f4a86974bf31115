import type { Lanes } from '../controller/playable-game.js';
import type { ReadonlyMatch } from '../engine/match.js';
import { fail, ok, type Result } from '../engine/result.js';
import { TICKS_PER_SECOND } from '../engine/rules.js';
import type { Exchange, ExchangeParts } from './exchange.js';
import { Lane, LaneMerger } from './lane.js';
import type { GameMessage, MovesMessage, Refusal } from './messages.js';

const REPORT_TICKS = TICKS_PER_SECOND / 10;
/** How far a clock may run past the last tick heard from the other. */
export const MAX_LEAD_TICKS = TICKS_PER_SECOND;
/** How long after it was sent an attack may be logged. */
const MAX_ATTACK_TICKS = 3 * TICKS_PER_SECOND;

/**
 * Two friends who play at once. Each owns a lane and its clock, so a key never waits and nothing is rolled back.
 * The friend's lane is played from its log, and its attacks are what that play gives.
 */
export class SideBySide implements Exchange {
  readonly shown: ReadonlyMatch;
  readonly isPlayersTurn = true;
  readonly #parts: ExchangeParts;
  readonly #lanes: Lanes;
  readonly #own: Lane;
  readonly #friends: Lane;
  readonly #merger: LaneMerger;
  #state: unknown;
  #reported = { moves: 0, tick: 0, attacks: 0 };
  /** The tick at which each said that it had no more moves. */
  readonly #restsFrom = { own: Number.POSITIVE_INFINITY, friends: Number.POSITIVE_INFINITY };

  constructor(parts: ExchangeParts, lanes: Lanes) {
    const { agreed } = parts;
    this.#parts = parts;
    this.#lanes = lanes;
    this.#own = new Lane(agreed, lanes);
    this.#friends = new Lane(agreed, lanes);
    this.#merger = new LaneMerger(agreed, this.#own, this.#friends);
    this.#state = agreed.state;
    this.shown = matchInView(agreed, this.#own.match, () => this.#state);
  }

  get isDone(): boolean {
    return this.#own.isClosed;
  }

  get isAhead(): boolean {
    return this.#own.match.ticks >= this.#friends.match.ticks + MAX_LEAD_TICKS;
  }

  play(move: unknown): Result<unknown> {
    if (this.#own.isAttack(move)) return fail({ code: 'notYourTurn' });
    if (this.#own.isFull) return fail({ code: 'notInPlay' });
    const before = this.#own.match.state;
    const played = this.#own.play(move);
    if (!played.ok) return played;
    if (played.value !== before) this.#show('move', { played: [move] });
    this.#reportIfDue();
    return ok(this.#state);
  }

  /** One at a time, so that held keys and attacks act at their own ticks. */
  pass(): number {
    const fromTick = this.#own.match.ticks;
    this.#own.tick();
    this.#show('tick', { fromTick });
    this.#takeAttacks();
    this.#reportIfDue();
    if (this.#isTimeToDraw) this.resign();
    return 1;
  }

  ticksUntilDue(): number {
    const { match } = this.#own;
    const untilReport = this.#reported.tick + REPORT_TICKS - match.ticks;
    const untilAttack =
      (this.#own.nextAttackFrom(this.#friends)?.tick ?? Number.POSITIVE_INFINITY) - match.ticks;
    const untilOwn = match.rules.tick ? (this.#parts.game.ticksUntilDue?.(match.state) ?? 1) : untilReport;
    return Math.min(untilReport, untilAttack, untilOwn);
  }

  resign(): void {
    this.#report();
    this.#own.resign();
    this.#parts.send({ type: 'resign' });
    this.#merger.merge();
  }

  rest(): void {
    this.#report();
    this.#restsFrom.own = this.#own.match.ticks;
    this.#parts.send({ type: 'rest' });
  }

  hear(message: GameMessage): Refusal | undefined {
    if (message.type === 'accept' || this.#friends.isClosed) return 'outOfPlace';
    if (message.type === 'resign') this.#friends.resign();
    if (message.type === 'rest') this.#restsFrom.friends = this.#friends.match.ticks;
    const refusal = message.type === 'moves' ? this.#follow(message) : undefined;
    if (refusal) return refusal;
    this.#takeAttacks();
    this.#reportIfDue();
    this.#merger.merge();
    return undefined;
  }

  /** Two who rest resign at one tick: the first that neither clock can reach before it has heard of both. */
  get #isTimeToDraw(): boolean {
    const { own, friends } = this.#restsFrom;
    return !this.isDone && this.#own.match.ticks > Math.max(own, friends) + MAX_LEAD_TICKS;
  }

  #follow({ tick, moves }: MovesMessage): Refusal | undefined {
    if (tick > this.#reported.tick + MAX_LEAD_TICKS) return 'badClock';
    for (const [at, word] of moves) {
      const refusal = at > tick ? 'badClock' : (this.#followTo(at) ?? this.#followMove(word));
      if (refusal) return refusal;
    }
    return this.#followTo(tick);
  }

  #followTo(tick: number): Refusal | undefined {
    const friends = this.#friends;
    const before = friends.match.state;
    while (friends.match.ticks < tick && !friends.isClosed) {
      const attack = friends.nextAttackFrom(this.#own);
      if (attack && friends.match.ticks >= attack.tick + MAX_ATTACK_TICKS) return 'missedAttack';
      friends.tick();
    }
    // Not a `tick`, which would be the player's own time.
    if (friends.match.state !== before) this.#show('move', { by: 'player' });
    return friends.match.ticks === tick ? undefined : 'badClock';
  }

  #followMove(word: string): Refusal | undefined {
    const friends = this.#friends;
    const { rules, state: before, ticks } = friends.match;
    const move = rules.parseMove(word);
    if (!move.ok || friends.isClosed) return 'illegalMove';
    if (friends.isAttack(move.value)) {
      const sent = friends.nextAttackFrom(this.#own);
      if (!sent || sent.tick > ticks || rules.formatMove(sent.move) !== word) return 'falseAttack';
    } else if (friends.isFull) return 'illegalMove';
    friends.play(move.value);
    if (friends.match.state === before) return 'illegalMove';
    this.#show('move', { played: [rules.mirrorMove?.(move.value)], by: 'player' });
    return undefined;
  }

  /** An attack is logged when it arrives, or at its sending tick if this clock has not reached that. */
  #takeAttacks(): void {
    const own = this.#own;
    for (;;) {
      const attack = own.nextAttackFrom(this.#friends);
      if (!attack || attack.tick > own.match.ticks || own.isClosed) return;
      own.play(attack.move);
      this.#show('move', { played: [attack.move], by: 'player' });
    }
  }

  /** What the friend waits for goes at once: an attack, this lane's end, and that it has outlasted theirs. */
  #reportIfDue(): void {
    const { match, attacks, isClosed } = this.#own;
    const { tick, moves } = this.#reported;
    const hasNews = match.ticks > tick || match.log.length > moves;
    const isUrgent =
      isClosed || attacks.length > this.#reported.attacks || match.ticks > this.#friends.closedAt;
    if (!hasNews || !(isUrgent || match.ticks >= tick + REPORT_TICKS)) return;
    this.#report();
    this.#merger.merge();
  }

  #report(): void {
    const { match, attacks } = this.#own;
    const moves = match.log
      .slice(this.#reported.moves)
      .map(({ tick, move }): [number, string] => [tick, match.rules.formatMove(move)]);
    this.#reported = { moves: match.log.length, tick: match.ticks, attacks: attacks.length };
    this.#parts.send({ type: 'moves', tick: match.ticks, moves });
  }

  #show(kind: 'move' | 'tick', details: Parameters<ExchangeParts['announce']>[1]): void {
    const before = this.#state;
    this.#state = this.#lanes.together(this.#own.match.state, this.#friends.match.state);
    this.#parts.announce(kind, { before, ...details });
  }
}

/** Both boards, on the player's own clock and with only the player's own moves. */
function matchInView(agreed: ReadonlyMatch, own: ReadonlyMatch, stateNow: () => unknown): ReadonlyMatch {
  const { rules, options, seed, friend } = agreed;
  return {
    rules,
    options,
    seed,
    friend,
    undone: [],
    ending: undefined,
    isResigned: false,
    get assists() {
      return agreed.assists;
    },
    get state() {
      return stateNow();
    },
    get ticks() {
      return own.ticks;
    },
    get log() {
      return own.log;
    },
    get turnStarts() {
      return own.turnStarts;
    },
    branch: (moment) => agreed.branch(moment),
  };
}

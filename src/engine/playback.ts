import type { Match, ReadonlyMatch } from './match.js';
import type { Moment } from './timeline.js';

/** A cursor over a played game. `match` stands wherever the cursor is. */
export class Playback {
  readonly whole: ReadonlyMatch;
  #match: Match;

  constructor(whole: ReadonlyMatch) {
    this.whole = whole;
    this.#match = whole.branch({ moves: 0, tick: 0 });
  }

  /** The same match while going forward with `playUntil`, and a new one after a seek. */
  get match(): ReadonlyMatch {
    return this.#match;
  }

  /** How many turns have been played. */
  get turn(): number {
    return this.#match.turnStarts.length - 1;
  }

  /** The last stop: past the last whole turn, if the game went on into another. */
  get lastTurn(): number {
    const { turnStarts, log, ticks, rules } = this.whole;
    const last = turnStarts.at(-1) as Moment;
    const wentOn = last.moves < log.length || (rules.tick !== undefined && last.tick < ticks);
    return turnStarts.length - (wentOn ? 0 : 1);
  }

  get isAtEnd(): boolean {
    const { log, ticks, rules } = this.#match;
    return log.length === this.whole.log.length && (!rules.tick || ticks >= this.whole.ticks);
  }

  momentOfTurn(turn: number): Moment {
    const { turnStarts, log, ticks } = this.whole;
    return turnStarts[Math.max(0, turn)] ?? { moves: log.length, tick: ticks };
  }

  /** The moment at which `tick` ticks have passed and their moves are played. */
  momentOfTick(tick: number): Moment {
    const { log, ticks } = this.whole;
    let moves = this.#match.ticks <= tick ? this.#match.log.length : 0;
    while ((log[moves]?.tick ?? Number.POSITIVE_INFINITY) <= tick) moves++;
    return { moves, tick: Math.max(0, Math.min(tick, ticks)) };
  }

  /** Goes forward move by move, as the game was played. */
  playUntil(moment: Moment): void {
    const match = this.#match;
    for (const { tick, move } of this.whole.log.slice(match.log.length, moment.moves)) {
      match.advance(tick - match.ticks);
      match.play(move);
    }
    match.advance(moment.tick - match.ticks);
  }

  seek(moment: Moment): void {
    this.#match = this.whole.branch(moment);
  }
}

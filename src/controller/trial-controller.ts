import type { Match, ReadonlyMatch } from '../engine/match.js';
import type { Result } from '../engine/result.js';
import { GameController } from './game-controller.js';

/** A real-time game for trying the controls on. It is never saved, and another is dealt as soon as it ends. */
export class TrialController<Options, State, Move> extends GameController<Options, State, Move> {
  readonly role = 'play';
  readonly #deal: () => Match<Options, State, Move>;
  #match: Match<Options, State, Move>;

  constructor(deal: () => Match<Options, State, Move>) {
    super();
    this.#deal = deal;
    this.#match = deal();
  }

  get match(): ReadonlyMatch<Options, State, Move> {
    return this.#match;
  }

  override get isClockRunning(): boolean {
    return this.isAttended;
  }

  override submit(move: Move): Result<State> {
    const before = this.#match.state;
    const played = this.#match.play(move);
    this.#goOn('move', before);
    return played;
  }

  tick(ticks: number): void {
    for (let tick = 0; tick < ticks && this.isAttended; tick++) {
      const before = this.#match.state;
      this.#match.advance(1);
      this.#goOn('tick', before);
    }
  }

  ticksUntilDue(): number {
    return this.isAttended ? 1 : Number.POSITIVE_INFINITY;
  }

  #goOn(kind: 'move' | 'tick', before: State): void {
    if (this.#match.ending) this.#match = this.#deal();
    this.announce(kind, { before });
  }
}

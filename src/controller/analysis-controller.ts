import type { Match, ReadonlyMatch } from '../engine/match.js';
import { clamp } from '../engine/numbers.js';
import { type Result, unwrap } from '../engine/result.js';
import type { Command } from './game-controller.js';
import { GameController } from './game-controller.js';

const START = { moves: 0, tick: 0 };

/** A game of turns to step through, in which other moves can be tried for either side. It stores nothing. */
export class AnalysisController extends GameController {
  readonly role = 'analysis';
  readonly #game: ReadonlyMatch;
  #own: readonly unknown[];
  #line: readonly unknown[];
  #match: Match;
  #leftAt: number | undefined;

  constructor(game: ReadonlyMatch, played = game.log.length) {
    super();
    this.#game = game;
    this.#own = game.log.map(({ move }) => move);
    this.#line = this.#own;
    this.#match = this.#matchAfter(played);
  }

  get match(): ReadonlyMatch {
    return this.#match;
  }

  /** The game's own moves, and from `leftAt` those being tried instead. */
  get line(): readonly unknown[] {
    return this.#line;
  }

  /** How many moves of the line are on the board. */
  get played(): number {
    return this.#match.log.length;
  }

  /** How many moves the line shares with the game, if it has left it. */
  get leftAt(): number | undefined {
    return this.#leftAt;
  }

  override can(command: Command | 'move' | 'hint'): boolean {
    return command === 'move' && !this.#match.ending;
  }

  override submit(move: unknown): Result<unknown> {
    const { played } = this;
    const before = this.#match.state;
    const result = this.#match.play(move);
    if (!result.ok) return result;
    if (move !== this.#line[played]) this.#turnOff(played, move);
    this.announce('move', { before, played: [move] });
    return result;
  }

  goTo(played: number): void {
    const { state, log } = this.#match;
    this.#match = this.#matchAfter(clamp(played, 0, this.#line.length));
    this.announceJump('seek', state, log);
  }

  /** Drops the moves that were tried, and stands where they began. */
  comeBack(): void {
    const leftAt = this.#leftAt ?? this.played;
    this.#line = this.#own;
    this.#leftAt = undefined;
    this.goTo(Math.min(leftAt, this.played));
  }

  tick(): void {}

  ticksUntilDue(): number {
    return Number.POSITIVE_INFINITY;
  }

  #turnOff(played: number, move: unknown): void {
    const line = [...this.#line.slice(0, played), move];
    // On a board that began empty, the moves entered are the game.
    if (this.#game.log.length === 0 && this.#leftAt === undefined && played === this.#own.length)
      this.#own = line;
    const differing = line.findIndex((each, index) => each !== this.#own[index]);
    this.#leftAt = differing < 0 ? undefined : differing;
    this.#line = differing < 0 ? this.#own : line;
  }

  #matchAfter(played: number): Match {
    const match = this.#game.branch(START);
    for (const move of this.#line.slice(0, played)) unwrap(match.play(move));
    return match;
  }
}

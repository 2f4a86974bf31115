import { Match, type ReadonlyMatch } from '../engine/match.js';
import { clamp } from '../engine/numbers.js';
import { Playback } from '../engine/playback.js';
import type { Rules } from '../engine/rules.js';
import type { Moment } from '../engine/timeline.js';
import type { Role } from './game-controller.js';
import { GameController } from './game-controller.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** A turn-based game is shown at an even pace: nobody wants to watch the thinking. */
const TICKS_PER_TURN = 45;

/** A played game, to watch, step through and seek in. It takes no moves. */
export class ReplayController extends GameController {
  readonly role: Extract<Role, 'preview' | 'watch' | 'review'>;
  readonly #playback: Playback;
  #isPlaying: boolean;
  #speed = 1;
  /** Game time that is due but not yet played. */
  #owed = 0;

  constructor(whole: ReadonlyMatch, role: Extract<Role, 'preview' | 'watch' | 'review'>) {
    super();
    this.role = role;
    this.#playback = new Playback(whole);
    this.#isPlaying = role === 'watch' && !this.isAtEnd;
  }

  /** No move shows a resignation, so only the whole match has it. */
  get match(): ReadonlyMatch {
    return this.whole.isResigned && this.isAtEnd ? this.whole : this.#playback.match;
  }

  override get whole(): ReadonlyMatch {
    return this.#playback.whole;
  }

  get isRealTime(): boolean {
    return this.whole.rules.tick !== undefined;
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  get speed(): number {
    return this.#speed;
  }

  get isAtEnd(): boolean {
    return this.#playback.isAtEnd;
  }

  /** How many turns have been played. */
  get turn(): number {
    return this.isAtEnd ? this.lastTurn : this.#playback.turn;
  }

  get lastTurn(): number {
    return this.#playback.lastTurn;
  }

  /** From 0 at the start of the game to 1 at its end. */
  get share(): number {
    if (this.isAtEnd) return 1;
    return this.isRealTime ? this.match.ticks / (this.whole.ticks || 1) : this.turn / this.lastTurn;
  }

  tick(ticks: number): void {
    if (!this.#isPlaying) return;
    const playback = this.#playback;
    const stride = this.isRealTime ? 1 : TICKS_PER_TURN;
    this.#owed += ticks * this.#speed;
    const steps = Math.floor(this.#owed / stride);
    this.#owed -= steps * stride;
    if (steps === 0) return;
    this.#playUntil(
      this.isRealTime
        ? playback.momentOfTick(this.match.ticks + steps)
        : playback.momentOfTurn(playback.turn + steps),
    );
    this.#isPlaying = !this.isAtEnd;
  }

  ticksUntilDue(): number {
    if (!this.#isPlaying) return Number.POSITIVE_INFINITY;
    return this.isRealTime ? 1 : Math.ceil((TICKS_PER_TURN - this.#owed) / this.#speed);
  }

  /** From the end, it starts again. */
  playOrPause(): void {
    if (this.isAtEnd) this.goToTurn(0);
    this.#isPlaying = !this.#isPlaying && !this.isAtEnd;
    this.announce('flow');
  }

  changeSpeed(steps: 1 | -1): void {
    this.#speed = SPEEDS[SPEEDS.indexOf(this.#speed) + steps] ?? this.#speed;
    this.announce('flow');
  }

  stepForward(): void {
    this.#isPlaying = false;
    this.#playUntil(this.#playback.momentOfTurn(this.#playback.turn + 1));
  }

  goToTurn(turn: number): void {
    this.#isPlaying = false;
    this.#seek(this.#playback.momentOfTurn(turn));
  }

  /** Playing goes on from there. */
  goToShare(share: number): void {
    const playback = this.#playback;
    const part = (whole: number): number => Math.round(clamp(share, 0, 1) * whole);
    this.#seek(
      this.isRealTime
        ? playback.momentOfTick(part(this.whole.ticks))
        : playback.momentOfTurn(part(this.lastTurn)),
    );
    this.#isPlaying &&= !this.isAtEnd;
  }

  #seek(moment: Moment): void {
    const { state, log } = this.match;
    this.#playback.seek(moment);
    this.announceJump('seek', state, log);
  }

  /** Announces each move and wait, as they were when the game was played. */
  #playUntil(moment: Moment): void {
    for (const { tick, move } of this.whole.log.slice(this.match.log.length, moment.moves)) {
      this.#waitUntil(tick);
      const { state: before, log } = this.match;
      this.#playback.playUntil({ moves: log.length + 1, tick });
      this.announce('move', { before, played: [move] });
    }
    this.#waitUntil(moment.tick);
  }

  #waitUntil(tick: number): void {
    const { state: before, ticks: fromTick, log } = this.#playback.match;
    if (tick === fromTick) return;
    this.#playback.playUntil({ moves: log.length, tick });
    this.announce('tick', { before, fromTick });
  }
}

/** A game that has not begun, only to be looked at. */
export function previewOf(rules: Rules, options: unknown, seed = ''): ReplayController {
  return new ReplayController(new Match(rules, options, seed), 'preview');
}

import { ticksIn } from '../../../controller/tick-timer.js';
import type { Animation, Animator } from '../../../ui/animator.js';
import type { Connect4Position } from '../engine/position.js';

/** For one row. Under gravity the time grows with the root of the distance. */
const FALL_MS = 130;
const BOUNCE_TICKS = ticksIn(140);
const BOUNCE_ROWS = 0.2;
const BADGE_MS = 90;

interface Fall {
  readonly column: number;
  readonly row: number;
  /** In rows. */
  readonly distance: number;
  /** The fall, and then the bounce. */
  readonly animation: Animation;
}

const ticksLeft = ({ age, duration }: Animation): number => duration - age;

/** The discs that the rules have already placed and the eye has not yet seen land, and the line that one of them makes. */
export class FallingDiscs {
  readonly #animator: Animator;
  #falls: Fall[] = [];
  #lighting: Animation | undefined;

  constructor(animator: Animator) {
    this.#animator = animator;
  }

  /** How many discs of a winning line have their badges so far. */
  get badgesLit(): number {
    const lighting = this.#lighting;
    if (!lighting || lighting.isOver) return Number.POSITIVE_INFINITY;
    return lighting.age < 0 ? 0 : 1 + Math.floor(lighting.age / ticksIn(BADGE_MS));
  }

  drop({ lastDisc, rows, line }: Connect4Position, isReply: boolean): void {
    if (!lastDisc) return;
    const [column, row] = lastDisc;
    this.#falls = this.#falls.filter(({ animation }) => !animation.isOver);
    // A disc must never overtake one that is still waiting.
    for (const { column: under, animation } of isReply ? [] : this.#falls)
      animation.age = Math.max(animation.age, under === column ? animation.duration : 0);
    // A reply waits for the disc before it to settle, so that the eye can follow both.
    const waitForAll = (): number => Math.max(0, ...this.#falls.map(({ animation }) => ticksLeft(animation)));
    const distance = rows + 1 - row;
    const duration = ticksIn(FALL_MS * Math.sqrt(distance)) + BOUNCE_TICKS;
    const animation = this.#animator.start(duration, isReply ? -waitForAll() : 0);
    this.#falls.push({ column, row, distance, animation });
    if (line.length > 0)
      this.#lighting = this.#animator.start((line.length - 1) * ticksIn(BADGE_MS), -waitForAll());
  }

  landAll(): void {
    for (const { animation } of this.#falls.splice(0)) animation.finish();
    this.#lighting?.finish();
  }

  /** How many rows above its place a disc is: undefined once it has settled, and Infinity before it sets off. */
  heightOf(column: number, row: number): number | undefined {
    const fall = this.#falls.find((candidate) => candidate.column === column && candidate.row === row);
    if (!fall || fall.animation.isOver) return undefined;
    const { age, duration } = fall.animation;
    if (age < 0) return Number.POSITIVE_INFINITY;
    const landing = duration - BOUNCE_TICKS;
    if (age < landing) return fall.distance * (1 - (age / landing) ** 2);
    const bounced = (age - landing) / BOUNCE_TICKS;
    return 4 * BOUNCE_ROWS * bounced * (1 - bounced);
  }
}

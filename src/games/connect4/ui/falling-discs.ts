import type { Animation, Animator } from '../../../ui/animator.js';
import type { Connect4Position } from '../engine/position.js';

/** In rows a tick, gained each tick. */
const GRAVITY = 0.06;

/** A reply waits this long after the disc before it has landed, so that the eye can follow both. */
const REPLY_TICKS = 8;

interface Fall {
  readonly column: number;
  readonly row: number;
  readonly animation: Animation;
}

/** The discs that the rules have already placed and the eye has not yet seen land. */
export class FallingDiscs {
  readonly #animator: Animator;
  #falls: Fall[] = [];

  constructor(animator: Animator) {
    this.#animator = animator;
  }

  get isMoving(): boolean {
    return this.#falls.some(({ animation }) => !animation.isOver);
  }

  drop({ lastDisc, rows }: Connect4Position, isReply: boolean): void {
    if (!lastDisc) return;
    const [column, row] = lastDisc;
    this.#falls = this.#falls.filter(({ animation }) => !animation.isOver);
    // A disc must never overtake one that is still waiting.
    for (const { column: under, animation } of isReply ? [] : this.#falls)
      animation.age = Math.max(animation.age, under === column ? animation.duration : 0);
    const waits = this.#falls.map(({ animation: { age, duration } }) => duration - age + REPLY_TICKS);
    const duration = Math.sqrt((2 * (rows + 1 - row)) / GRAVITY);
    this.#falls.push({
      column,
      row,
      animation: this.#animator.start(duration, isReply ? -Math.max(0, ...waits) : 0),
    });
  }

  landAll(): void {
    for (const { animation } of this.#falls.splice(0)) animation.finish();
  }

  /** How many rows above its place a disc is: 0 once it has landed, and Infinity before it sets off. */
  heightOf(column: number, row: number): number {
    const fall = this.#falls.find((candidate) => candidate.column === column && candidate.row === row);
    if (!fall) return 0;
    const { age, duration } = fall.animation;
    return age < 0 ? Number.POSITIVE_INFINITY : Math.max(0, (GRAVITY * (duration ** 2 - age ** 2)) / 2);
  }
}

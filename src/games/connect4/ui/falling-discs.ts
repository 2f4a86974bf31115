import type { Connect4Position } from '../engine/position.js';

/** In rows a tick, gained each tick. */
const GRAVITY = 0.06;

/** A reply waits this long after the disc before it has landed, so that the eye can follow both. */
const REPLY_TICKS = 8;

interface Fall {
  readonly column: number;
  readonly row: number;
  /** Negative while it waits for its turn. */
  age: number;
  readonly duration: number;
}

/** The discs that the rules have already placed and the eye has not yet seen land. */
export class FallingDiscs {
  #falls: Fall[] = [];

  get isMoving(): boolean {
    return this.#falls.length > 0;
  }

  drop({ lastDisc, rows }: Connect4Position, isReply: boolean): void {
    if (!lastDisc) return;
    const [column, row] = lastDisc;
    // A disc must never overtake one that is still waiting.
    for (const fall of isReply ? [] : this.#falls)
      fall.age = Math.max(fall.age, fall.column === column ? fall.duration : 0);
    const wait = isReply
      ? Math.max(0, ...this.#falls.map(({ age, duration }) => duration - age + REPLY_TICKS))
      : 0;
    this.#falls.push({ column, row, age: -wait, duration: Math.sqrt((2 * (rows + 1 - row)) / GRAVITY) });
  }

  clear(): void {
    this.#falls = [];
  }

  pass(ticks: number): void {
    for (const fall of this.#falls) fall.age += ticks;
    this.#falls = this.#falls.filter(({ age, duration }) => age < duration);
  }

  /** How many rows above its place a disc is: 0 once it has landed, and Infinity before it sets off. */
  heightOf(column: number, row: number): number {
    const fall = this.#falls.find((candidate) => candidate.column === column && candidate.row === row);
    if (!fall) return 0;
    return fall.age < 0
      ? Number.POSITIVE_INFINITY
      : Math.max(0, (GRAVITY * (fall.duration ** 2 - fall.age ** 2)) / 2);
  }
}

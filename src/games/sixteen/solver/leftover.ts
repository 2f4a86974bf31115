import { MAX_SIDE } from '../engine/board.js';
import type { Tiles } from './torus.js';

const MAX_CELLS = MAX_SIDE ** 2;

/**
 * What a list of steps leaves unsorted: the cycles of the permutation from each tile to the cell where it ends.
 * An exchange of three tiles, at any point in the list, changes only where those three end.
 */
export class Leftover {
  readonly endOf = new Uint8Array(MAX_CELLS);
  /** The sum of the prices of the cycles. */
  price = 0;
  readonly #prices: Int32Array;
  readonly #cycleOf = new Uint8Array(MAX_CELLS);
  readonly #placeOf = new Uint8Array(MAX_CELLS);
  readonly #lengthOf = new Uint8Array(MAX_CELLS);

  /** `prices` holds the price of a cycle of each length. */
  constructor(prices: Int32Array) {
    this.#prices = prices;
  }

  /** Starts again from `end`, the board after the steps. */
  reset(end: Tiles): this {
    this.price = 0;
    this.#lengthOf.fill(0);
    for (let cell = 0; cell < end.length; cell++) this.endOf[end[cell]!] = cell;
    for (let tile = 0; tile < end.length; tile++) {
      if (this.#lengthOf[tile] === 0) this.price += this.#prices[this.#label(tile)]!;
    }
    return this;
  }

  /** How the price would change if `a` took the place of `b`, `b` that of `c`, and `c` that of `a`. */
  priceChange(a: number, b: number, c: number): number {
    const cycleOf = this.#cycleOf;
    const prices = this.#prices;
    if (cycleOf[a] === cycleOf[b]) {
      return cycleOf[b] === cycleOf[c] ? this.#splitChange(a, b, c) : this.#transferChange(a, b, c);
    }
    if (cycleOf[b] === cycleOf[c]) return this.#transferChange(b, c, a);
    if (cycleOf[c] === cycleOf[a]) return this.#transferChange(c, a, b);
    const lengthA = this.#lengthOf[a]!;
    const lengthB = this.#lengthOf[b]!;
    const lengthC = this.#lengthOf[c]!;
    return prices[lengthA + lengthB + lengthC]! - prices[lengthA]! - prices[lengthB]! - prices[lengthC]!;
  }

  exchange(a: number, b: number, c: number): void {
    this.price += this.priceChange(a, b, c);
    const endOf = this.endOf;
    const endOfA = endOf[a]!;
    endOf[a] = endOf[b]!;
    endOf[b] = endOf[c]!;
    endOf[c] = endOfA;
    this.#lengthOf[b] = 0;
    this.#lengthOf[c] = 0;
    this.#label(a);
    if (this.#lengthOf[b] === 0) this.#label(b);
    if (this.#lengthOf[c] === 0) this.#label(c);
  }

  /** Three tiles of one cycle cut it in three, or, taken in the other order, only rearrange it. */
  #splitChange(a: number, b: number, c: number): number {
    const prices = this.#prices;
    const length = this.#lengthOf[a]!;
    const first = this.#gap(b, a);
    const second = this.#gap(c, b);
    if (first + second > length) return 0;
    return prices[first]! + prices[second]! + prices[length - first - second]! - prices[length]!;
  }

  /** Two tiles of one cycle cut it in two, and one part joins the cycle of `outsider`. */
  #transferChange(a: number, b: number, outsider: number): number {
    const prices = this.#prices;
    const length = this.#lengthOf[a]!;
    const otherLength = this.#lengthOf[outsider]!;
    const kept = this.#gap(b, a);
    return prices[kept]! + prices[length - kept + otherLength]! - prices[length]! - prices[otherLength]!;
  }

  #gap(from: number, to: number): number {
    const gap = this.#placeOf[to]! - this.#placeOf[from]!;
    return gap < 0 ? gap + this.#lengthOf[from]! : gap;
  }

  /** Names the cycle through `first` after that tile, and returns its length. */
  #label(first: number): number {
    const endOf = this.endOf;
    let length = 0;
    let tile = first;
    do {
      this.#cycleOf[tile] = first;
      this.#placeOf[tile] = length++;
      tile = endOf[tile]!;
    } while (tile !== first);
    do {
      this.#lengthOf[tile] = length;
      tile = endOf[tile]!;
    } while (tile !== first);
    return length;
  }
}

export function pricesBy(priceOf: (length: number) => number): Int32Array {
  return Int32Array.from({ length: MAX_CELLS + 1 }, (_, length) => Math.round(priceOf(length)));
}

/** With these prices, the price of an even permutation is the number of 3-cycles that sort it. */
export const THREE_CYCLES = pricesBy((length) => Math.floor(length / 2));

const swapCounter = new Leftover(pricesBy((length) => length - 1));

export function isOdd(tiles: Tiles): boolean {
  return swapCounter.reset(tiles).price % 2 === 1;
}

import { MAX_SIDE } from '../engine/board.js';
import type { Tiles } from './torus.js';

const MAX_CELLS = MAX_SIDE ** 2;

/** In place of a cycle's length, for a tile whose cycle has yet to be traced. */
const UNTRACED = 0;

/**
 * What a list of steps leaves unsorted: the cycles of the permutation from each tile to the cell where it ends.
 * An exchange of three tiles, at any point in the list, changes only where those three end.
 */
export class Leftover {
  /** For each tile, the cell where it ends. A tile is named by its home, so this is also the next of its cycle. */
  readonly endOf = new Uint8Array(MAX_CELLS);
  /** The sum of the prices of the cycles. */
  price = 0;
  readonly #prices: Int32Array;
  /** For each tile: the tile that names its cycle, how far round from that one it is, and the cycle's length. */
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
    this.#lengthOf.fill(UNTRACED);
    for (let cell = 0; cell < end.length; cell++) this.endOf[end[cell]!] = cell;
    for (let tile = 0; tile < end.length; tile++) {
      if (this.#lengthOf[tile] === UNTRACED) this.price += this.#prices[this.#trace(tile)]!;
    }
    return this;
  }

  /** Makes the tile `first` end where `second` did, `second` where `third` did, and `third` where `first` did. */
  exchange(first: number, second: number, third: number): void {
    this.price += this.priceChange(first, second, third);
    const endOf = this.endOf;
    const endOfFirst = endOf[first]!;
    endOf[first] = endOf[second]!;
    endOf[second] = endOf[third]!;
    endOf[third] = endOfFirst;
    // The three now lie on one, two or three cycles. Each is traced once.
    this.#lengthOf[second] = UNTRACED;
    this.#lengthOf[third] = UNTRACED;
    this.#trace(first);
    if (this.#lengthOf[second] === UNTRACED) this.#trace(second);
    if (this.#lengthOf[third] === UNTRACED) this.#trace(third);
  }

  /** Whether `exchange` would bring one of the three home. */
  sendsAnyHome(first: number, second: number, third: number): boolean {
    const endOf = this.endOf;
    return endOf[second] === first || endOf[third] === second || endOf[first] === third;
  }

  /** How `exchange` would change the price. That rests only on which of the three share a cycle, and where. */
  priceChange(first: number, second: number, third: number): number {
    const cycleOf = this.#cycleOf;
    if (cycleOf[first] === cycleOf[second]) {
      if (cycleOf[second] === cycleOf[third]) return this.#splitChange(first, second, third);
      return this.#transferChange(first, second, third);
    }
    if (cycleOf[second] === cycleOf[third]) return this.#transferChange(second, third, first);
    if (cycleOf[third] === cycleOf[first]) return this.#transferChange(third, first, second);
    return this.#joinChange(first, second, third);
  }

  /** Three tiles of one cycle cut it in three, or, taken in the other order, only rearrange it. */
  #splitChange(first: number, second: number, third: number): number {
    const prices = this.#prices;
    const length = this.#lengthOf[first]!;
    const firstPart = this.#gap(second, first);
    const secondPart = this.#gap(third, second);
    const thirdPart = length - firstPart - secondPart;
    if (thirdPart < 0) return 0;
    return prices[firstPart]! + prices[secondPart]! + prices[thirdPart]! - prices[length]!;
  }

  /** Two tiles of one cycle cut it in two, and one part joins the cycle of `outsider`. */
  #transferChange(first: number, second: number, outsider: number): number {
    const prices = this.#prices;
    const length = this.#lengthOf[first]!;
    const otherLength = this.#lengthOf[outsider]!;
    const kept = this.#gap(second, first);
    return prices[kept]! + prices[length - kept + otherLength]! - prices[length]! - prices[otherLength]!;
  }

  /** Tiles of three different cycles join them into one. */
  #joinChange(first: number, second: number, third: number): number {
    const prices = this.#prices;
    const firstLength = this.#lengthOf[first]!;
    const secondLength = this.#lengthOf[second]!;
    const thirdLength = this.#lengthOf[third]!;
    const joined = firstLength + secondLength + thirdLength;
    return prices[joined]! - prices[firstLength]! - prices[secondLength]! - prices[thirdLength]!;
  }

  /** How far it is round their cycle from one tile to another. */
  #gap(from: number, to: number): number {
    const gap = this.#placeOf[to]! - this.#placeOf[from]!;
    return gap < 0 ? gap + this.#lengthOf[from]! : gap;
  }

  /** Names the cycle through `first` after that tile, and returns its length. */
  #trace(first: number): number {
    const endOf = this.endOf;
    let length = 0;
    let tile = first;
    do {
      this.#cycleOf[tile] = first;
      this.#placeOf[tile] = length++;
      tile = endOf[tile]!;
    } while (tile !== first);
    // Round again, now that the length is known.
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

import { type Random, shuffled } from '../../../engine/random.js';
import { VISIBLE_HEIGHT } from '../engine/board.js';
import { isSameCells, SHAPES, type Shape } from '../engine/piece.js';
import { WEIGHTLESS } from '../engine/rule-sets.js';
import { heightOf } from '../solver/columns.js';
import type { Placement } from '../solver/route.js';
import { type Blueprint, type Part, Scaffold } from './blueprint.js';
import { type Landing, landingsOf } from './guide.js';

/** A bit for each part that is in place. */
export type Built = bigint;

/** A part that can go in now. */
export interface Opening {
  readonly part: Part;
  readonly placement: Placement;
  readonly next: Built;
  /** It must be slid or turned under a block, and is not a T-spin that the blueprint asks for. */
  readonly isTuck: boolean;
}

/** The pieces that may be dealt after those so far. */
type Dealing = (dealt: string) => readonly string[];

/** The screen waits for a search, so it gives up after this many boards. */
const MAX_BOARDS = 3000;
/** A way without tucks is only a kindness, and is given up sooner. */
const MAX_TUCKLESS_BOARDS = 150;

/** Searches the orders in which a blueprint can be built. */
export class Builder {
  readonly blueprint: Blueprint;
  readonly #openings = new Map<Built, Opening[]>();

  constructor(blueprint: Blueprint) {
    this.blueprint = blueprint;
  }

  missing(built: Built): Part[] {
    return this.blueprint.parts.filter((_, index) => !has(built, index));
  }

  scaffold(built: Built, ...more: Part[]): Scaffold {
    const { field, parts } = this.blueprint;
    return new Scaffold({ field, parts: [...parts.filter((_, index) => has(built, index)), ...more] });
  }

  /** Those of the first unfinished stage and the one after, since hold can bring a piece forward. */
  openings(built: Built): Opening[] {
    const openings = this.#openings.get(built) ?? this.#findOpenings(built);
    this.#openings.set(built, openings);
    return openings;
  }

  /** A queue of whole bags that can build it, with hold. */
  dealBags(random: Random, mayTuck: boolean): string | undefined {
    const restOfBag = (dealt: string): Shape[] => {
      const bag = dealt.slice(dealt.length - (dealt.length % SHAPES.length));
      return shuffled(random, SHAPES).filter((shape) => !bag.includes(shape));
    };
    const search = this.#searchOf(restOfBag, { isTidy: true, mayTuck });
    for (const first of restOfBag('')) {
      const queue = search(0n, first, first);
      if (queue) return queue.length % SHAPES.length === 0 ? queue : queue + restOfBag(queue).join('');
    }
    return undefined;
  }

  /** Its own pieces, in an order that can build it. `share` is how much of a search's boards it may use. */
  order(share = 1): { queue: string | undefined; isCutShort: boolean } {
    const dead = new Set<Built>();
    const isCutShort = (): boolean => dead.size > share * MAX_BOARDS;
    const from = (built: Built): string | undefined => {
      if (this.missing(built).length === 0) return '';
      if (dead.has(built) || isCutShort()) return undefined;
      for (const { part, next } of this.openings(built)) {
        const rest = from(next);
        if (rest !== undefined) return part.shape + rest;
      }
      dead.add(built);
      return undefined;
    };
    return { queue: from(0n), isCutShort: isCutShort() };
  }

  /** Whether it can be finished with one piece at hand, and `queue` to come. */
  canFinish(built: Built, spare: string, queue: string, mayTuck: boolean): boolean {
    const search = this.#searchOf((dealt) => [queue.charAt(dealt.length)], { isTidy: false, mayTuck });
    return search(built, spare, '') !== undefined;
  }

  /**
   * With hold, each turn is a choice between one spare piece and one that is newly dealt. A search answers with
   * the pieces dealt. With `isTidy`, it uses only the parts that are due.
   */
  #searchOf(
    dealing: Dealing,
    { isTidy, mayTuck }: { isTidy: boolean; mayTuck: boolean },
  ): (built: Built, spare: string, dealt: string) => string | undefined {
    const dead = new Set<string>();
    const from = (built: Built, spare: string, dealt: string): string | undefined => {
      const missing = this.missing(built);
      if (missing.length === 0) return dealt;
      const key = `${built} ${spare}`;
      if (dead.has(key) || dead.size > (mayTuck ? MAX_BOARDS : MAX_TUCKLESS_BOARDS)) return undefined;
      for (const shape of dealing(dealt)) {
        for (const { part, next, isTuck } of this.openings(built)) {
          if (part.shape !== shape && part.shape !== spare) continue;
          if ((isTuck && !mayTuck) || (isTidy && !isDue(part, missing))) continue;
          const queue = from(next, part.shape === shape ? spare : shape, dealt + shape);
          if (queue !== undefined) return queue;
        }
      }
      dead.add(key);
      return undefined;
    };
    return from;
  }

  #findOpenings(built: Built): Opening[] {
    const scaffold = this.scaffold(built);
    const { columns } = scaffold;
    const landings = new Map<Shape, Landing[]>();
    const lastStage = (this.missing(built)[0]?.stage ?? 0) + 1;
    return this.blueprint.parts.flatMap((part, index): Opening[] => {
      if (has(built, index) || part.stage > lastStage) return [];
      const { shape, sites, payOff } = part;
      const cells = scaffold.cellsOf(sites);
      if (!landings.has(shape)) landings.set(shape, landingsOf(columns, shape));
      const landing = landings.get(shape)?.find((each) => isSameCells(each.cells, cells));
      if (!landing || cells.every(([, y]) => y < WEIGHTLESS.height - VISIBLE_HEIGHT)) return [];
      if (payOff) {
        const lines = this.scaffold(built, part).fullLevels.length - scaffold.fullLevels.length;
        if (landing.spin !== payOff.spin || lines < payOff.lines) return [];
      }
      const placement = { shape, cells, spin: payOff?.spin ?? 'none', holds: false };
      const isTuck =
        !payOff && cells.some(([x, y]) => heightOf(columns[x] as number) >= WEIGHTLESS.height - y);
      return [{ part, placement, isTuck, next: built | (1n << BigInt(index)) }];
    });
  }
}

/** Stage by stage, and each stage's T-spins at its end. */
function isDue({ stage, payOff }: Part, missing: readonly Part[]): boolean {
  return missing.every(
    (other) => other.stage > stage || (other.stage === stage && (!payOff || other.payOff)),
  );
}

function has(built: Built, index: number): boolean {
  return ((built >> BigInt(index)) & 1n) === 1n;
}

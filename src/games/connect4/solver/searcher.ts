import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { builtFile } from '../../../worker/built-file.js';
import type { Connect4Position } from '../engine/position.js';

/** The exports of kernel/index.ts. */
interface Kernel {
  allocateTable(bucketBits: number): void;
  clearTable(): void;
  setBoardSize(cols: number, rows: number): void;
  clearBoard(): void;
  drop(column: number): void;
  nodeCount(): number;
  winsAtOnce(column: number): number;
  losesAtOnce(column: number): number;
  rateColumn(column: number): number;
  searchColumn(column: number, target: number): number;
  sampleColumn(column: number, games: number, seed: number): number;
}

/** The little of WebAssembly that is used here. TypeScript declares it only along with the DOM. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

/** 8 MB. Search waits on memory, so a larger table is slower on all but the hardest positions. */
const DEFAULT_BUCKET_BITS = 19;

/** Thrown through the kernel to unwind a search. */
const STOPPED = Symbol('stopped');

function loadKernel(imports: object): Kernel {
  try {
    const module = new WebAssembly.Module(readFileSync(builtFile('connect4.wasm')));
    return new WebAssembly.Instance(module, imports).exports as Kernel;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // V8 reserves up to 10 GB of addresses round any WebAssembly memory, which `ulimit -v` can forbid.
    // The build also translates the kernel to JavaScript, which is slower and gives the same answers.
    return createRequire(import.meta.url)(builtFile('connect4.cjs'))(imports);
  }
}

/** The WebAssembly kernel with its table, which lasts from one position to the next. Columns count from 1. */
export class Searcher {
  readonly #kernel: Kernel;
  #position: Connect4Position | undefined;
  #shouldStop: (() => boolean) | undefined;

  constructor(bucketBits: number = DEFAULT_BUCKET_BITS) {
    const poll = (): void => {
      if (this.#shouldStop?.()) throw STOPPED;
    };
    this.#kernel = loadKernel({ host: { poll } });
    this.#kernel.allocateTable(bucketBits);
  }

  /** Calls of the search function since this searcher was made. */
  get nodes(): number {
    return this.#kernel.nodeCount();
  }

  clearTable(): void {
    this.#kernel.clearTable();
  }

  /** Runs `work`, asking `shouldStop` about once a millisecond of search. Returns whether it finished. */
  attempt(work: () => void, shouldStop: () => boolean): boolean {
    this.#shouldStop = shouldStop;
    try {
      work();
      return true;
    } catch (thrown) {
      if (thrown !== STOPPED) throw thrown;
      return false;
    } finally {
      this.#shouldStop = undefined;
    }
  }

  winsAtOnce(position: Connect4Position, column: number): boolean {
    return this.#at(position).winsAtOnce(column - 1) !== 0;
  }

  losesAtOnce(position: Connect4Position, column: number): boolean {
    return this.#at(position).losesAtOnce(column - 1) !== 0;
  }

  /** Higher for a column that is more likely to be best. */
  rate(position: Connect4Position, column: number): number {
    return this.#at(position).rateColumn(column - 1);
  }

  /**
   * A lower bound on the column's score if the result is `target` or more, and otherwise an upper bound.
   * The column must neither win nor lose at once.
   */
  search(position: Connect4Position, column: number, target: number): number {
    return this.#at(position).searchColumn(column - 1, target);
  }

  /** Wins less losses in random games that go on from a column that does not win at once. */
  sample(position: Connect4Position, column: number, games: number, seed: number): number {
    return this.#at(position).sampleColumn(column - 1, games, seed);
  }

  #at(position: Connect4Position): Kernel {
    const kernel = this.#kernel;
    const last = this.#position;
    if (position === last) return kernel;
    if (position.cols !== last?.cols || position.rows !== last.rows) {
      kernel.setBoardSize(position.cols, position.rows);
      if (last) kernel.clearTable();
    }
    kernel.clearBoard();
    for (const column of position.moves) kernel.drop(column - 1);
    this.#position = position;
    return kernel;
  }
}

let shared: Searcher | undefined;

/** One searcher a thread, so that each search gains from the last. */
export function sharedSearcher(): Searcher {
  shared ??= new Searcher();
  return shared;
}

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { builtFile } from '../../../worker/built-file.js';
import type { Connect4Position } from '../engine/position.js';

/** The exports of kernel/index.ts. */
interface Kernel {
  allocateTable(bucketBits: number): void;
  clearTable(): void;
  takeSecondRoom(): void;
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
  Memory: new (pages: { initial: number; maximum: number; shared: true }) => object;
};

/** A searcher's table, as it is sent to another thread. It holds positions of one size of board. */
export interface SharedTable {
  readonly memory: object;
  readonly bucketBits: number;
}

interface Loaded {
  readonly kernel: Kernel;
  /** Absent if it cannot be shared. */
  readonly table?: SharedTable;
}

/** 8 MB. Search waits on memory, so a larger table is slower on all but the hardest positions. */
const DEFAULT_BUCKET_BITS = 19;

const BUCKETS_A_PAGE = 4096;

/** Elsewhere an entry takes two writes, and the other thread could read between them. */
const HAS_WIDE_WORDS = process.arch.endsWith('64');

/** Thrown through the kernel to unwind a search. */
const STOPPED = Symbol('stopped');

let compiled: object | undefined;

function loadKernel(host: object, bucketBits: number, joined?: object): Loaded {
  try {
    compiled ??= new WebAssembly.Module(readFileSync(builtFile('connect4.wasm')));
    const pages = 1 + 2 ** bucketBits / BUCKETS_A_PAGE;
    const memory = joined ?? new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
    const kernel = new WebAssembly.Instance(compiled, { host, env: { memory } }).exports as Kernel;
    return HAS_WIDE_WORDS ? { kernel, table: { memory, bucketBits } } : { kernel };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // V8 reserves up to 10 GB of addresses round any WebAssembly memory, which `ulimit -v` can forbid.
    // The build also translates the kernel to JavaScript, which is slower and gives the same answers.
    return { kernel: createRequire(import.meta.url)(builtFile('connect4.cjs'))({ host }) };
  }
}

/** The WebAssembly kernel with its table, which lasts from one position to the next. Columns count from 1. */
export class Searcher {
  /** For one other thread, which must leave it before the size of board changes. Absent if it cannot be shared. */
  readonly table: SharedTable | undefined;
  readonly #kernel: Kernel;
  #position: Connect4Position | undefined;
  #shouldStop: (() => boolean) | undefined;

  /** With `joined`, the memory of another thread's table, it must keep to that table's size of board. */
  constructor(bucketBits: number = DEFAULT_BUCKET_BITS, joined?: object) {
    const poll = (): void => {
      if (this.#shouldStop?.()) throw STOPPED;
    };
    const { kernel, table } = loadKernel({ poll }, bucketBits, joined);
    kernel.allocateTable(bucketBits);
    if (joined) kernel.takeSecondRoom();
    this.#kernel = kernel;
    this.table = table;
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
    const last = this.#position;
    const kernel = this.#kernel;
    if (position === last) return kernel;
    if (position.cols !== last?.cols || position.rows !== last.rows) {
      if (last) kernel.clearTable();
      kernel.setBoardSize(position.cols, position.rows);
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

/** From now on, this thread's searches use another thread's table. */
export function joinTable({ bucketBits, memory }: SharedTable): void {
  shared = new Searcher(bucketBits, memory);
}

import { below, createRandom } from '../../../engine/random.js';
import {
  COLUMNS,
  ROWS,
  ringDistance,
  type Step,
  type Tiles,
  type Torus,
  tableByCellAndTile,
} from './torus.js';

/** Children that repeat a board are dropped, so more than a beam's width of them are ranked. */
const SURPLUS = 3;

/** Slots in the table of hashes seen, for each board of the width. A new hash overwrites an old one. */
const SEEN_SLOTS_PER_BOARD = 8;

const WORD_BYTES = Int32Array.BYTES_PER_ELEMENT;

/**
 * A beam search: at each depth it keeps the `width` boards whose tiles are nearest home.
 * A child is a board and a step, numbered as the board's index times the number of steps, plus the step.
 * Every child is scored from its parent's tiles, and only those that are kept are built.
 */
export class Beam {
  /** How many boards there are at this depth. They are in order of score, best first. */
  size = 1;
  readonly #torus: Torus;
  readonly #width: number;
  /** By cell and tile: how a step forward and a step back change the score, as a pair. */
  readonly #rowChanges: Int32Array;
  readonly #columnChanges: Int32Array;
  /** By step, then place on its path and tile: how the step changes the hash. */
  readonly #hashChanges: Int32Array[];
  /** For each depth, the child that each board was. */
  readonly #history: Int32Array[] = [];
  readonly #childScores: Uint16Array;
  /** By score: how many children have it, until ranking turns that into the next rank for it. */
  readonly #scoreCounts: Int32Array;
  /** The best children, best first. */
  readonly #ranking: Int32Array;
  readonly #seen: Int32Array;
  #layer: Layer;
  #nextLayer: Layer;

  constructor(torus: Torus, tiles: Tiles, width: number) {
    const { cells } = torus;
    this.#torus = torus;
    this.#width = width;
    const random = createRandom('beam');
    const scores = tableByCellAndTile(torus, (cell, tile) => scoreOf(torus, cell, tile));
    const hashes = tableByCellAndTile(torus, () => below(random, 2 ** 32));
    this.#rowChanges = tablePairedChanges(torus, ROWS, scores);
    this.#columnChanges = tablePairedChanges(torus, COLUMNS, scores);
    this.#hashChanges = torus.tableChanges((_, cell, tile) => hashes[cell * cells + tile]!);
    this.#childScores = new Uint16Array(width * torus.steps);
    this.#ranking = new Int32Array(width * SURPLUS);
    this.#scoreCounts = new Int32Array(cells * Math.max(...scores) + 1);
    this.#seen = new Int32Array(2 ** Math.ceil(Math.log2(SEEN_SLOTS_PER_BOARD * width)));
    this.#layer = new Layer(width, cells);
    this.#nextLayer = new Layer(width, cells);
    this.#layer.tiles.set(tiles);
    this.#layer.scores[0] = tiles.reduce((sum, tile, cell) => sum + scores[cell * cells + tile]!, 0);
  }

  get depth(): number {
    return this.#history.length;
  }

  scoreAt(index: number): number {
    return this.#layer.scores[index]!;
  }

  tilesAt(index: number): Tiles {
    const base = this.#layer.baseOf(index);
    return this.#layer.tiles.subarray(base, base + this.#torus.cells);
  }

  /** The steps that lead to a board of any depth so far. */
  stepsTo(depth: number, index: number): Step[] {
    const steps: Step[] = [];
    let parent = index;
    for (const children of this.#history.slice(0, depth).reverse()) {
      const child = children[parent]!;
      steps.push(child % this.#torus.steps);
      parent = Math.floor(child / this.#torus.steps);
    }
    return steps.reverse();
  }

  deepen(): void {
    this.#scoreCounts.fill(0);
    this.#scoreChildren(ROWS, this.#rowChanges);
    this.#scoreChildren(COLUMNS, this.#columnChanges);
    this.#keepBest(this.#rankChildren());
  }

  /** One reading of a line scores both of its steps. */
  #scoreChildren(axis: number, changes: Int32Array): void {
    const { cells, steps } = this.#torus;
    const { lines, length, lineStride, cellStride, firstStep } = this.#torus.layoutOf(axis);
    const layer = this.#layer;
    const { tiles, scores } = layer;
    const childScores = this.#childScores;
    const counts = this.#scoreCounts;
    for (let parent = 0; parent < this.size; parent++) {
      const base = layer.baseOf(parent);
      const parentPair = pairOf(scores[parent]!, scores[parent]!);
      let child = parent * steps + firstStep;
      for (let line = 0; line < lines; line++) {
        let pair = parentPair;
        for (let place = 0, cell = line * lineStride; place < length; place++, cell += cellStride) {
          pair += changes[cell * cells + tiles[base + cell]!]!;
        }
        const forwardScore = forwardOf(pair);
        childScores[child++] = forwardScore;
        counts[forwardScore]!++;
        // A line of two tiles has no step back.
        if (length === 2) continue;
        const backScore = backOf(pair);
        childScores[child++] = backScore;
        counts[backScore]!++;
      }
    }
  }

  /** A counting sort of the best children. Returns how many it ranked. */
  #rankChildren(): number {
    const ranking = this.#ranking;
    const childScores = this.#childScores;
    const children = this.size * this.#torus.steps;
    const ranked = Math.min(children, ranking.length);
    const nextRanks = this.#scoreCounts;
    const cutOff = countsToRanks(nextRanks, ranked);
    for (let child = 0; child < children; child++) {
      const score = childScores[child]!;
      if (score < cutOff && nextRanks[score]! < ranked) ranking[nextRanks[score]!++] = child;
    }
    return ranked;
  }

  /** Builds the next layer from the ranking, leaving out boards that have been seen. */
  #keepBest(ranked: number): void {
    const torus = this.#torus;
    const { steps } = torus;
    const from = this.#layer;
    const to = this.#nextLayer;
    const kept = new Int32Array(this.#width);
    let size = 0;
    for (let rank = 0; rank < ranked && size < this.#width; rank++) {
      const child = this.#ranking[rank]!;
      const parent = (child / steps) | 0;
      const step = child - parent * steps;
      const hash = this.#hashAfter(parent, step);
      if (!this.#markSeen(hash)) continue;
      to.copyBoard(size, from, parent);
      torus.play(to.tiles, step, to.baseOf(size));
      to.scores[size] = this.#childScores[child]!;
      to.hashes[size] = hash;
      kept[size++] = child;
    }
    this.#history.push(kept);
    this.size = size;
    this.#layer = to;
    this.#nextLayer = from;
  }

  /** A hash is a sum over the tiles, so a step updates it from one line. */
  #hashAfter(parent: number, step: Step): number {
    const { cells, paths } = this.#torus;
    const { tiles, hashes } = this.#layer;
    const base = this.#layer.baseOf(parent);
    const path = paths[step]!;
    const changes = this.#hashChanges[step]!;
    let hash = hashes[parent]!;
    for (let place = 0; place < path.length; place++) {
      const tile = tiles[base + path[place]!]!;
      hash = (hash + changes[place * cells + tile]!) | 0;
    }
    return hash;
  }

  /** Returns whether the hash is new. */
  #markSeen(hash: number): boolean {
    const seen = this.#seen;
    const slot = hash & (seen.length - 1);
    if (seen[slot] === hash) return false;
    seen[slot] = hash;
    return true;
  }
}

/** The boards of one depth, end to end. Each is padded to whole words, so that it is copied a word at a time. */
class Layer {
  readonly tiles: Tiles;
  readonly scores: Uint16Array;
  readonly hashes: Int32Array;
  /** The same memory as `tiles`. */
  readonly #words: Int32Array;
  readonly #wordsPerBoard: number;
  readonly #bytesPerBoard: number;

  constructor(width: number, cells: number) {
    this.#wordsPerBoard = Math.ceil(cells / WORD_BYTES);
    this.#bytesPerBoard = this.#wordsPerBoard * WORD_BYTES;
    this.#words = new Int32Array(width * this.#wordsPerBoard);
    this.tiles = new Uint8Array(this.#words.buffer);
    this.scores = new Uint16Array(width);
    this.hashes = new Int32Array(width);
  }

  /** Where a board starts in `tiles`. */
  baseOf(index: number): number {
    return index * this.#bytesPerBoard;
  }

  copyBoard(index: number, source: Layer, sourceIndex: number): void {
    const count = this.#wordsPerBoard;
    const from = source.#words;
    const to = this.#words;
    for (let word = 0; word < count; word++) to[index * count + word] = from[sourceIndex * count + word]!;
  }
}

/** Turns each score's count into its first rank, up to `ranks`. Returns the first score left out. */
function countsToRanks(counts: Int32Array, ranks: number): number {
  let score = 0;
  for (let rank = 0; rank < ranks; score++) {
    const count = counts[score]!;
    counts[score] = rank;
    rank += count;
  }
  return score;
}

/**
 * Two scores in the halves of one number, so that one addition updates both.
 * A negative change borrows from the upper half, but no whole score is negative, so a full sum has paid it back.
 */
function pairOf(forward: number, back: number): number {
  return forward + (back << 16);
}

function forwardOf(pair: number): number {
  return pair & 0xffff;
}

function backOf(pair: number): number {
  return pair >> 16;
}

/** The square of a tile's distance from home. */
function scoreOf(torus: Torus, cell: number, tile: number): number {
  const down = ringDistance(torus.rowOf(cell), torus.rowOf(tile), torus.rows);
  const across = ringDistance(torus.colOf(cell), torus.colOf(tile), torus.cols);
  return down ** 2 + across ** 2;
}

function tablePairedChanges(torus: Torus, axis: number, scores: Int32Array): Int32Array {
  const { rows, cols, cells } = torus;
  const changeOf = (cell: number, tile: number, offset: number): number => {
    const row = (torus.rowOf(cell) + rows + (axis === ROWS ? 0 : offset)) % rows;
    const col = (torus.colOf(cell) + cols + (axis === ROWS ? offset : 0)) % cols;
    return scores[(row * cols + col) * cells + tile]! - scores[cell * cells + tile]!;
  };
  return tableByCellAndTile(torus, (cell, tile) => pairOf(changeOf(cell, tile, 1), changeOf(cell, tile, -1)));
}

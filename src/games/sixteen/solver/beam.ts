import { below, createRandom } from '../../../engine/random.js';
import { COLUMNS, ROWS, ringDistance, type Step, type Tiles, type Torus } from './torus.js';

/** Children that repeat a board are dropped, so more than a beam's width of them are ranked. */
const SURPLUS = 3;

/** A beam search: at each depth it keeps the `width` boards whose tiles are nearest home. */
export class Beam {
  /** How many boards there are at this depth. They are in order of score, best first. */
  size = 1;
  readonly #torus: Torus;
  readonly #width: number;
  /** Bytes for each board: whole words, so that a board is copied a word at a time. */
  readonly #stride: number;
  /** By cell and tile: how a step changes the score, forward in the low half and backward in the high half. */
  readonly #rowChanges: Int32Array;
  readonly #columnChanges: Int32Array;
  /** By step, then place on its path and tile: how the step changes the hash. */
  readonly #hashChanges: Int32Array[];
  /** For each depth and board: its parent's index times the number of steps, plus the step taken. */
  readonly #links: Int32Array[] = [];
  readonly #childScores: Uint16Array;
  readonly #ranking: Int32Array;
  readonly #scoreCounts: Int32Array;
  readonly #seen: Int32Array;
  #layer: Layer;
  #nextLayer: Layer;

  constructor(torus: Torus, tiles: Tiles, width: number) {
    const { cells } = torus;
    this.#torus = torus;
    this.#width = width;
    this.#stride = 4 * Math.ceil(cells / 4);
    const random = createRandom('beam');
    const scores = tableByCellAndTile(torus, (cell, tile) => scoreOf(torus, cell, tile));
    const hashes = tableByCellAndTile(torus, () => below(random, 2 ** 32));
    this.#rowChanges = tablePairedChanges(torus, ROWS, scores);
    this.#columnChanges = tablePairedChanges(torus, COLUMNS, scores);
    this.#hashChanges = torus.tableChanges((_, cell, tile) => hashes[cell * cells + tile]!);
    this.#childScores = new Uint16Array(width * torus.steps);
    this.#ranking = new Int32Array(width * SURPLUS);
    this.#scoreCounts = new Int32Array(cells * Math.max(...scores) + 2);
    this.#seen = new Int32Array(2 ** Math.ceil(Math.log2(8 * width)));
    this.#layer = createLayer(width, this.#stride);
    this.#nextLayer = createLayer(width, this.#stride);
    this.#layer.tiles.set(tiles);
    this.#layer.scores[0] = tiles.reduce((sum, tile, cell) => sum + scores[cell * cells + tile]!, 0);
  }

  get depth(): number {
    return this.#links.length;
  }

  scoreAt(index: number): number {
    return this.#layer.scores[index]!;
  }

  tilesAt(index: number): Tiles {
    const base = index * this.#stride;
    return this.#layer.tiles.subarray(base, base + this.#torus.cells);
  }

  /** The steps that lead to a board of any depth so far. */
  stepsTo(depth: number, index: number): Step[] {
    const steps: Step[] = [];
    let parent = index;
    for (const links of this.#links.slice(0, depth).reverse()) {
      const link = links[parent]!;
      steps.push(link % this.#torus.steps);
      parent = Math.floor(link / this.#torus.steps);
    }
    return steps.reverse();
  }

  deepen(): void {
    this.#scoreCounts.fill(0);
    this.#scoreChildren(ROWS, this.#rowChanges);
    this.#scoreChildren(COLUMNS, this.#columnChanges);
    this.#keepBest(this.#rankChildren());
  }

  #scoreChildren(axis: number, changes: Int32Array): void {
    const { rows, cols, cells, steps, axisStart } = this.#torus;
    const { tiles, scores } = this.#layer;
    const childScores = this.#childScores;
    const counts = this.#scoreCounts;
    const [lines, length, betweenLines, betweenCells] =
      axis === ROWS ? [rows, cols, cols, 1] : [cols, rows, 1, cols];
    for (let parent = 0; parent < this.size; parent++) {
      const base = parent * this.#stride;
      const twoScores = scores[parent]! * 0x10001;
      let child = parent * steps + axisStart[axis]!;
      for (let line = 0; line < lines; line++) {
        let pair = twoScores;
        for (let place = 0, cell = line * betweenLines; place < length; place++, cell += betweenCells) {
          pair += changes[cell * cells + tiles[base + cell]!]!;
        }
        childScores[child++] = pair & 0xffff;
        counts[(pair & 0xffff) + 1]!++;
        if (length === 2) continue;
        childScores[child++] = pair >> 16;
        counts[(pair >> 16) + 1]!++;
      }
    }
  }

  /** A counting sort of the best children. Returns how many it ranked. */
  #rankChildren(): number {
    const starts = this.#scoreCounts;
    const ranking = this.#ranking;
    const childScores = this.#childScores;
    const children = this.size * this.#torus.steps;
    const ranked = Math.min(children, ranking.length);
    let worst = 0;
    for (; starts[worst]! + starts[worst + 1]! < ranked; worst++) starts[worst + 1]! += starts[worst]!;
    for (let child = 0; child < children; child++) {
      const score = childScores[child]!;
      if (score <= worst && starts[score]! < ranked) ranking[starts[score]!++] = child;
    }
    return ranked;
  }

  #keepBest(ranked: number): void {
    const torus = this.#torus;
    const { cells, paths, steps } = torus;
    const from = this.#layer;
    const to = this.#nextLayer;
    const seen = this.#seen;
    const stride = this.#stride;
    const words = stride / 4;
    const links = new Int32Array(this.#width);
    let size = 0;
    for (let rank = 0; rank < ranked && size < this.#width; rank++) {
      const link = this.#ranking[rank]!;
      const parent = (link / steps) | 0;
      const step = link - parent * steps;
      const path = paths[step]!;
      const changes = this.#hashChanges[step]!;
      let hash = from.hashes[parent]!;
      for (let place = 0; place < path.length; place++) {
        hash = (hash + changes[place * cells + from.tiles[parent * stride + path[place]!]!]!) | 0;
      }
      const slot = hash & (seen.length - 1);
      if (seen[slot] === hash) continue;
      seen[slot] = hash;
      for (let word = 0; word < words; word++)
        to.words[size * words + word] = from.words[parent * words + word]!;
      torus.play(to.tiles, step, size * stride);
      to.scores[size] = this.#childScores[link]!;
      to.hashes[size] = hash;
      links[size++] = link;
    }
    this.#links.push(links);
    this.size = size;
    this.#layer = to;
    this.#nextLayer = from;
  }
}

interface Layer {
  readonly tiles: Tiles;
  /** The same memory as `tiles`. */
  readonly words: Int32Array;
  readonly scores: Uint16Array;
  readonly hashes: Int32Array;
}

function createLayer(width: number, stride: number): Layer {
  const tiles = new Uint8Array(width * stride);
  return {
    tiles,
    words: new Int32Array(tiles.buffer),
    scores: new Uint16Array(width),
    hashes: new Int32Array(width),
  };
}

function scoreOf(torus: Torus, cell: number, tile: number): number {
  const down = ringDistance(torus.rowOf(cell), torus.rowOf(tile), torus.rows);
  const across = ringDistance(torus.colOf(cell), torus.colOf(tile), torus.cols);
  return down ** 2 + across ** 2;
}

function tableByCellAndTile({ cells }: Torus, entry: (cell: number, tile: number) => number): Int32Array {
  return Int32Array.from({ length: cells * cells }, (_, index) =>
    entry(Math.floor(index / cells), index % cells),
  );
}

function tablePairedChanges(torus: Torus, axis: number, scores: Int32Array): Int32Array {
  const { rows, cols, cells } = torus;
  const changeOf = (cell: number, tile: number, offset: number): number => {
    const row = (torus.rowOf(cell) + rows + (axis === ROWS ? 0 : offset)) % rows;
    const col = (torus.colOf(cell) + cols + (axis === ROWS ? offset : 0)) % cols;
    return scores[(row * cols + col) * cells + tile]! - scores[cell * cells + tile]!;
  };
  return tableByCellAndTile(
    torus,
    (cell, tile) => changeOf(cell, tile, 1) + changeOf(cell, tile, -1) * 0x10000,
  );
}

import { below, createRandom } from '../../engine/random.js';
import { ringDistance, type Step, type Tiles, type Torus } from './torus.js';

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
  /** By step, then place on its path, then tile: how the step changes the score and the hash. */
  readonly #scoreChanges: Int32Array;
  readonly #hashChanges: Int32Array;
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
    this.#scoreChanges = tableChanges(torus, scores);
    this.#hashChanges = tableChanges(torus, hashes);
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
    this.#scoreChildren();
    this.#keepBest(this.#rankChildren());
  }

  #scoreChildren(): void {
    const { cells, paths, steps } = this.#torus;
    const { tiles, scores } = this.#layer;
    const changes = this.#scoreChanges;
    const childScores = this.#childScores;
    const counts = this.#scoreCounts.fill(0);
    const stride = this.#stride;
    for (let parent = 0; parent < this.size; parent++) {
      const base = parent * stride;
      const score = scores[parent]!;
      for (let step = 0; step < steps; step++) {
        const path = paths[step]!;
        let row = step * 9 * cells;
        let child = score;
        for (let place = 0; place < path.length; place++) {
          child += changes[row + tiles[base + path[place]!]!]!;
          row += cells;
        }
        childScores[parent * steps + step] = child;
        counts[child + 1]!++;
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
    const changes = this.#hashChanges;
    const stride = this.#stride;
    const words = stride / 4;
    const links = new Int32Array(this.#width);
    let size = 0;
    for (let rank = 0; rank < ranked && size < this.#width; rank++) {
      const link = this.#ranking[rank]!;
      const parent = (link / steps) | 0;
      const step = link - parent * steps;
      const path = paths[step]!;
      let hash = from.hashes[parent]!;
      for (let place = 0; place < path.length; place++) {
        hash =
          (hash + changes[(step * 9 + place) * cells + from.tiles[parent * stride + path[place]!]!]!) | 0;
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

function tableChanges({ cells, paths }: Torus, values: Int32Array): Int32Array {
  const changes = new Int32Array(paths.length * 9 * cells);
  for (const [step, path] of paths.entries()) {
    for (const [place, cell] of path.entries()) {
      const next = path[(place + 1) % path.length]!;
      for (let tile = 0; tile < cells; tile++) {
        changes[(step * 9 + place) * cells + tile] =
          values[next * cells + tile]! - values[cell * cells + tile]!;
      }
    }
  }
  return changes;
}

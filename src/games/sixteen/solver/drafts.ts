import { Beam } from './beam.js';
import { isOdd, Leftover, THREE_CYCLES } from './leftover.js';
import type { Effort, Step, Tiles, Torus } from './torus.js';

/** A beam's work grows with its width and about the square of the cells, so this is shared out by the latter. */
const BEAM_BUDGET = 8_000_000;
const MAX_WIDTH = 12_000;

/** How many of the best boards at each depth are rated. */
const RATED_PER_DEPTH = 150;

/** What finishing is expected to cost, in steps. */
const STEPS_PER_CYCLE = 1.5;
const STEPS_PER_SCORE = 0.55;

/** The beam stops after this many depths without a better rating. */
const PATIENCE = 6;

interface Draft {
  readonly depth: number;
  readonly index: number;
  readonly rating: number;
}

/**
 * From 1 to `count` lists of steps that nearly sort the board, the most promising first.
 * Each leaves an even permutation, which 3-cycles can sort.
 */
export function findDrafts(torus: Torus, tiles: Tiles, count: number, effort: Effort): Step[][] {
  const width = Math.ceil(effort.scale * Math.min(MAX_WIDTH, BEAM_BUDGET / torus.cells ** 2));
  const beam = new Beam(torus, tiles, width);
  const leftover = new Leftover(THREE_CYCLES);
  const drafts: Draft[] = [];
  let best = { depth: 0, rating: Number.POSITIVE_INFINITY };
  // A rating is at least its depth, so the ratings cannot improve for ever.
  const mayImprove = (): boolean => beam.depth < Math.min(best.depth + PATIENCE, best.rating);
  while (mayImprove() && !effort.isCancelled()) {
    const { depth } = beam;
    for (let index = 0; index < Math.min(beam.size, RATED_PER_DEPTH); index++) {
      const board = beam.tilesAt(index);
      if (isOdd(board)) continue;
      const rating =
        depth + STEPS_PER_CYCLE * leftover.reset(board).price + STEPS_PER_SCORE * beam.scoreAt(index);
      drafts.push({ depth, index, rating });
      if (rating < best.rating) best = { depth, rating };
    }
    beam.deepen();
  }
  if (drafts.length === 0) return [isOdd(tiles) ? [parityFlip(torus)] : []];
  drafts.sort((a, b) => a.rating - b.rating);
  return drafts.slice(0, count).map(({ depth, index }) => beam.stepsTo(depth, index));
}

/** A step of a line of even length is odd. An odd board that can be sorted has such a line. */
function parityFlip(torus: Torus): Step {
  return torus.paths.findIndex((path) => path.length % 2 === 0);
}

import { Beam } from './beam.js';
import type { Effort } from './effort.js';
import { Inserter } from './insertion.js';
import { isOdd, Leftover, THREE_CYCLES } from './leftover.js';
import type { Step, Tiles, Torus } from './torus.js';

/** A short solution for any solvable board. */
export function findShortSolution(torus: Torus, tiles: Tiles, effort: Effort): readonly Step[] {
  const beam = new Beam(torus, tiles, Math.ceil((effort.scale * 5e6) / torus.cells ** 2));
  const evenLine = torus.paths.findIndex((path) => path.length % 2 === 0);
  let best = { steps: isOdd(tiles) ? [evenLine] : [], rating: Number.POSITIVE_INFINITY };
  while (beam.depth < best.steps.length + 8 && !effort.isCancelled()) {
    beam.deepen();
    for (let index = 0; index < Math.min(beam.size, 60); index++) {
      if (isOdd(beam.tilesAt(index))) continue;
      const cycles = new Leftover(beam.tilesAt(index), THREE_CYCLES).price;
      const rating = beam.depth + 3 * cycles + 0.35 * beam.scoreAt(index);
      if (rating < best.rating) best = { steps: beam.stepsTo(beam.depth, index), rating };
    }
  }
  return new Inserter(torus, tiles).complete(best.steps);
}

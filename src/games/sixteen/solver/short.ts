import { Annealer } from './anneal.js';
import { findDrafts } from './drafts.js';
import { Inserter } from './insertion.js';
import type { Effort, Step, Tiles, Torus } from './torus.js';

/** Shared out by the cells to the power of 1.5, which is how the length of a solution grows. */
const POPULATION_BUDGET = 50_000;
const MAX_POPULATION = 400;

const ROUNDS = 10;
const SWEEPS_PER_ROUND = 10;

/** How many steps a 3-cycle is worth to the annealer, in the first sweep and in the last. */
const FIRST_WEIGHT = 3.5;
const LAST_WEIGHT = 7;

/** How many steps a 3-cycle is expected to cost when drafts are compared. */
const STEPS_PER_CYCLE = 6;

/** The share of each round's drafts that goes on to the next, and the share that is completed as it is. */
const SURVIVING_SHARE = 0.5;
const COMPLETED_SHARE = 0.1;

/** A short solution for any solvable board: a beam drafts it, annealing improves it, and 3-cycles complete it. */
export function findShortSolution(torus: Torus, tiles: Tiles, effort: Effort): readonly Step[] {
  const population = Math.ceil(
    effort.scale * Math.min(MAX_POPULATION, POPULATION_BUDGET / torus.cells ** 1.5),
  );
  const annealer = new Annealer(torus, tiles);
  const inserter = new Inserter(torus, tiles);
  let drafts = findDrafts(torus, tiles, population, effort);
  let best = inserter.complete(drafts[0]!);
  for (let round = 0; round < ROUNDS; round++) {
    const weights = weightsOf(round);
    // By length and leftover, so that copies of one draft do not crowd out the rest.
    const rated = new Map<string, { steps: Step[]; rating: number }>();
    for (let member = 0; member < population; member++) {
      if (effort.isCancelled()) return best;
      const { steps, toGo } = annealer.anneal(drafts[member % drafts.length]!, weights);
      const key = `${steps.length} ${torus.after(tiles, steps)}`;
      rated.set(key, { steps, rating: steps.length + STEPS_PER_CYCLE * toGo });
    }
    const ranked = [...rated.values()].sort((a, b) => a.rating - b.rating).map(({ steps }) => steps);
    for (const draft of ranked.slice(0, Math.ceil(population * COMPLETED_SHARE))) {
      const solution = inserter.complete(draft);
      if (solution.length < best.length) best = solution;
    }
    drafts = ranked.slice(0, Math.ceil(population * SURVIVING_SHARE));
  }
  return best;
}

function weightsOf(round: number): number[] {
  return Array.from({ length: SWEEPS_PER_ROUND }, (_, sweep) => {
    const progress = (round + sweep / SWEEPS_PER_ROUND) / ROUNDS;
    return FIRST_WEIGHT + (LAST_WEIGHT - FIRST_WEIGHT) * progress;
  });
}

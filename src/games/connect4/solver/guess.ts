import { createRandom, type Random } from '../../../engine/random.js';
import { bestInSamples, bestInSight } from './levels.js';
import type { Proof } from './proof.js';

/** Further and more than the hard level, and still about a twentieth of a second. */
const SIGHT = 6;
const SAMPLES = 4000;

/** The best column that can be found quickly, whatever is or is not proved so far. */
export function guessBest(proof: Proof, random: Random = createRandom('guess')): number {
  if (proof.score() !== null) return proof.best;
  const inSight = bestInSight(proof, SIGHT);
  // A column that is proved not to lose is not given up for one that only looks better.
  if (proof.bounds().lower >= 0) return proof.best;
  const hopeful = inSight.filter((column) => proof.bounds([column]).upper >= 0);
  return bestInSamples(proof, hopeful.length > 0 ? hopeful : inSight, SAMPLES, random);
}

import { parseArgs } from 'node:util';
import { createRandom, type Random } from '../../src/engine/random.js';

type Table<Weights> = { readonly [Name in keyof Weights]: number };

export interface Tuning<Weights> {
  readonly start: Weights;
  /** The size to reckon a weight's changes by, where its value at the start would be a poor guide. */
  readonly sizes?: Partial<Weights>;
  /** How far a round moves the weights, at first. The noisier `compare` is, the less it should be. */
  readonly rate: number;
  /** How much better the first weights do than the second, on one seed. */
  compare(ahead: Weights, behind: Weights, seed: string): number;
}

const PAIRS = 16;

/** Each weight is tried this far from its value, as a share of its size. */
const SPREAD = 0.35;
const SMALLEST_SIZE = 6;

/** An evolution strategy. It runs for the `--minutes` of CPU time on the command line, and prints the new weights. */
export function evolve<Weights extends Table<Weights>>(tuning: Tuning<Weights>): void {
  const { values } = parseArgs({
    options: { minutes: { type: 'string', default: '15' }, seed: { type: 'string', default: '1' } },
  });
  const budget = Number(values.minutes) * 60e6;
  if (!(budget > 0)) throw new Error(`--minutes cannot be "${values.minutes}": use a number above 0.`);
  const random = createRandom(`tune:${values.seed}`);
  let centre = Object.keys(tuning.start).map(() => 0);
  for (let round = 1; process.cpuUsage().user < budget; round++) {
    // Smaller steps towards the end average out the luck of the last rounds.
    const rate = tuning.rate * (1 - (0.8 * process.cpuUsage().user) / budget);
    const slopes = slopesAt(tuning, centre, random, `tune:${values.seed}:${round}`);
    centre = centre.map((offset, index) => offset + rate * (slopes[index] ?? 0));
    console.error(`${round * PAIRS} trials: ${JSON.stringify(weightsAt(tuning, centre))}`);
  }
  console.log(weightsAt(tuning, centre));
}

/** Tries pairs of opposite changes, each pair on one seed, and says how much a rise in each weight helped. */
function slopesAt<Weights extends Table<Weights>>(
  tuning: Tuning<Weights>,
  centre: readonly number[],
  random: Random,
  seed: string,
): number[] {
  const trials = Array.from({ length: PAIRS }, (_, pair) => {
    const signs = centre.map(() => (random() < 0.5 ? -1 : 1));
    const towards = (side: number): Weights =>
      weightsAt(
        tuning,
        centre.map((offset, index) => offset + side * (signs[index] ?? 0)),
      );
    return { signs, gain: tuning.compare(towards(1), towards(-1), `${seed}:${pair}`) };
  });
  const average = (of: (trial: (typeof trials)[number]) => number): number =>
    trials.reduce((sum, trial) => sum + of(trial), 0) / PAIRS;
  const usualGain = Math.sqrt(average(({ gain }) => gain ** 2)) || 1;
  return centre.map((_, index) => average(({ signs, gain }) => gain * (signs[index] ?? 0)) / usualGain);
}

/** The weights that lie so many steps from those at the start. */
function weightsAt<Weights extends Table<Weights>>(
  { start, sizes }: Tuning<Weights>,
  offsets: readonly number[],
): Weights {
  const entries = (Object.keys(start) as (keyof Weights)[]).map((name, index) => {
    const size = sizes?.[name] ?? Math.max(SMALLEST_SIZE, Math.abs(start[name]));
    return [name, Math.round(start[name] + (offsets[index] ?? 0) * SPREAD * size)];
  });
  return Object.fromEntries(entries);
}

// npx tsx scripts/tetris/tune.ts [--minutes N] [--seed TEXT]
// Improves the aggressive weights by an evolution strategy, and prints the table for src/games/tetris/solver/weights.ts.
import { parseArgs } from 'node:util';
import { below, createRandom, type Random } from '../../src/engine/random.js';
import { unwrap } from '../../src/engine/result.js';
import { isLineBlank } from '../../src/games/tetris/engine/board.js';
import { tetrisRules } from '../../src/games/tetris/engine/rules.js';
import type { TetrisState } from '../../src/games/tetris/engine/state.js';
import { planPlacement } from '../../src/games/tetris/solver/plan.js';
import { AGGRESSIVE, type Weights } from '../../src/games/tetris/solver/weights.js';

/** A narrow search plays several times as many games, and likes much the same weights. */
const SEARCH = { depth: 5, width: 6 };
const PIECES = 240;
const PAIRS = 16;

/** In the second half of each game, this share of the pieces bring an attack of one to five lines. */
const ATTACK_CHANCE = 0.14;

/** Topping out is too rare to learn from, so each piece that leaves a tall stack costs some attack instead. */
const TALL_STACK = 13;
const TALL_STACK_COST = 0.5;

/** Each weight is tried this far from its value, as a share of its size at the start. */
const SPREAD = 0.35;
const SMALLEST_SIZE = 6;
const LEARNING_RATE = 1.5;

const NAMES = Object.keys(AGGRESSIVE) as (keyof Weights)[];
const STEPS = NAMES.map((name) => SPREAD * Math.max(SMALLEST_SIZE, Math.abs(AGGRESSIVE[name])));

/** The weights that lie so many steps from the present ones. */
function weightsAt(offsets: readonly number[]): Weights {
  const entries = NAMES.map((name, index) => [
    name,
    Math.round(AGGRESSIVE[name] + (offsets[index] ?? 0) * (STEPS[index] ?? 0)),
  ]);
  return Object.fromEntries(entries);
}

/** Attack a piece. A perfect clear counts for a little only, since it is mostly luck. */
function fitness(weights: Weights, seed: string): number {
  const random = createRandom(`attacks:${seed}`);
  let state: TetrisState = tetrisRules.start({ mode: 'zen', level: 1 }, seed);
  let cost = 0;
  for (let piece = 0; piece < PIECES; piece++) {
    if (piece >= PIECES / 2 && random() < ATTACK_CHANCE) {
      const [well] = state.wells;
      state = { ...state, wells: [{ ...well, pending: [...well.pending, 1 + below(random, 5)] }] };
    }
    const plan = planPlacement({ state, well: 0, level: 'expert', seed }, undefined, { ...SEARCH, weights });
    for (const move of plan?.moves ?? []) state = unwrap(tetrisRules.play(state, move));
    if (!state.wells[0].board.slice(0, -TALL_STACK).every(isLineBlank)) cost += TALL_STACK_COST;
  }
  const { attack, clears } = state.wells[0];
  return (attack - 8 * clears.perfectClear - cost) / PIECES;
}

/** Tries pairs of opposite changes, each pair on one seed, and moves towards the better of each. */
function improve(
  centre: readonly number[],
  random: Random,
  seed: string,
  rate: number,
): { centre: number[]; mean: number } {
  const trials = Array.from({ length: PAIRS }, (_, pair) => {
    const signs = centre.map(() => (random() < 0.5 ? -1 : 1));
    const tryAt = (side: number): number =>
      fitness(
        weightsAt(centre.map((offset, index) => offset + side * (signs[index] ?? 0))),
        `${seed}:${pair}`,
      );
    const [ahead, behind] = [tryAt(1), tryAt(-1)];
    return { signs, gain: ahead - behind, mean: (ahead + behind) / 2 };
  });
  const average = (of: (trial: (typeof trials)[number]) => number): number =>
    trials.reduce((sum, trial) => sum + of(trial), 0) / PAIRS;
  const usualGain = Math.sqrt(average(({ gain }) => gain ** 2)) || 1;
  return {
    centre: centre.map(
      (offset, index) =>
        offset + (rate * average(({ signs, gain }) => gain * (signs[index] ?? 0))) / usualGain,
    ),
    mean: average(({ mean }) => mean),
  };
}

const { values } = parseArgs({
  options: { minutes: { type: 'string', default: '15' }, seed: { type: 'string', default: '1' } },
});
const budget = Number(values.minutes) * 60e6;
if (!(budget > 0)) throw new Error(`--minutes cannot be "${values.minutes}": use a number above 0.`);
const random = createRandom(`tune:${values.seed}`);
let centre = NAMES.map(() => 0);
for (let round = 1; process.cpuUsage().user < budget; round++) {
  // Smaller steps towards the end average out the luck of the last rounds.
  const rate = LEARNING_RATE * (1 - (0.8 * process.cpuUsage().user) / budget);
  const result = improve(centre, random, `tune:${values.seed}:${round}`, rate);
  centre = result.centre;
  console.error(`round ${round}: ${result.mean.toFixed(3)} ${Object.values(weightsAt(centre)).join(' ')}`);
}
console.log(weightsAt(centre));

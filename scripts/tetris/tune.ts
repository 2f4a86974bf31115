// npx tsx scripts/tetris/tune.ts [--minutes N] [--seed TEXT]
// Improves the aggressive weights by an evolution strategy, and prints the table for src/games/tetris/solver/weights.ts.
import { below, createRandom } from '../../src/engine/random.js';
import { unwrap } from '../../src/engine/result.js';
import { isLineBlank } from '../../src/games/tetris/engine/board.js';
import { tetrisRules } from '../../src/games/tetris/engine/rules.js';
import type { TetrisState } from '../../src/games/tetris/engine/state.js';
import { planPlacement } from '../../src/games/tetris/solver/plan.js';
import { AGGRESSIVE, type Weights } from '../../src/games/tetris/solver/weights.js';
import { evolve } from './evolve.js';

/** A narrow search plays several times as many games, and likes much the same weights. */
const SEARCH = { depth: 5, width: 6 };
const PIECES = 240;

/** In the second half of each game, this share of the pieces bring an attack of one to five lines. */
const ATTACK_CHANCE = 0.14;

/** Topping out is too rare to learn from, so each piece that leaves a tall stack costs some attack instead. */
const TALL_STACK = 13;
const TALL_STACK_COST = 0.5;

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

evolve({
  start: AGGRESSIVE,
  rate: 1.5,
  compare: (ahead, behind, seed) => fitness(ahead, seed) - fitness(behind, seed),
});

import { below, createRandom } from '../../src/engine/random.js';
import { solveByMethod } from '../../src/games/sixteen/method/plan.js';
import { planPlacement } from '../../src/games/tetris/solver/plan.js';

/** The words of one turn. */
const TURNS = {
  connect4: ({ state }, random) => [String(1 + below(random, state.options.cols))],
  sixteen: ({ rules, state }) =>
    solveByMethod(state.board, 'human')
      .flatMap(({ moves }) => moves)
      .map((move) => (typeof move === 'string' ? move : rules.formatMove(move))),
  // It plays well for a while, so that attacks cross, and then gives up.
  tetris({ state, seed }, random) {
    const { pieces } = state.wells[0];
    if (pieces > 40 + below(random, 30)) return ['drop'];
    const plan = planPlacement({ state, well: 0, level: 'hard', seed: `${seed}${below(random, 9)}` });
    return plan?.moves.map(({ action }) => action) ?? ['drop'];
  },
};

/** Plays a side's game at an uneven pace. Call `act` once a tick. */
export class SeededPlayer {
  #words = [];

  constructor(side, seed) {
    this.side = side;
    this.random = createRandom(seed);
  }

  act() {
    const { side, random } = this;
    while (side.controller?.can('move') && below(random, 3) === 0) {
      if (this.#words.length === 0) this.#words = TURNS[side.match.rules.name](side.match, random);
      side.submit(this.#words.shift());
    }
  }
}

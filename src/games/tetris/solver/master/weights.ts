import type { Weights } from '../weights.js';

/** What counts in a duel, beside the stack and the attack made. */
export interface DuelWeights extends Weights {
  /** For each attack that reaches the rival, whatever its size: each has a hole of its own to dig for. */
  readonly attackSent: number;
  /** For each line of garbage that is cancelled, on top of the attack that did it. */
  readonly cancelledLine: number;
  /** For each lock that lets garbage in. */
  readonly garbageIn: number;
  /** At every placement, for the square of the rows by which the middle of the stack is open to a sudden attack. */
  readonly exposure: number;
  /** For each clear of a combo that can still go on. */
  readonly comboReady: number;
  /** For a mini T-spin that clears a line, on top of `spinSingle`. */
  readonly miniSpin: number;
  /** For a clear that ends a back-to-back run. */
  readonly backToBackLost: number;
  /** For each line sent soon, times the rows by which the rival's stack and garbage pass half way. */
  readonly finish: number;
  /** In thousandths: how much less each placement counts than the one before, since garbage may undo the plan. */
  readonly discount: number;
  /** In thousandths: how much each stack on the way counts, beside the last. */
  readonly onTheWay: number;
}

/** Plays to win duels. Tuned with `scripts/tetris/tune-master.ts`. */
export const DUELLING: DuelWeights = {
  height: -21,
  danger: -14,
  hole: -60,
  holedRow: -100,
  overhang: 41,
  cavity: -100,
  lid: -20,
  cover: -20,
  rowTransition: -32,
  bump: -13,
  bumpSquared: -1,
  wellDepth: 54,
  wellAtWall: -72,
  wellByWall: -65,
  slot0: 77,
  slot1: 300,
  slot2: 150,
  slot3: 350,
  backToBackReady: 80,
  spareT: 55,
  spareI: 38,
  attack: 150,
  landingHeight: -5,
  burn: -200,
  burntLine: 22,
  tetris: -19,
  spinSingle: -41,
  wastedT: -135,
  attackSent: 40,
  cancelledLine: 10,
  garbageIn: -60,
  exposure: -3,
  comboReady: 30,
  miniSpin: -30,
  backToBackLost: -40,
  finish: 12,
  discount: 30,
  onTheWay: 80,
};

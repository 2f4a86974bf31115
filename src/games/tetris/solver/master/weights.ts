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
  height: -20,
  danger: -16,
  hole: -66,
  holedRow: -64,
  overhang: 37,
  cavity: -122,
  lid: -29,
  cover: -15,
  rowTransition: -62,
  bump: -13,
  bumpSquared: -2,
  wellDepth: 51,
  wellAtWall: -68,
  wellByWall: -83,
  slot0: 72,
  slot1: 340,
  slot2: 92,
  slot3: 312,
  backToBackReady: 48,
  spareT: 66,
  spareI: 43,
  attack: 133,
  landingHeight: -3,
  burn: -58,
  burntLine: 29,
  tetris: -13,
  spinSingle: -44,
  wastedT: -125,
  attackSent: 140,
  cancelledLine: 17,
  garbageIn: -50,
  exposure: -4,
  comboReady: 72,
  miniSpin: -5,
  backToBackLost: -47,
  finish: 12,
  discount: 15,
  onTheWay: 32,
};

import { MAX_TICKS } from '../../../engine/limits.js';
import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import { type Kicks, NO_KICKS, SRS_KICKS } from './kicks.js';
import type { Spin } from './motion.js';

/** Both lists are indexed by the lines cleared. */
interface Rewards {
  readonly points: readonly number[];
  readonly attack: readonly number[];
}

interface Bonuses {
  readonly backToBack: { readonly pointsFactor: number; readonly attack: number };
  /** `attack` is indexed by the combo's count, and its last entry goes on for ever. */
  readonly combo: { readonly points: number; readonly attack: readonly number[] };
  readonly perfectClear: Rewards;
}

/** Every number that decides how a game plays. Changing one changes recorded games: add a revision instead. */
export interface RuleSet {
  readonly height: number;
  /** Pieces come from a bag of seven, each from `createPiece`, or as on the NES. */
  readonly dealing: 'bag' | 'jumbled' | 'nes';
  /** Whether pieces enter, lock, score and raise the level as on the NES. */
  readonly isNes: boolean;
  /** The top row of a new piece, and how far it then drops at once if it can. */
  readonly spawn: { readonly y: number; readonly drop: number };
  readonly previews: number;
  readonly hasHold: boolean;
  readonly hasGhost: boolean;
  readonly hasSpins: boolean;
  readonly kicks: Kicks;
  readonly firstLevel: 0 | 1;
  /** By level, from the first. The last goes on for ever. */
  readonly ticksPerRow: readonly number[];
  readonly maxRowsPerTick: number;
  /** Without one, a piece locks when gravity can move it no further. */
  readonly lockDelay?: { readonly ticks: number; readonly resets: number };
  readonly dropPoints: { readonly soft: number; readonly hard: number };
  readonly clears: Readonly<Record<Spin, Rewards>>;
  readonly bonuses?: Bonuses;
}

export const MAX_LEVEL = 20;

/** Times are multiples of one part in this of a tick, so that their sums are exact and gravity cannot drift. */
const TICK_PARTS = 2 ** 24;

const TICKS_PER_ROW = Array.from({ length: MAX_LEVEL }, (_, levelsUp) => {
  const seconds = (0.8 - 0.007 * levelsUp) ** levelsUp;
  return Math.round(seconds * TICKS_PER_SECOND * TICK_PARTS) / TICK_PARTS;
});

export const GUIDELINE: RuleSet = {
  height: 40,
  dealing: 'bag',
  isNes: false,
  spawn: { y: 18, drop: 1 },
  previews: 5,
  hasHold: true,
  hasGhost: true,
  hasSpins: true,
  kicks: SRS_KICKS,
  firstLevel: 1,
  ticksPerRow: TICKS_PER_ROW,
  maxRowsPerTick: 20,
  lockDelay: { ticks: 30, resets: 15 },
  dropPoints: { soft: 1, hard: 2 },
  clears: {
    none: { points: [0, 100, 300, 500, 800], attack: [0, 0, 1, 2, 4] },
    mini: { points: [100, 200, 400], attack: [0, 0, 1] },
    full: { points: [400, 800, 1200, 1600], attack: [0, 2, 4, 6] },
  },
  bonuses: {
    backToBack: { pointsFactor: 1.5, attack: 1 },
    combo: { points: 50, attack: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5] },
    perfectClear: { points: [0, 800, 1200, 1800, 2000], attack: [0, 10, 10, 10, 10] },
  },
};

export const CLASSIC: RuleSet = {
  ...GUIDELINE,
  height: 20,
  dealing: 'jumbled',
  spawn: { y: 0, drop: 0 },
  previews: 1,
  hasHold: false,
  hasGhost: false,
  hasSpins: false,
  kicks: NO_KICKS,
  lockDelay: undefined,
  dropPoints: { soft: 0, hard: 0 },
  bonuses: undefined,
};

/** A row takes longer than any game lasts. A held soft drop must therefore go by the speeds of `GUIDELINE`. */
export const WEIGHTLESS: RuleSet = {
  ...GUIDELINE,
  ticksPerRow: TICKS_PER_ROW.map(() => MAX_TICKS + 1),
  lockDelay: undefined,
};

export function ticksPerRow({ ticksPerRow: speeds, firstLevel }: RuleSet, level: number): number {
  return speeds[Math.min(level - firstLevel, speeds.length - 1)] as number;
}

import type { Spin } from './motion.js';
import type { RuleSet } from './rule-sets.js';

/** By the lines cleared. */
const KINDS = {
  none: [undefined, 'single', 'double', 'triple', 'tetris'],
  mini: ['miniTSpin', 'miniTSpinSingle', 'miniTSpinDouble'],
  full: ['tSpin', 'tSpinSingle', 'tSpinDouble', 'tSpinTriple'],
} as const;

/** A perfect clear is counted as well as the clear that made it. */
export type ClearKind = NonNullable<(typeof KINDS)[Spin][number]> | 'perfectClear';

export const CLEAR_KINDS: readonly ClearKind[] = [
  ...Object.values(KINDS)
    .flat()
    .filter((kind) => kind !== undefined),
  'perfectClear',
];

export interface Clear {
  readonly lines: number;
  readonly spin: Spin;
  readonly isPerfectClear: boolean;
}

/** The runs of clears so far, each -1 when there is none. */
export interface Streaks {
  readonly combo: number;
  readonly backToBack: number;
}

/** What a lock earned, and the streaks after it. */
export interface Award extends Clear, Streaks {
  /** Nothing for a plain lock that cleared no line. */
  readonly kind: Exclude<ClearKind, 'perfectClear'> | undefined;
  readonly isBackToBack: boolean;
  /** Without the points for dropping. */
  readonly points: number;
  readonly attack: number;
}

export function awardFor(ruleSet: RuleSet, clear: Clear, before: Streaks, level: number): Award {
  const { lines, spin } = clear;
  const { bonuses } = ruleSet;
  let points = ruleSet.clears[spin].points[lines] ?? 0;
  let attack = ruleSet.clears[spin].attack[lines] ?? 0;
  let combo = -1;
  let backToBack = before.backToBack;
  let isBackToBack = false;
  let isPerfectClear = false;
  if (bonuses && lines > 0) {
    combo = before.combo + 1;
    backToBack = lines === 4 || spin !== 'none' ? backToBack + 1 : -1;
    isBackToBack = backToBack > 0;
    isPerfectClear = clear.isPerfectClear;
    if (isBackToBack) {
      points = Math.floor(points * bonuses.backToBack.pointsFactor);
      attack += bonuses.backToBack.attack;
    }
    points += bonuses.combo.points * combo;
    attack += bonuses.combo.attack[Math.min(combo, bonuses.combo.attack.length - 1)] ?? 0;
    if (isPerfectClear) {
      points += bonuses.perfectClear.points[lines] ?? 0;
      attack += bonuses.perfectClear.attack[lines] ?? 0;
    }
  }
  const kind = KINDS[spin][lines];
  return {
    kind,
    lines,
    spin,
    isPerfectClear,
    isBackToBack,
    combo,
    backToBack,
    points: points * level,
    attack,
  };
}

import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import { MAX_NES_LEVEL, NES } from './nes.js';
import { CLASSIC, GUIDELINE, MAX_LEVEL, type RuleSet } from './rule-sets.js';

export const MODE_NAMES = [
  'marathon',
  'sprint',
  'ultra',
  'dig',
  'zen',
  'classic',
  'versus',
  'survival',
  'nes',
] as const;

export type ModeName = (typeof MODE_NAMES)[number];

export interface Goal {
  /** Lines cleared, lines of garbage cleared, or playing time. */
  readonly unit: 'lines' | 'garbage' | 'ticks';
  readonly target: number;
}

export interface Mode {
  readonly ruleSet: RuleSet;
  readonly wells: 1 | 2;
  readonly maxStartLevel: number;
  /** Without one, the game goes on until a well tops out. */
  readonly goal?: Goal;
  /** The level is the larger of the starting level and 1 + lines / this. */
  readonly linesPerLevel?: number;
  readonly ticksPerLevel?: number;
  /** How many of the goal's lines of garbage are in the well at a time. */
  readonly garbageShown?: number;
  /** How often a line of garbage rises under the stack. */
  readonly ticksPerRise?: number;
  /** How long an attack waits before it can enter, and the most lines that enter on one lock. */
  readonly garbageLimits?: { readonly ticks: number; readonly lines: number };
  /** Whether an attack enters the other well by a move in the log, as it must where each well has its own clock. */
  readonly logsAttacks?: boolean;
  /** Whether undo, hints and the bot playing for you are on offer. */
  readonly isPractice?: boolean;
  /** Whether finesse allows for the player's keyboard: its own repeats, and a 180 key that is never used. */
  readonly isFinesseFair?: boolean;
}

const MINUTE = 60 * TICKS_PER_SECOND;

const SOLO = { ruleSet: GUIDELINE, wells: 1, maxStartLevel: MAX_LEVEL } as const;

export const MODES: Readonly<Record<ModeName, Mode>> = {
  marathon: { ...SOLO, maxStartLevel: 15, goal: { unit: 'lines', target: 150 }, linesPerLevel: 10 },
  sprint: { ...SOLO, goal: { unit: 'lines', target: 40 } },
  ultra: { ...SOLO, goal: { unit: 'ticks', target: 2 * MINUTE } },
  dig: { ...SOLO, goal: { unit: 'garbage', target: 18 }, garbageShown: 9 },
  zen: { ...SOLO, isPractice: true },
  classic: { ...SOLO, ruleSet: CLASSIC, linesPerLevel: 10 },
  versus: { ...SOLO, wells: 2, ticksPerLevel: MINUTE },
  survival: { ...SOLO, ticksPerRise: TICKS_PER_SECOND },
  nes: { ...SOLO, ruleSet: NES, maxStartLevel: MAX_NES_LEVEL },
};

/** The modes that are played against the clock, again and again. */
export const RACES: readonly ModeName[] = ['sprint', 'ultra', 'dig'];

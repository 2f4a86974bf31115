import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import { type Goal, MODES, type Mode, type ModeName } from './modes.js';
import { WEIGHTLESS } from './rule-sets.js';

/** The options that change how a mode plays. Each is absent at its default. */
export interface Variant {
  /** Counts no 180 among the fewest presses until the player has made one, and a key's repeats as one press. */
  readonly finesse?: 'fair';
  /** In zen: a piece neither falls nor locks until it is dropped. */
  readonly gravity?: 'off';
  /** Lines in marathon, sprint and dig; seconds in ultra. */
  readonly goal?: number;
  /** In versus: an attack waits before it can enter, and only so much enters on one lock. */
  readonly garbage?: 'delayed';
  /** In versus: the rounds that a side must win. */
  readonly rounds?: number;
  /** In versus: the bot's pieces a second. */
  readonly pace?: number;
  /** In versus. Only `friend` changes the rules. */
  readonly opponent?: string;
}

const DELAYED_GARBAGE = { ticks: TICKS_PER_SECOND / 2, lines: 8 };

/** A state, or as much of one as says which rules it goes by. */
interface Varied {
  readonly mode: ModeName;
  readonly variant?: Variant | undefined;
}

const varied = new WeakMap<Variant, Mode>();

/** Nothing for a mode as it comes. */
export function variantOf({
  finesse,
  gravity,
  goal,
  garbage,
  rounds,
  pace,
  opponent,
}: Variant): Variant | undefined {
  const linked = opponent === 'friend' && { opponent };
  const entries = Object.entries({ finesse, gravity, goal, garbage, rounds, pace, ...linked }).filter(
    ([, value]) => value !== undefined,
  );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** The mode as this game's options have changed it. */
export function modeOf({ mode, variant }: Varied): Mode {
  if (!variant) return MODES[mode];
  const known = varied.get(variant);
  if (known) return known;
  const made = vary(MODES[mode], variant);
  varied.set(variant, made);
  return made;
}

/** The mode's goal as the option `goal` gives it. */
export function goalOf({ goal }: Mode): number | undefined {
  return goal && goal.target / scaleOf(goal);
}

function scaleOf({ unit }: Goal): number {
  return unit === 'ticks' ? TICKS_PER_SECOND : 1;
}

function vary(mode: Mode, { finesse, gravity, goal, garbage, opponent }: Variant): Mode {
  return {
    ...mode,
    ruleSet: gravity === 'off' ? WEIGHTLESS : mode.ruleSet,
    goal: goal && mode.goal ? { unit: mode.goal.unit, target: goal * scaleOf(mode.goal) } : mode.goal,
    garbageLimits: garbage && DELAYED_GARBAGE,
    logsAttacks: opponent === 'friend',
    isFinesseFair: finesse === 'fair',
  };
}

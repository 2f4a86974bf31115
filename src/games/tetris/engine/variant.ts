import { MODES, type Mode, type ModeName } from './modes.js';
import { WEIGHTLESS } from './rule-sets.js';

/** The options that change how a mode plays. Each is absent at its default. */
export interface Variant {
  /** Counts no 180 among the fewest presses until the player has made one, and a key's repeats as one press. */
  readonly finesse?: 'fair';
  /** In zen: a piece neither falls nor locks until it is dropped. */
  readonly gravity?: 'off';
}

/** A state, or as much of one as says which rules it goes by. */
interface Varied {
  readonly mode: ModeName;
  readonly variant?: Variant | undefined;
}

const varied = new WeakMap<Variant, Mode>();

/** Nothing for a mode as it comes. */
export function variantOf({ finesse, gravity }: Variant): Variant | undefined {
  const entries = Object.entries({ finesse, gravity }).filter(([, value]) => value !== undefined);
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

function vary(mode: Mode, { finesse, gravity }: Variant): Mode {
  return {
    ...mode,
    ruleSet: gravity === 'off' ? WEIGHTLESS : mode.ruleSet,
    isFinesseFair: finesse === 'fair',
  };
}

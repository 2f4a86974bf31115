import type { KeyEvent } from '../../../terminal/events.js';
import { AUTO_REPEAT_MS } from '../../../ui/keys/key-table.js';

/** A `doubtful` stroke comes when a held key's first repeats would. Only what follows it can tell. */
export type Stroke = 'tap' | 'doubtful' | 'repeat';

/** How long keyboards wait before the first repeat. */
const FIRST_REPEAT_MS = { min: 210, max: 750 };
/** The slowest repeats that a desktop is set up with come sooner than this. */
const SLOW_REPEAT_MS = 100;
/** No finger taps one key faster than this, though a link may bring two taps closer. */
const FINGER_MS = 55;
/** Keys this close came in one read, which says nothing of their pace. */
const ONE_READ_MS = 4;
/** A keyboard keeps time to within this, and a finger seldom does. */
const STEADY_MS = 8;

interface Reading {
  readonly event: KeyEvent;
  readonly at: number;
  /** Since the same key came before, if no other came between. */
  readonly gap: number;
  readonly stroke: Stroke;
}

const isTooQuickForAFinger = (gap: number): boolean => gap > ONE_READ_MS && gap < FINGER_MS;

/** Without key release, tells the keyboard's own repeats from taps by their rhythm: a long gap, and then quick ones. */
export class KeyRepeats {
  #last: Reading | undefined;
  #isStillInDoubt = false;

  /** Whether the last stroke was more likely a repeat than not. */
  get isRepeating(): boolean {
    return this.#last?.stroke === 'repeat' || this.#isStillInDoubt;
  }

  /** Whether the last stroke was a repeat that no finger could have made. */
  get isBeyondAFinger(): boolean {
    return this.#last?.stroke === 'repeat' && this.#last.gap < FINGER_MS;
  }

  read(event: KeyEvent, now: number): Stroke {
    const last = this.#last?.event.name === event.name ? this.#last : undefined;
    const gap = last ? now - last.at : Number.POSITIVE_INFINITY;
    const stroke = last ? strokeAfter(last, gap) : 'tap';
    this.#isStillInDoubt = stroke === 'doubtful' && gap > ONE_READ_MS && this.isInDoubt(now);
    this.#last = { event, at: now, gap, stroke };
    return stroke;
  }

  /** Whether a repeat could still come, and show that the last stroke was one too. */
  isInDoubt(now: number): boolean {
    return this.#last?.stroke === 'doubtful' && now - this.#last.at < SLOW_REPEAT_MS;
  }

  /** The last key, if it is repeating or has not had time to. */
  keyStillDown(now: number): KeyEvent | undefined {
    if (!this.#last) return undefined;
    const { event, at, stroke } = this.#last;
    return now - at < (stroke === 'tap' ? FIRST_REPEAT_MS.max : AUTO_REPEAT_MS) ? event : undefined;
  }
}

function strokeAfter(last: Reading, gap: number): Stroke {
  if (gap > FIRST_REPEAT_MS.max) return 'tap';
  // A slow link can leave a hole in a run.
  if (last.stroke === 'repeat') return gap < AUTO_REPEAT_MS ? 'repeat' : 'doubtful';
  if (gap >= FIRST_REPEAT_MS.min) return 'doubtful';
  if (last.stroke === 'tap') return isTooQuickForAFinger(gap) ? 'doubtful' : 'tap';
  if (gap >= SLOW_REPEAT_MS) return 'tap';
  // Taps can be as quick as slow repeats, but are not as steady.
  const isSteady = gap > ONE_READ_MS && Math.abs(gap - last.gap) <= STEADY_MS;
  return isTooQuickForAFinger(gap) || isSteady ? 'repeat' : 'doubtful';
}

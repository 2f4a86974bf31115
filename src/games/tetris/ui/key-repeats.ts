import type { KeyEvent } from '../../../terminal/events.js';
import { AUTO_REPEAT_MS } from '../../../ui/keys/key-table.js';

/** A `doubtful` stroke comes when a held key's first repeats would. Only what follows it can tell. */
export type Stroke = 'tap' | 'doubtful' | 'repeat';

/** How long keyboards wait before the first repeat. */
const FIRST_REPEAT_MS = { min: 210, max: 750 };
/** The slowest repeats that a desktop is set up with come sooner than this. */
const SLOW_REPEAT_MS = 100;
/** No finger taps one key faster than this. */
const FINGER_MS = 55;
/** Keys this close came in one read, which says nothing of their pace. */
const ONE_READ_MS = 4;

/** Without key release, tells the keyboard's own repeats from taps by their rhythm: a long gap, and then quick ones. */
export class KeyRepeats {
  #last: { readonly event: KeyEvent; readonly at: number; readonly stroke: Stroke } | undefined;
  #doubtfulInARow = 0;

  /** Whether the last stroke was more likely a repeat than not. */
  get isRepeating(): boolean {
    return this.#last?.stroke === 'repeat' || this.#doubtfulInARow > 1;
  }

  read(event: KeyEvent, now: number): Stroke {
    const last = this.#last;
    const stroke = last?.event.name === event.name ? this.#after(last.stroke, now - last.at) : 'tap';
    this.#doubtfulInARow = stroke === 'doubtful' ? (this.isInDoubt(now) ? this.#doubtfulInARow : 0) + 1 : 0;
    this.#last = { event, at: now, stroke };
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

  #after(last: Stroke, gap: number): Stroke {
    if (gap > FIRST_REPEAT_MS.max) return 'tap';
    // A slow link can leave a hole in a run.
    if (last === 'repeat') return gap < AUTO_REPEAT_MS ? 'repeat' : 'doubtful';
    if (gap >= FIRST_REPEAT_MS.min) return 'doubtful';
    if (last === 'tap') return gap > ONE_READ_MS && gap < FINGER_MS ? 'repeat' : 'tap';
    if (gap >= SLOW_REPEAT_MS) return 'tap';
    // A double tap can be as quick as slow repeats, so it takes three of those.
    return gap < FINGER_MS || this.#doubtfulInARow > 1 ? 'repeat' : 'doubtful';
  }
}

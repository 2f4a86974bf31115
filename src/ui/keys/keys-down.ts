import type { KeyEvent } from '../../terminal/events.js';
import type { AppContext } from '../context.js';

interface HeldKey {
  readonly press: KeyEvent;
  /** By the context's `now`. */
  readonly since: number;
}

/** The keys that are down, where the terminal reports key release. They outlast any one view. */
export class KeysDown {
  static readonly #ofApps = new WeakMap<AppContext, KeysDown>();
  readonly #byId = new Map<string, HeldKey>();

  static of(context: AppContext): KeysDown {
    const keys = KeysDown.#ofApps.get(context) ?? new KeysDown();
    KeysDown.#ofApps.set(context, keys);
    return keys;
  }

  /** In the order pressed. */
  get all(): HeldKey[] {
    return [...this.#byId.values()];
  }

  has(name: string): boolean {
    return this.all.some(({ press }) => press.name === name);
  }

  note(event: KeyEvent, now: number): void {
    if (event.phase === 'release') this.#byId.delete(event.id);
    else if (event.phase === 'press') this.#byId.set(event.id, { press: event, since: now });
  }
}

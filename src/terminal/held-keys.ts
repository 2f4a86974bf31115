import type { KeyEvent } from './events.js';

function releaseOf({ name, id }: KeyEvent): KeyEvent {
  return { type: 'key', phase: 'release', name, id };
}

/** Keeps a terminal's key reports in order: a press, any repeats, then a release under the same name. */
export class HeldKeys {
  readonly #presses = new Map<string, KeyEvent>();

  track(event: KeyEvent): KeyEvent[] {
    const held = this.#presses.get(event.id);
    if (event.phase === 'release') {
      this.#presses.delete(event.id);
      return held ? [releaseOf(held)] : [];
    }
    if (held && event.phase === 'repeat') return [event];
    // A repeat without its press began before we had the focus. A second press means a lost release.
    const press: KeyEvent = { ...event, phase: 'press' };
    this.#presses.set(event.id, press);
    return held ? [releaseOf(held), press] : [press];
  }

  releaseAll(): KeyEvent[] {
    const releases = [...this.#presses.values()].map(releaseOf);
    this.#presses.clear();
    return releases;
  }
}

import type { InputEvent } from '../terminal/events.js';

/** Input that is yet to be handled. It waits, in order, while the screen that it is meant for loads. */
export class InputQueue {
  #events: InputEvent[] = [];
  #holds = 0;

  get isHeld(): boolean {
    return this.#holds > 0;
  }

  add(events: readonly InputEvent[]): void {
    for (const event of events) this.#events.push(event);
  }

  /** Stops early if handling one event begins a hold. */
  handleEach(handle: (event: InputEvent) => void): void {
    const events = this.#events.splice(0);
    for (const event of events) {
      if (this.isHeld) this.#events.push(event);
      else handle(event);
    }
  }

  /** Returns whether any input is waiting when the hold ends. */
  async holdUntil(ready: Promise<unknown>): Promise<boolean> {
    this.#holds++;
    await ready;
    this.#holds--;
    return this.#events.length > 0;
  }

  /** For a screen that never came. Releases are kept, or their keys would stay down. */
  dropPresses(): void {
    this.#events = this.#events.filter(
      (event) => event.type === 'focus' || (event.type === 'key' && event.phase === 'release'),
    );
  }
}

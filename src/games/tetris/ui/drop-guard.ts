import { AUTO_REPEAT_MS } from '../../../ui/keys/auto-repeat.js';

/** Without key release, a held hard drop can be told from a tapped one only by its pace. */
export class DropGuard {
  #lastDropAt: number | undefined;

  /** Sees every key, and returns whether it counts. */
  admits(isHardDrop: boolean, now: number): boolean {
    const isRepeat = isHardDrop && this.#lastDropAt !== undefined && now - this.#lastDropAt < AUTO_REPEAT_MS;
    this.#lastDropAt = isHardDrop ? now : undefined;
    return !isRepeat;
  }
}

import { clamp } from '../engine/numbers.js';

/** The terminal is asked for a receipt after this many bytes. */
const RECEIPT_BYTES = 512;

const SMALLEST_WINDOW = 1024;
const LARGEST_WINDOW = 64 * 1024;
/** What a key's frame may add to a full window. */
const URGENT_BYTES = 2048;

/** A receipt that takes this much longer than the quickest shows that output is queueing. */
const QUEUEING_MS = 30;
/** A receipt that has not come by now is taken as lost. */
export const PATIENCE_MS = 3000;

interface Receipt {
  /** All that had been sent when it was asked for. */
  readonly bytes: number;
  readonly inFlight: number;
  readonly askedAt: number;
}

/**
 * How far the terminal is behind what has been written. ssh takes megabytes without blocking, so only the terminal can
 * tell: it answers a request for its attributes once it has read all that came before.
 */
export class Link {
  readonly #now: () => number;
  readonly #awaited: Receipt[] = [];
  #sent = 0;
  #asked = 0;
  #received = 0;
  #window = SMALLEST_WINDOW;
  /** Undefined until the terminal has shown that it answers. */
  #quickestMs: number | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** How many bytes can be on their way without keeping a key's frame waiting. */
  get window(): number {
    return this.#window;
  }

  isBusy(isUrgent: boolean): boolean {
    const [oldest] = this.#awaited;
    if (!oldest || this.#quickestMs === undefined || this.#now() - oldest.askedAt >= PATIENCE_MS)
      return false;
    return this.#sent - this.#received > this.#window + (isUrgent ? URGENT_BYTES : 0);
  }

  /** Counts some output. Returns whether a receipt should be asked for with it. */
  send(bytes: number): boolean {
    this.#sent += bytes;
    const [oldest] = this.#awaited;
    const isSilent =
      this.#quickestMs === undefined || (oldest && this.#now() - oldest.askedAt >= PATIENCE_MS);
    return !isSilent && this.#sent - this.#asked >= RECEIPT_BYTES;
  }

  onAsk(): void {
    this.#asked = this.#sent;
    this.#awaited.push({ bytes: this.#sent, inFlight: this.#sent - this.#received, askedAt: this.#now() });
  }

  onReceipt(): void {
    const receipt = this.#awaited.shift();
    if (!receipt) return;
    const elapsed = this.#now() - receipt.askedAt;
    this.#received = receipt.bytes;
    this.#quickestMs = Math.min(elapsed, this.#quickestMs ?? elapsed);
    // It grows only as far as the link has shown that it can carry.
    const window =
      elapsed < this.#quickestMs + QUEUEING_MS
        ? Math.max(this.#window, 2 * receipt.inFlight)
        : this.#window / 2;
    this.#window = clamp(window, SMALLEST_WINDOW, LARGEST_WINDOW);
  }

  /** After a suspend, nothing is on its way. */
  reset(): void {
    this.#awaited.length = 0;
    this.#received = this.#sent;
  }
}

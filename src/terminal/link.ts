import { clamp } from '../engine/numbers.js';

/** The terminal is asked for a receipt after this many bytes. */
export const RECEIPT_BYTES = 512;

const SMALLEST_WINDOW = 1024;
const LARGEST_WINDOW = 64 * 1024;
/** What a key's frame may add to a full window. */
const URGENT_BYTES = 2048;

/** A receipt that takes this much longer than the quickest shows that output is queueing. */
const QUEUEING_MS = 50;
/**
 * The quickest round trip is believed after this many receipts with little ahead of them. The first ones are slowed by
 * start-up and the first frame, and a window that was fitted to them would keep all later ones as slow.
 */
const PROBES = 4;
const PROBE_BYTES = 2 * SMALLEST_WINDOW;
/** A receipt that has not come by now is taken as lost. */
export const PATIENCE_MS = 3000;
/** After this many losses in a row the terminal is taken as silent, and output is no longer held back. */
const MOST_LOSSES = 3;
/** Enough to cover the first frame, which is sent before any answer can have come. */
const ASKS_OF_THE_SILENT = 2;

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
  readonly #onLoss: () => void;
  readonly #awaited: Receipt[] = [];
  #sent = 0;
  #asked = 0;
  #received = 0;
  #window = SMALLEST_WINDOW;
  #quickestMs = Infinity;
  #probes = 0;
  /** A terminal is taken as silent until it has answered. */
  #losses = MOST_LOSSES;
  /** A receipt that was given up may yet come, and pass for a very quick answer to a later request. */
  #hasLostAny = false;

  /** `onLoss` is called when all the receipts awaited are given up. */
  constructor(now: () => number, onLoss: () => void = () => {}) {
    this.#now = now;
    this.#onLoss = onLoss;
  }

  /** How many bytes can be on their way without keeping a key's frame waiting. */
  get window(): number {
    return this.#window;
  }

  get isAnswering(): boolean {
    return this.#losses < MOST_LOSSES;
  }

  /** The bytes on their way, or 0 if no receipt is due that would tell of their arrival. */
  get inFlight(): number {
    return this.isAnswering && this.#awaited.length > 0 ? this.#sent - this.#received : 0;
  }

  isBusy(isUrgent: boolean): boolean {
    this.giveUpOverdue();
    return this.inFlight > this.#window + (isUrgent ? URGENT_BYTES : 0);
  }

  /** Counts some output. Returns whether a receipt should be asked for with it. */
  send(bytes: number): boolean {
    this.#sent += bytes;
    const mayAsk = this.isAnswering || this.#awaited.length < ASKS_OF_THE_SILENT;
    return mayAsk && this.#sent - this.#asked >= RECEIPT_BYTES;
  }

  onAsk(): void {
    this.#asked = this.#sent;
    this.#awaited.push({ bytes: this.#sent, inFlight: this.#sent - this.#received, askedAt: this.#now() });
  }

  onReceipt(): void {
    this.#losses = 0;
    const receipt = this.#awaited.shift();
    if (!receipt) return;
    const elapsed = this.#now() - receipt.askedAt;
    this.#received = receipt.bytes;
    if (!this.#hasLostAny) this.#quickestMs = Math.min(elapsed, this.#quickestMs);
    if (receipt.inFlight <= PROBE_BYTES) this.#probes++;
    const roundTripMs = this.#probes >= PROBES ? this.#quickestMs : 0;
    // What the link would carry in the time allowed, at the rate that it has just shown.
    const share = (roundTripMs + QUEUEING_MS) / elapsed;
    const fitting = Math.min(2, share) * receipt.inFlight;
    const window =
      share >= 1 ? Math.max(this.#window, fitting) : clamp(fitting, this.#window / 2, this.#window);
    this.#window = clamp(window, SMALLEST_WINDOW, LARGEST_WINDOW);
  }

  /** After a suspend, nothing is on its way. */
  reset(): void {
    this.#awaited.length = 0;
    this.#received = this.#sent;
  }

  /** Receipts carry no number, so one that stayed awaited would put all the later ones out of step. */
  giveUpOverdue(): void {
    const [oldest] = this.#awaited;
    if (!this.isAnswering || !oldest || this.#now() - oldest.askedAt < PATIENCE_MS) return;
    this.#losses++;
    this.#hasLostAny = true;
    this.#window = SMALLEST_WINDOW;
    this.reset();
    this.#onLoss();
  }
}

import type { Display, Outlet } from './display.js';
import { Link, PATIENCE_MS } from './link.js';
import { ASK_ATTRIBUTES } from './sequences.js';

/** Sends a display's output at the pace that the terminal takes it: late frames are dropped, and sprites go between them. */
export class Pacer implements Outlet {
  readonly #link: Link;
  readonly #write: (text: string) => void;
  readonly #onAsk: () => void;
  #cancel: (() => void) | undefined;

  /** `onAsk` is called for each request for the terminal's attributes, and `onLoss` when those unanswered are given up. */
  constructor(write: (text: string) => void, onAsk: () => void, onLoss: () => void) {
    this.#link = new Link(() => performance.now(), onLoss);
    this.#write = write;
    this.#onAsk = onAsk;
  }

  get window(): number {
    return this.#link.window;
  }

  get inFlight(): number {
    return this.#link.inFlight;
  }

  /** How long a reply may take, if the terminal is known to give them. */
  get patienceMs(): number | undefined {
    return this.#link.isAnswering ? PATIENCE_MS : undefined;
  }

  isBusy(isUrgent: boolean): boolean {
    return this.#link.isBusy(isUrgent);
  }

  write(text: string, end = ''): void {
    if (this.#link.send(Buffer.byteLength(text))) this.ask(text, end);
    else this.#write(text + end);
  }

  /** Writes some questions, and then the one whose answer marks the end of theirs. */
  ask(questions: string, end = ''): void {
    this.#link.onAsk();
    this.#onAsk();
    this.#write(questions + ASK_ATTRIBUTES + end);
  }

  onReceipt(display: Display): void {
    this.#link.onReceipt();
    this.keepUp(display);
  }

  /** Works through what the display has left to send, a step at a time, so that keys come between. */
  keepUp(display: Display): void {
    this.#cancel?.();
    this.#cancel = undefined;
    if (!display.isBehind) return;
    const step = setImmediate(() => {
      if (display.work()) this.keepUp(display);
      else {
        // A receipt should come first.
        const timer = setTimeout(() => this.keepUp(display), PATIENCE_MS);
        this.#cancel = () => clearTimeout(timer);
      }
    });
    this.#cancel = () => clearImmediate(step);
  }

  stop(): void {
    this.#cancel?.();
    this.#link.giveUpOverdue();
    this.#link.reset();
  }
}

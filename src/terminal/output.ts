import { writeSync } from 'node:fs';

/** A terminal that takes nothing for this long is stalled. */
const PATIENCE_MS = 750;
const POLL_MS = 0.1;
const STALLED_POLL_MS = 20;
const NOTHING = Buffer.alloc(0);

interface StallListener {
  onStall(): void;
  /** The terminal has now taken everything. */
  onFlow(): void;
}

/** Node makes a terminal's descriptor blocking, and has no public way to undo that. */
function setBlocking(isBlocking: boolean): void {
  const { _handle: handle } = process.stdout as { _handle?: { setBlocking?(on: boolean): void } };
  handle?.setBlocking?.(isBlocking);
}

/**
 * Writes to the terminal, and waits while it keeps up. Node's own write would wait for ever on one that nobody
 * reads, and no signal is heard meanwhile.
 */
export class TerminalOutput {
  readonly #listener: StallListener;
  #unwritten: Buffer = NOTHING;
  #retries: NodeJS.Timeout | undefined;

  constructor(listener: StallListener) {
    this.#listener = listener;
  }

  get isStalled(): boolean {
    return this.#unwritten.length > 0;
  }

  write(text: string): void {
    if (process.platform === 'win32') {
      // A console takes UTF-16, which only the stream gives it.
      process.stdout.write(text);
      return;
    }
    const wasStalled = this.isStalled;
    const bytes = Buffer.from(text);
    this.#unwritten = wasStalled ? Buffer.concat([this.#unwritten, bytes]) : bytes;
    if (wasStalled || this.flush()) return;
    // Not from inside the caller, which is painting.
    queueMicrotask(() => this.#listener.onStall());
    clearInterval(this.#retries);
    this.#retries = setInterval(() => this.#retry(), STALLED_POLL_MS);
  }

  /** Waits for as long as the terminal takes something. Returns whether it took everything. */
  flush(patience: number = PATIENCE_MS): boolean {
    if (!this.isStalled) return true;
    setBlocking(false);
    let deadline: number | undefined;
    while (this.isStalled) {
      deadline = this.#writeSome() ? undefined : (deadline ?? performance.now() + patience);
      if (deadline === undefined) continue;
      if (performance.now() >= deadline) break;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
    }
    setBlocking(true);
    return !this.isStalled;
  }

  #retry(): void {
    if (!this.flush(0)) return;
    clearInterval(this.#retries);
    this.#listener.onFlow();
  }

  #writeSome(): boolean {
    try {
      this.#unwritten = this.#unwritten.subarray(writeSync(process.stdout.fd, this.#unwritten));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EAGAIN') return false;
      // The terminal has gone. This is reported as the stream itself would report it.
      this.#unwritten = NOTHING;
      process.nextTick(() => process.stdout.emit('error', error));
    }
    return true;
  }
}

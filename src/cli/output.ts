import type { CliMessages } from '../i18n/en/cli.js';
import { toAscii } from '../i18n/printable.js';

const PROGRESS_AFTER_MS = 1000;
const REPAINT_MS = 100;
const ERASE_LINE = '\r\x1b[K';

/** Thrown out of a command when standard output can take no more. */
export class OutputFailure extends Error {
  readonly code: string;

  constructor(cause: NodeJS.ErrnoException) {
    super(cause.message, { cause });
    this.code = cause.code ?? 'EIO';
  }
}

/** Results go to standard output. Messages, and one line of progress, go to standard error. */
export class Output {
  readonly #host: Host;
  readonly #text: CliMessages;
  readonly #unicode: boolean;
  #workStart = performance.now();
  #printedAt = Number.NEGATIVE_INFINITY;
  #paintedAt: number | undefined;

  constructor(host: Host, text: CliMessages, unicode: boolean) {
    this.#host = host;
    this.#text = text;
    this.#unicode = unicode;
  }

  /** Resolves once the lines are written, so that a slow reader holds the work back and a closed one ends it. Data is never respelt in ASCII. */
  print(lines: readonly string[], { isData = false } = {}): Promise<void> {
    const { stdout } = this.#host;
    const text = `${lines.join('\n')}\n`;
    this.endProgress();
    this.#printedAt = performance.now();
    // Results that appear on the terminal are progress enough.
    if (stdout.isTTY) this.#workStart = this.#printedAt;
    return new Promise((resolve, reject) => {
      const written = this.#unicode || isData ? text : toAscii(text);
      stdout.write(written, (error) => (error ? reject(new OutputFailure(error)) : resolve()));
    });
  }

  /** All in ASCII, so that no locale changes it and no terminal obeys any of it. */
  printJson(value: object): Promise<void> {
    const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return this.print([JSON.stringify(value).replace(/[^ -~]/g, escaped)]);
  }

  /** Resolves to whether it was written, which matters only where messages could go on without end. */
  warn(message: string): Promise<boolean> {
    const { stderr } = this.#host;
    this.endProgress();
    // In a pipe or a log, a value is named in the very bytes that it was typed in.
    const text = `pygames-tui: ${stderr.isTTY && !this.#unicode ? toAscii(message) : message}\n`;
    return new Promise((resolve) => stderr.write(text, (error) => resolve(!error)));
  }

  /** Starts the clock for progress again, unless this work follows straight on from the last result. */
  startWork(): void {
    const now = performance.now();
    if (now - this.#printedAt > REPAINT_MS) this.#workStart = now;
  }

  /** Cheap enough to call from a solver's loop. It shows nothing in the first second, or without a terminal. */
  showProgress(detail?: () => string): void {
    const { stderr, env } = this.#host;
    if (!stderr.isTTY || env.TERM === 'dumb') return;
    const now = performance.now();
    const elapsed = now - this.#workStart;
    if (elapsed < PROGRESS_AFTER_MS || now - (this.#paintedAt ?? -REPAINT_MS) < REPAINT_MS) return;
    this.#paintedAt = now;
    const parts = [this.#text.working(Math.floor(elapsed / 1000)), detail?.()].filter(Boolean);
    // A line that wrapped could not be erased.
    const line = `${parts.join(', ')} (${this.#text.howToStop})`.slice(0, (stderr.columns || 80) - 1);
    stderr.write(ERASE_LINE + (this.#unicode ? line : toAscii(line)));
  }

  /** Shows progress while another thread works. */
  async during<Value>(work: Promise<Value>): Promise<Value> {
    const timer = setInterval(() => this.showProgress(), REPAINT_MS);
    return work.finally(() => {
      clearInterval(timer);
      this.endProgress();
    });
  }

  endProgress(): void {
    if (this.#paintedAt !== undefined) this.#host.stderr.write(ERASE_LINE);
    this.#paintedAt = undefined;
  }
}

export interface OutputStream {
  readonly isTTY?: boolean;
  readonly columns?: number;
  readonly rows?: number;
  write(text: string, onWritten?: (error?: Error | null) => void): unknown;
}

/** What the commands take from the process. Tests pass their own. */
export interface Host {
  readonly env: NodeJS.ProcessEnv;
  readonly stdin: AsyncIterable<Uint8Array>;
  readonly stdout: OutputStream;
  readonly stderr: OutputStream;
  /** Unlike `stdin.isTTY`, this does not make Node open standard input. */
  isInputTerminal(): boolean;
  isInputFolder(): boolean;
}

import type { Socket } from 'node:net';
import { parseJson } from '../engine/json.js';
import type { LinkProblem } from './link.js';
import { MAX_LINE_KILOBYTES } from './protocol.js';

const MAX_LINE_BYTES = MAX_LINE_KILOBYTES * 1024;
const NEWLINE = 0x0a;

/** Cuts bytes into lines. node:readline would hold a line of any length. */
export class LineReader {
  private parts: Buffer[] = [];
  private length = 0;

  /** Whether the last line is over the limit, ended or not. Nothing is read from there on. */
  get isOversized(): boolean {
    return this.length > MAX_LINE_BYTES;
  }

  *read(chunk: Buffer): Generator<Buffer> {
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(NEWLINE, start);
      const part = chunk.subarray(start, end < 0 ? undefined : end);
      this.length += part.length;
      if (this.isOversized) return;
      this.parts.push(part);
      if (end < 0) return;
      const line = Buffer.concat(this.parts);
      this.parts = [];
      this.length = 0;
      start = end + 1;
      yield line;
    }
  }
}

export interface WireListener {
  /** `json` is undefined for a line that is not JSON. */
  onLine(json: unknown, bytes: number): void;
  onProblem(problem: LinkProblem): void;
  onClose(error: Error | undefined): void;
}

/** One connection, as lines of JSON. Its listener can be changed between any two lines. */
export class Wire {
  listener: WireListener | undefined;
  /** Its owner counts up, and any byte that arrives sets it back. */
  quietMs = 0;
  readonly closed: Promise<void>;
  private readonly reader = new LineReader();
  private unheardBytes = 0;

  constructor(private readonly socket: Socket) {
    let failure: Error | undefined;
    socket.setNoDelay(true);
    socket.on('data', (chunk: Buffer) => this.take(chunk));
    socket.on('error', (error) => {
      failure ??= error;
      socket.destroy();
    });
    this.closed = new Promise((resolve) => {
      socket.on('close', () => {
        resolve();
        this.listener?.onClose(failure);
      });
    });
  }

  get unsentBytes(): number {
    return this.socket.writableLength;
  }

  /** Lines written in one turn share a TLS record, which costs 21 bytes. */
  write(line: string): void {
    if (!this.socket.writable) return;
    this.socket.cork();
    this.socket.write(line);
    process.nextTick(() => this.socket.uncork());
  }

  /** For a program that may exit before this turn is over. */
  flush(): void {
    while (this.socket.writableCorked > 0) this.socket.uncork();
  }

  /** Waits for the other side to close too, since a reset could overtake the last line. */
  hangUp(lastLine: string, withinMs: number): void {
    this.listener = undefined;
    this.write(lastLine);
    this.socket.end();
    const timer = setTimeout(() => this.drop(), withinMs);
    void this.closed.then(() => clearTimeout(timer));
  }

  drop(): void {
    this.listener = undefined;
    this.socket.destroy();
  }

  private take(chunk: Buffer): void {
    this.quietMs = 0;
    if (!this.listener) {
      // A flood that goes on after the hang-up is not worth decrypting.
      this.unheardBytes += chunk.length;
      if (this.unheardBytes > MAX_LINE_BYTES) this.socket.pause();
      return;
    }
    for (const line of this.reader.read(chunk)) {
      this.listener?.onLine(parseJson(line.toString()), line.length + 1);
    }
    if (this.reader.isOversized) {
      this.listener?.onProblem({ code: 'oversizedLine', kilobytes: MAX_LINE_KILOBYTES });
    }
  }
}

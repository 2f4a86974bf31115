import { MAX_LINE_BYTES } from '../../../engine/limits.js';
import { MAX_NAME_LENGTH } from '../../../engine/recording.js';
import { sleep } from '../../../storage/problem.js';
import type { BotFault } from '../text/forfeits.js';
import { type Child, killChild, startChild } from './child.js';
import { type Message, readMessages } from './protocol.js';

/** The seconds that it may take over each answer. */
const PATIENCE = { info: 10, ready: 10, suggestion: 5 };

/** Time is counted in beats, so that the time for which we are suspended is not held against it. */
const BEATS_A_SECOND = 4;

/** More than this within a beat, with no question between, is a flood. */
const FLOOD = { lines: 1000, bytes: 4 * MAX_LINE_BYTES };

/** Between `quit` and the kill. */
const PARTING_MS = 100;

/** What a shell's statuses mean, before the program has said anything. 9009 is from Windows. */
const SHELL_FAULTS: Readonly<Record<string, BotFault>> = {
  126: { code: 'notRunnable' },
  127: { code: 'notFound' },
  9009: { code: 'notFound' },
};

/** A message to send, an answer to wait for, or both. */
interface Exchange {
  readonly message?: Message;
  readonly awaited?: keyof typeof PATIENCE;
  /** With nothing, if the bot has gone. */
  onAnswer?(answer: Message | undefined): void;
}

/** An outside bot, which is trusted in nothing. It is killed at its first fault, and when we exit. */
export class BotProcess {
  readonly #child: Child;
  readonly #beat = setInterval(() => this.#onBeat(), 1000 / BEATS_A_SECOND);
  /** They wait behind a question, since a bot that is stopped may never answer it. */
  readonly #waiting: Exchange[] = [];
  #question: Exchange | undefined;
  #beatsWaited = 0;
  #heard = { lines: 0, bytes: 0 };
  #name: string | undefined;
  #fault: BotFault | undefined;
  #hasExited = false;
  #isClosed = false;

  constructor(command: string) {
    const child = startChild(command);
    this.#child = child;
    // A closed pipe shows as an exit or as silence, either of which says more.
    child.stdin.on('error', () => {});
    child.on('error', ({ code = 'EIO' }: NodeJS.ErrnoException) => this.#onExit(code));
    const reading = this.#read().catch(() => {});
    child.on('exit', (status, signal) => {
      // Its last words may be an error, and its own children may be holding the pipe open.
      if (!this.#isClosed) killChild(child);
      this.#hasExited = true;
      reading.then(() => this.#onExit(signal ?? status ?? 0));
    });
    process.on('exit', this.quit);
    this.#enqueue({
      awaited: 'info',
      onAnswer: (info) => {
        this.#name = typeof info?.name === 'string' ? info.name.slice(0, MAX_NAME_LENGTH) : '';
      },
    });
    this.#enqueue({ message: { type: 'rules', randomizer: 'seven_bag' }, awaited: 'ready' });
  }

  /** As it gave it, and empty until then. */
  get name(): string {
    return this.#name ?? '';
  }

  get fault(): BotFault | undefined {
    return this.#fault;
  }

  /** Whether it has all that was sent, so that it can be thinking. */
  get isUpToDate(): boolean {
    return this.#question === undefined;
  }

  send(message: Message): void {
    this.#enqueue({ message });
  }

  /** Its moves, unchecked. There are none after a fault. */
  suggest(): Promise<readonly unknown[]> {
    return new Promise((resolve) =>
      this.#enqueue({
        message: { type: 'suggest' },
        awaited: 'suggestion',
        onAnswer: (answer) => resolve(Array.isArray(answer?.moves) ? answer.moves : []),
      }),
    );
  }

  /** Only the first fault counts. */
  fail(fault: BotFault): void {
    if (this.#isClosed) return;
    this.#fault = fault;
    this.#close();
  }

  /** It blocks for a moment, since nothing can be awaited while a process exits. */
  readonly quit = (): void => {
    if (this.#isClosed) return;
    this.#write({ type: 'quit' });
    sleep(PARTING_MS);
    this.#close();
  };

  #enqueue(exchange: Exchange): void {
    if (this.#isClosed) exchange.onAnswer?.(undefined);
    else this.#waiting.push(exchange);
    this.#flush();
  }

  #flush(): void {
    while (!this.#question && this.#waiting.length > 0) {
      const exchange = this.#waiting.shift() as Exchange;
      if (exchange.message) this.#write(exchange.message);
      if (!exchange.awaited) continue;
      this.#question = exchange;
      this.#beatsWaited = 0;
      this.#heard = { lines: 0, bytes: 0 };
    }
  }

  #write(message: Message): void {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  async #read(): Promise<void> {
    for await (const message of readMessages(this.#counted(this.#child.stdout))) {
      if (++this.#heard.lines > FLOOD.lines || this.#heard.bytes > FLOOD.bytes)
        this.fail({ code: 'flooded' });
      else if (message === 'tooLong') this.fail({ code: 'lineTooLong' });
      else if (message !== 'unreadable') this.#hear(message);
      if (this.#isClosed) return;
    }
  }

  async *#counted(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      this.#heard.bytes += chunk.length;
      yield chunk;
    }
  }

  #hear(message: Message): void {
    const { type, reason } = message;
    if (type === 'error') this.fail({ code: 'refused', reason: typeof reason === 'string' ? reason : '' });
    const question = this.#question;
    if (type !== question?.awaited) return;
    this.#question = undefined;
    question.onAnswer?.(message);
    this.#flush();
  }

  #onBeat(): void {
    this.#heard = { lines: 0, bytes: 0 };
    const awaited = this.#question?.awaited;
    if (awaited && ++this.#beatsWaited > PATIENCE[awaited] * BEATS_A_SECOND)
      this.fail({ code: 'stalled', awaited, seconds: PATIENCE[awaited] });
  }

  #onExit(exit: number | string): void {
    if (this.#name !== undefined) this.fail({ code: 'crashed', exit });
    else this.fail(SHELL_FAULTS[exit] ?? { code: 'cannotStart', exit });
  }

  #close(): void {
    this.#isClosed = true;
    clearInterval(this.#beat);
    process.off('exit', this.quit);
    if (!this.#hasExited) killChild(this.#child);
    for (const stream of this.#child.stdio) stream?.destroy();
    for (const exchange of [this.#question, ...this.#waiting.splice(0)]) exchange?.onAnswer?.(undefined);
    this.#question = undefined;
  }
}

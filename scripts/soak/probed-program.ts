import { fileURLToPath } from 'node:url';
import { BIN, Pty } from '../../test/support/pty.js';
import type { TerminalModel } from '../../test/support/pty-models.js';

export interface Measures {
  /** Megabytes on the main thread, after a collection. */
  readonly heap: number;
  /** Megabytes in the whole process. */
  readonly resident: number;
  readonly listeners: number;
  readonly handles: number;
  readonly nodes: number;
}

const PRELOADS = ['fence.cjs', 'probe.cjs'].map(
  (name) => `--require=${fileURLToPath(new URL(name, import.meta.url))}`,
);
const PING = '\x1b[7701z';
const MEASURE = '\x1b[7702z';
const ANSWER = '\x1b]7700;';
const ASK_KEY_FLAGS = '\x1b[?u';
const STUCK_MS = 30_000;

/** The program with the probe in it, on a terminal that can gain and lose the kitty keyboard protocol. */
export class ProbedProgram {
  readonly pty: Pty;
  isKitty = false;
  #unread = '';
  #greetings = 0;
  #awaited: { resolve(answer: Measures): void; reject(error: Error): void } | undefined;

  constructor(model: TerminalModel) {
    this.pty = new Pty({ command: [process.execPath, '--expose-gc', ...PRELOADS, BIN], model });
    this.pty.onOutput((data) => this.#read(data));
    this.pty.exited.then((code) => this.#awaited?.reject(new Error(`The program exited with ${code}.`)));
  }

  async started(): Promise<void> {
    await this.pty.waitFor((text) => this.#greetings > 0 && text.trim());
  }

  /** Resolves once all input so far has been handled, and its frames are on the screen. */
  async caughtUp(): Promise<void> {
    await this.#ask(PING);
  }

  measure(): Promise<Measures> {
    return this.#ask(MEASURE);
  }

  /** The program asks about the keyboard again after a suspend, which ends at once here for want of a shell. */
  async changeProtocol(): Promise<void> {
    const before = this.#greetings;
    this.isKitty = !this.isKitty;
    this.pty.write('\x1a');
    await this.pty.waitFor(() => this.#greetings > before);
    await this.caughtUp();
  }

  async #ask(question: string): Promise<Measures> {
    if (!this.pty.isRunning) throw new Error(`The program exited with ${await this.pty.exited}.`);
    this.pty.output = '';
    const timer = setTimeout(
      () => this.#awaited?.reject(new Error(`Stuck: no input was read for ${STUCK_MS / 1000} seconds.`)),
      STUCK_MS,
    );
    try {
      const answer = await new Promise<Measures>((resolve, reject) => {
        this.#awaited = { resolve, reject };
        this.pty.write(question);
      });
      await this.pty.show('');
      return answer;
    } finally {
      clearTimeout(timer);
    }
  }

  #read(data: string): void {
    const [, ...sequences] = (this.#unread + data).split('\x1b');
    this.#unread = '';
    for (const [index, part] of sequences.entries()) {
      const sequence = `\x1b${part}`;
      if (sequence.startsWith(ASK_KEY_FLAGS)) {
        this.pty.write(`\x1b[?${this.isKitty ? 15 : 0}u`);
        this.#greetings++;
      } else if (sequence.startsWith(ANSWER) && sequence.includes('\x07'))
        this.#awaited?.resolve(JSON.parse(sequence.slice(ANSWER.length, sequence.indexOf('\x07'))));
      else if (index === sequences.length - 1) this.#unread = sequence;
    }
  }
}

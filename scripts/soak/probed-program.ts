import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GAMES } from '../../src/games/index.js';
import type { Settings } from '../../src/storage/settings.js';
import { openStore } from '../../src/storage/store.js';
import { BIN, Pty } from '../../test/support/pty.js';
import { MODELS, type TerminalModel } from '../../test/support/pty-models.js';

export interface Measures {
  /** Megabytes of data on the main thread, after a collection. Compiled code is left out, as it grows for a long time. */
  readonly heap: number;
  /** Megabytes in the whole process. */
  readonly resident: number;
  readonly listeners: number;
  readonly handles: number;
  readonly nodes: number;
}

const preloading = (name: string): string => `--require=${fileURLToPath(new URL(name, import.meta.url))}`;

/** The flag for a Node that is to get random input. */
export const FENCE = preloading('fence.cjs');

const PING = '\x1b[7701z';
const MEASURE = '\x1b[7702z';
const ANSWER = '\x1b]7700;';
const ASK_KEY_FLAGS = '\x1b[?u';
const STUCK_MS = 30_000;

/** The terminals that a run takes in turn. One that gives no size for its cells is drawn in cells. */
export const TERMINALS = {
  both: [MODELS.kitty, { ...MODELS.kitty, cell: { width: 0, height: 0 } }],
  pixels: [MODELS.kitty],
  '24-bit': [MODELS.xterm],
} satisfies Record<string, TerminalModel[]>;

export const RENDERERS = ['pixels', 'cells'] as const;

export type Renderer = (typeof RENDERERS)[number];

/** The program with the probe in it, on a terminal that can gain and lose pixels and the kitty keyboard protocol. */
export class ProbedProgram {
  readonly pty: Pty;
  isKitty = false;
  readonly #models: readonly TerminalModel[];
  #unread = '';
  #greetings = 0;
  #awaited: { resolve(answer: Measures): void; reject(error: Error): void } | undefined;

  constructor(models: readonly TerminalModel[]) {
    const [model] = models;
    this.#models = models;
    this.pty = new Pty({
      command: [process.execPath, '--expose-gc', FENCE, preloading('probe.cjs'), BIN],
      model,
    });
    this.pty.onOutput((data) => this.#read(data));
    this.pty.exited.then((code) => this.#awaited?.reject(new Error(`The program exited with ${code}.`)));
  }

  get settings(): Settings {
    return openStore({ PYGAMES_TUI_HOME: this.pty.home }, GAMES).settings.current;
  }

  get terminalHasPixels(): boolean {
    return this.pty.model === MODELS.kitty;
  }

  /** What the terminal and Options agree on. Pictures may take a few frames to come. */
  get renderer(): Renderer {
    const { graphics, theme } = this.settings;
    const isAllowed = ['auto', 'pixels'].includes(graphics) && theme !== 'monochrome';
    return this.terminalHasPixels && isAllowed ? 'pixels' : 'cells';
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

  changeProtocol(): Promise<void> {
    this.isKitty = !this.isKitty;
    return this.#suspend();
  }

  changeRenderer(): Promise<void> {
    const models = this.#models;
    this.pty.model = models[(models.indexOf(this.pty.model) + 1) % models.length] as TerminalModel;
    return this.#suspend();
  }

  /** Lets the program through the fence to a port of 127.0.0.1. Returns the way to stop that. */
  allowDialling(port: number): () => void {
    const file = join(this.pty.home, `may-dial-${port}`);
    writeFileSync(file, '');
    return () => rmSync(file);
  }

  /** The program asks about the terminal again after a suspend, which ends at once here for want of a shell. */
  async #suspend(): Promise<void> {
    const before = this.#greetings;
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

// Runs a program on a real pty and reads its screen. The benchmark and the install check use it too.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type IPty, spawn } from '@lydell/node-pty';
import { Emulator, type Point } from './pty-emulator.js';
import { type KeyPhase, kittyKey, legacyKey } from './pty-keys.js';
import type { TerminalModel } from './pty-models.js';

export const BIN = fileURLToPath(new URL('../../bin/pygames-tui.js', import.meta.url));

export interface PtyOptions {
  /** The program and its first arguments. By default, the built pygames-tui. */
  command?: readonly string[];
  args?: readonly string[];
  columns?: number;
  rows?: number;
  /** Added to a small, clean environment. Undefined removes a variable. */
  env?: Readonly<Record<string, string | undefined>>;
  cwd?: string;
  /** PYGAMES_TUI_HOME. By default, a new temporary folder. */
  home?: string;
  /** Answer as a terminal with the kitty keyboard protocol, and send keys in it. */
  kitty?: boolean;
  /** Answer as this terminal about its name, cells, colours and graphics. By default it says nothing of them. */
  model?: TerminalModel;
  /** Stands between the program and the screen, as a network does. It returns what takes the output. */
  relay?: (show: (data: string) => void) => (data: string) => void;
  /** Answer no query at all. */
  silent?: boolean;
  /** Run without the shell that records the tty's settings, as for timing. */
  bare?: boolean;
}

type Condition = string | RegExp | ((text: string) => unknown);

const WAIT_MS = 30_000;
const POLL_MS = 5;

// A pty's settings vanish with it, so a shell reads them on either side of the program.
// Its own errors are silenced, or it would print the name of a fatal signal.
const RECORDING_SHELL = `exec 3>&2 2>/dev/null; stty -g > "$0/before"
(exec sh -c 'echo $$ > "$0/pid"; exec "$@"' "$0" "$@" 2>&3 3>&-)
code=$?; stty -g > "$0/after"; exit $code`;

const running = new Set<Pty>();
let scratchRoot: string | undefined;

function scratchFolder(): string {
  scratchRoot ??= mkdtempSync(join(tmpdir(), 'pygames-tui-'));
  return mkdtempSync(join(scratchRoot, 'pty-'));
}

/** A new PYGAMES_TUI_HOME that holds only these settings. */
export function homeWith(settings: object): string {
  const home = scratchFolder();
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, ...settings }));
  return home;
}

/** Ends every program still running, and removes the temporary folders. */
export async function closePtys(): Promise<void> {
  await Promise.all([...running].map((pty) => pty.close()));
  if (scratchRoot) rmSync(scratchRoot, { recursive: true, force: true });
  scratchRoot = undefined;
}

export class Pty extends Emulator {
  readonly home: string;
  /** The exit code, or 128 plus the signal. By then the screen is final. */
  readonly exited: Promise<number>;
  /** Everything that the program has written. A long run may set it back to ''. */
  output = '';
  bytesReceived = 0;
  readonly #process: IPty;
  readonly #records: string | undefined;
  #exitCode: number | undefined;

  constructor(options: PtyOptions = {}) {
    const { command = [process.execPath, BIN], args = [], columns = 80, rows = 24 } = options;
    super(columns, rows, options.kitty, (reply) => options.silent || this.write(reply), options.model);
    this.home = options.home ?? scratchFolder();
    this.#records = options.bare ? undefined : scratchFolder();
    const shell = this.#records ? ['sh', '-c', RECORDING_SHELL, this.#records] : [];
    const [file = '', ...rest] = [...shell, ...command, ...args];
    const { PATH, HOME } = process.env;
    const base = { PATH, HOME, TERM: 'xterm-256color', LANG: 'C.UTF-8', PYGAMES_TUI_HOME: this.home };
    const env = Object.fromEntries(
      Object.entries({ ...base, ...options.env }).filter(([, v]) => v !== undefined),
    );
    this.#process = spawn(file, rest, { cols: columns, rows, env, cwd: options.cwd });
    running.add(this);
    const show = (data: string): void => void this.show(data);
    const take = options.relay?.(show) ?? show;
    this.#process.onData((data) => {
      this.output += data;
      this.bytesReceived += Buffer.byteLength(data);
      take(data);
    });
    this.exited = new Promise((resolve) => {
      this.#process.onExit(async ({ exitCode, signal }) => {
        running.delete(this);
        await this.show('');
        this.#exitCode = signal ? 128 + signal : exitCode;
        resolve(this.#exitCode);
      });
    });
  }

  /** The program's own process, once it has started. */
  get pid(): number {
    return this.#records ? Number(readFileSync(join(this.#records, 'pid'), 'utf8')) : this.#process.pid;
  }

  get isRunning(): boolean {
    return running.has(this);
  }

  /** Calls back as each piece of output arrives, before it is shown. Returns the way to stop. */
  onOutput(listener: (data: string) => void): () => void {
    const subscription = this.#process.onData(listener);
    return () => subscription.dispose();
  }

  write(raw: string): void {
    if (this.isRunning) this.#process.write(raw);
  }

  /** Taps keys by name, such as 'left', 'shift+tab' or 'q'. */
  press(...names: string[]): void {
    const tap = (name: string): string => {
      if (this.keyFlags) return kittyKey(name, 'press') + kittyKey(name, 'release');
      // A lone Esc would join the next key as Alt, so it goes in its unambiguous form.
      return name === 'escape' ? kittyKey(name, 'press') : legacyKey(name);
    };
    this.write(names.map(tap).join(''));
  }

  /** One step of holding a key, on a kitty terminal. */
  key(name: string, phase: KeyPhase): void {
    this.write(kittyKey(name, phase));
  }

  type(text: string): void {
    this.press(...text);
  }

  /** Coordinates are from 0. Like a real terminal, it sends nothing unless the program asked for the mouse. */
  click(x: number, y: number): void {
    this.drag({ x, y });
  }

  /** Presses the left button at the first point, moves through the others, and lets go. */
  drag(from: Point, ...path: Point[]): void {
    const report = (code: number, { x, y }: Point, final: string): string =>
      `\x1b[<${code};${x + 1};${y + 1}${final}`;
    if (this.modes.mouseTrackingMode === 'none') return;
    const moves = path.map((point) => report(32, point, 'M')).join('');
    this.write(report(0, from, 'M') + moves + report(0, path.at(-1) ?? from, 'm'));
  }

  paste(text: string): void {
    this.write(this.modes.bracketedPasteMode ? `\x1b[200~${text}\x1b[201~` : text);
  }

  focus(isFocused: boolean): void {
    if (this.modes.sendFocusMode) this.write(isFocused ? '\x1b[I' : '\x1b[O');
  }

  override resize(columns: number, rows: number): void {
    super.resize(columns, rows);
    if (this.isRunning) this.#process.resize(columns, rows);
  }

  kill(signal: NodeJS.Signals): void {
    process.kill(this.pid, signal);
  }

  /** Stops taking the program's output, as a frozen terminal does, or goes on. */
  setReading(isReading: boolean): void {
    if (isReading) this.#process.resume();
    else this.#process.pause();
  }

  /** Closes the terminal under the program, as closing its window would. */
  hangUp(): void {
    (this.#process as IPty & { destroy(): void }).destroy();
  }

  /** Polls until a whole frame meets the condition, and returns its text. A failure shows the screen. */
  async waitFor(condition: Condition, timeoutMs = WAIT_MS): Promise<string> {
    const deadline = performance.now() + timeoutMs;
    const isMet = (text: string): unknown => {
      if (typeof condition === 'function') return condition(text);
      return typeof condition === 'string' ? text.includes(condition) : condition.test(text);
    };
    for (;;) {
      const text = this.text();
      if (!this.modes.synchronizedOutputMode && isMet(text)) return text;
      if (this.#exitCode !== undefined || performance.now() > deadline) {
        const reason = this.#exitCode === undefined ? 'Timed out' : `Exited with ${this.#exitCode}`;
        throw new Error(`${reason} while waiting for ${condition}. The screen:\n${text}`);
      }
      await sleep(POLL_MS);
    }
  }

  /** After the exit: what the program left changed, among modes, screen, cursor, key flags, images and tty settings. */
  async unrestored(): Promise<string[]> {
    await this.exited;
    const records = this.#records;
    if (!records) return this.changes();
    const [before, after] = ['before', 'after']
      .map((name) => join(records, name))
      .map((path) => existsSync(path) && readFileSync(path, 'utf8'));
    return before && before === after ? this.changes() : [...this.changes(), 'tty settings'];
  }

  /** Ends the program and all that it started, if it is still running. */
  async close(): Promise<void> {
    try {
      if (this.isRunning) process.kill(-this.#process.pid, 'SIGKILL');
    } catch {
      // It has just ended, or has no process group of its own yet.
      this.#process.kill('SIGKILL');
    }
    await this.exited;
  }
}

import xterm from '@xterm/headless';

export interface CellLook {
  character: string;
  /** Palette numbers. Undefined is the terminal's default. */
  fg: number | undefined;
  bg: number | undefined;
  bold: boolean;
  underline: boolean;
  inverse: boolean;
}

export interface Point {
  x: number;
  y: number;
}

/** Private modes as a shell expects them: wrapping and the cursor are on, and the rest are off. */
const MODES_ON_AT_FIRST = [7, 25];

/** A terminal without a window, which keeps track of the modes that a program changes. */
export class Emulator {
  readonly #terminal: xterm.Terminal;
  readonly #changedModes = new Set<number>();
  /** The kitty protocol keeps a stack of flags for each screen. */
  readonly #keyFlags = { normal: [] as number[], alternate: [] as number[] };
  /** What the program last put on the clipboard. */
  clipboard: string | undefined;

  constructor(columns: number, rows: number, isKitty = false, reply: (bytes: string) => void = () => {}) {
    this.#terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true, logLevel: 'off' });
    this.#terminal.onData(reply);
    this.#onCsi('?', 'h', (modes) => this.#noteModes(modes, true));
    this.#onCsi('?', 'l', (modes) => this.#noteModes(modes, false));
    // xterm's way to put modes back as they were saved.
    this.#onCsi('?', 'r', (modes) => modes.map((mode) => this.#changedModes.delete(mode)));
    this.#terminal.parser.registerOscHandler(52, (data) => {
      this.clipboard = Buffer.from(data.slice(data.indexOf(';') + 1), 'base64').toString();
      return true;
    });
    if (!isKitty) return;
    this.#onCsi('>', 'u', ([flags]) => this.#flagStack.push(flags ?? 0));
    this.#onCsi('<', 'u', () => this.#flagStack.pop());
    this.#onCsi('?', 'u', () => reply(`\x1b[?${this.keyFlags}u`));
  }

  get keyFlags(): number {
    return this.#flagStack.at(-1) ?? 0;
  }

  get modes(): xterm.IModes {
    return this.#terminal.modes;
  }

  /** Resolves once the output is on the screen. */
  show(output: string): Promise<void> {
    return new Promise((resolve) => this.#terminal.write(output, resolve));
  }

  resize(columns: number, rows: number): void {
    this.#terminal.resize(columns, rows);
  }

  /** The rows on screen, without trailing spaces. */
  lines(): string[] {
    return Array.from({ length: this.#terminal.rows }, (_, y) =>
      (this.#line(y)?.translateToString(true, 0, this.#terminal.cols) ?? '').trimEnd(),
    );
  }

  text(): string {
    return this.lines().join('\n');
  }

  /** Where the text first appears. Throws if it does not. */
  find(text: string): Point {
    const lines = this.lines();
    const y = lines.findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`"${text}" is not on the screen:\n${this.text()}`);
    return { x: (lines[y] as string).indexOf(text), y };
  }

  cell(x: number, y: number): CellLook {
    const cell = this.#line(y)?.getCell(x);
    if (!cell) throw new Error(`no cell at ${x}, ${y}`);
    return {
      character: cell.getChars() || ' ',
      fg: cell.isFgDefault() ? undefined : cell.getFgColor(),
      bg: cell.isBgDefault() ? undefined : cell.getBgColor(),
      bold: cell.isBold() !== 0,
      underline: cell.isUnderline() !== 0,
      inverse: cell.isInverse() !== 0,
    };
  }

  /** What is no longer as a shell left it. */
  changes(): string[] {
    const changes = [...this.#changedModes].map((mode) => `mode ${mode}`);
    if (Object.values(this.#keyFlags).some((stack) => stack.length > 0)) changes.push('key flags');
    return changes;
  }

  get #flagStack(): number[] {
    return this.#keyFlags[this.#terminal.buffer.active.type];
  }

  #line(y: number): xterm.IBufferLine | undefined {
    const buffer = this.#terminal.buffer.active;
    return buffer.getLine(buffer.baseY + y);
  }

  #onCsi(prefix: string, final: string, watch: (parameters: number[]) => unknown): void {
    this.#terminal.parser.registerCsiHandler({ prefix, final }, (parameters) => {
      watch(parameters.flat());
      return false;
    });
  }

  #noteModes(modes: number[], isOn: boolean): void {
    for (const mode of modes) {
      if (isOn === MODES_ON_AT_FIRST.includes(mode)) this.#changedModes.delete(mode);
      else this.#changedModes.add(mode);
    }
  }
}

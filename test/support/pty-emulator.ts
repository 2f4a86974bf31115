import xterm from '@xterm/headless';
import { rgbOf } from '../../src/terminal/colours.js';
import { Graphics } from './pty-graphics.js';
import type { TerminalModel } from './pty-models.js';

export interface CellLook {
  character: string;
  /** Palette numbers, or `0xRRGGBB` if set so. Undefined is the terminal's default. */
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

/** The headless xterm has no hook for APC, so that is shown to it as this OSC. */
const APC_AS_OSC = 7777;

/** A terminal without a window, which keeps track of the modes that a program changes. */
export class Emulator {
  readonly #terminal: xterm.Terminal;
  readonly #changedModes = new Set<number>();
  /** The kitty protocol keeps a stack of flags for each screen. */
  readonly #keyFlags = { normal: [] as number[], alternate: [] as number[] };
  /** What the program last put on the clipboard. */
  clipboard: string | undefined;
  readonly graphics = new Graphics();
  /** Replace it to change the font's size, say. */
  model: TerminalModel;
  #endsInEscape = false;

  constructor(
    columns: number,
    rows: number,
    isKitty = false,
    reply: (bytes: string) => void = () => {},
    model: TerminalModel = {},
  ) {
    this.model = model;
    this.#terminal = new xterm.Terminal({
      cols: columns,
      rows,
      allowProposedApi: true,
      logLevel: 'off',
      windowOptions: { getCellSizePixels: true },
    });
    this.#terminal.onData(reply);
    this.#onCsi('?', 'h', (modes) => this.#noteModes(modes, true));
    this.#onCsi('?', 'l', (modes) => this.#noteModes(modes, false));
    // xterm's way to put modes back as they were saved.
    this.#onCsi('?', 'r', (modes) => modes.map((mode) => this.#changedModes.delete(mode)));
    this.#terminal.parser.registerOscHandler(52, (data) => {
      this.clipboard = Buffer.from(data.slice(data.indexOf(';') + 1), 'base64').toString();
      return true;
    });
    this.#actAsModel(reply);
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
    const carried = this.#endsInEscape ? '\x1b' : '';
    if (output) this.#endsInEscape = output.endsWith('\x1b');
    const whole = carried + output;
    const shown = this.model.printsStrings
      ? whole.replaceAll('\x1b_', '\x1b\\').replaceAll('\x1bP', '\x1b\\')
      : whole.replaceAll('\x1b_', `\x1b]${APC_AS_OSC};`);
    return new Promise((resolve) => this.#terminal.write(shown.slice(carried.length), resolve));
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

  /** A cell's colours as `0xRRGGBB`, however they were set. */
  coloursAt(x: number, y: number): { fg: number | undefined; bg: number | undefined; isTrue: boolean } {
    const { fg, bg } = this.cell(x, y);
    const cell = this.#line(y)?.getCell(x) as xterm.IBufferCell;
    return {
      fg: cell.isFgPalette() ? rgbOf(fg as number) : fg,
      bg: cell.isBgPalette() ? rgbOf(bg as number) : bg,
      isTrue: cell.isFgRGB() || cell.isBgRGB(),
    };
  }

  /** What is no longer as a shell left it. */
  changes(): string[] {
    const changes = [...this.#changedModes].map((mode) => `mode ${mode}`);
    if (Object.values(this.#keyFlags).some((stack) => stack.length > 0)) changes.push('key flags');
    if (this.graphics.images.size > 0) changes.push('images');
    return [...changes, ...this.graphics.faults];
  }

  get #flagStack(): number[] {
    return this.#keyFlags[this.#terminal.buffer.active.type];
  }

  #line(y: number): xterm.IBufferLine | undefined {
    const buffer = this.#terminal.buffer.active;
    return buffer.getLine(buffer.baseY + y);
  }

  #actAsModel(reply: (bytes: string) => void): void {
    const { parser } = this.#terminal;
    const answer = (text: string | undefined | false): true => {
      if (text) reply(text);
      return true;
    };
    parser.registerCsiHandler({ prefix: '>', final: 'q' }, () =>
      answer(this.model.name && `\x1bP>|${this.model.name}\x1b\\`),
    );
    parser.registerCsiHandler({ final: 't' }, ([report]) => {
      const { cell } = this.model;
      return answer(report === 16 && cell && `\x1b[6;${cell.height};${cell.width}t`);
    });
    parser.registerDcsHandler({ intermediates: '$', final: 'q' }, () =>
      answer(this.model.colourReply && `\x1bP1$r${this.model.colourReply}m\x1b\\`),
    );
    parser.registerOscHandler(APC_AS_OSC, (command) => {
      const { cursorX, cursorY } = this.#terminal.buffer.active;
      return answer(this.model.hasGraphics && this.graphics.obey(command, cursorX, cursorY));
    });
    parser.registerCsiHandler({ final: 'J' }, ([part]) => {
      if (part === 2) this.graphics.clear();
      return false;
    });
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

import type blessed from 'blessed';
import { type Capabilities, erasesInColour } from './capabilities.js';
import type { FrameRequest } from './display.js';
import { Display, type Size } from './display.js';
import { drainInput } from './drain.js';
import type { InputEvent, KeyEvent } from './events.js';
import { INTERRUPTED, ownExitPaths } from './exit-paths.js';
import { Input } from './input.js';
import { TerminalOutput } from './output.js';
import { Pacer } from './pacer.js';
import {
  ASK_ATTRIBUTES,
  ASK_STATUS,
  copyToClipboard,
  ENTER,
  LEAVE,
  MOUSE_OFF,
  MOUSE_ON,
} from './sequences.js';
import type { SurveyReply } from './survey.js';
import { Survey } from './survey.js';

/** None of these is called before `openTerminal` returns. */
export interface TerminalListener {
  /** One call a read. Ctrl+C never arrives, nor does Ctrl+Z unless it is taken. */
  onInput(events: readonly InputEvent[]): void;
  /** Whether this Ctrl+Z is wanted as a key, rather than to suspend. */
  takesKey?(event: KeyEvent): boolean;
  /** The screen is blank and has its new size. A render follows. */
  onResize(): void;
  /** The terminal's replies have changed what is known of it. */
  onCapabilities(): void;
  /** The player cannot see the screen: the process is about to stop, or the terminal has stalled. */
  onSuspend(): void;
  onResume(): void;
  /**
   * Called once on every exit path, synchronously, before the terminal is restored: the app saves here.
   * A promise holds the process open for a moment longer.
   */
  onExit(): Promise<void> | undefined;
}

export interface Terminal {
  readonly screen: blessed.Widgets.Screen;
  readonly columns: number;
  readonly rows: number;
  /** From the environment at first, and then from the terminal's replies too. */
  readonly capabilities: Capabilities;
  /** Turns true when the terminal's reply arrives. Until then every key event is a press. */
  readonly hasKeyRelease: boolean;
  /** Paints the widgets, and writes what changed as one synchronized frame, or nothing at all. */
  render(request?: FrameRequest): void;
  /** Asks a terminal whether it can show sprites, though it is not known to. */
  tryGraphics(): void;
  /** Off at first. */
  setMouse(on: boolean): void;
  /** Asks the terminal to put the text on the clipboard. Not all of them will. */
  copy(text: string): void;
  ring(): void;
  suspend(): void;
  quit(code: number): void;
}

const CAN_SUSPEND = process.platform !== 'win32';
const LARGEST_SIZE: Size = { columns: 1000, rows: 400 };

function readSize(): Size {
  // Serial lines and some containers report a size of 0.
  return {
    columns: Math.min(process.stdout.columns || 80, LARGEST_SIZE.columns),
    rows: Math.min(process.stdout.rows || 24, LARGEST_SIZE.rows),
  };
}

function isKey(event: InputEvent, name: string): boolean {
  return event.type === 'key' && event.name === name;
}

class ProcessTerminal implements Terminal {
  readonly quit: (code: number) => void;
  readonly #listener: TerminalListener;
  readonly #display: Display;
  readonly #output = new TerminalOutput({
    onStall: () => this.#listener.onSuspend(),
    onFlow: () => this.#flow(),
  });
  readonly #survey: Survey;
  readonly #input = new Input(
    (events) => this.#dispatch(events),
    (reply) => this.#hear(reply),
  );
  readonly #pacer = new Pacer(
    (text) => this.#write(text),
    () => this.#input.expectReply(),
    () => this.#input.giveUpReplies(),
  );
  #capabilities: Capabilities;
  #triesGraphics = false;
  /** For a repaint that the app did not ask for. */
  #cell: FrameRequest['cell'];
  #isEntered = false;
  #hasMouse = false;

  constructor(capabilities: Capabilities, listener: TerminalListener) {
    this.#capabilities = capabilities;
    this.#survey = new Survey(capabilities, process.env);
    this.#listener = listener;
    this.#display = new Display(capabilities, erasesInColour(process.env), this.#pacer);
    this.#display.reset(readSize());
    this.quit = ownExitPaths({ save: () => listener.onExit(), restore: (canAsk) => this.#leave(canAsk) });
    process.stdin.on('data', (bytes: Buffer) => this.#input.read(bytes));
    // Not stdout's `resize`, which is silent when the window shrinks and grows back before we look.
    process.on('SIGWINCH', () => this.#resize());
    this.#enter();
  }

  get capabilities(): Capabilities {
    return this.#capabilities;
  }

  get screen(): blessed.Widgets.Screen {
    return this.#display.screen;
  }

  get columns(): number {
    return this.#display.size.columns;
  }

  get rows(): number {
    return this.#display.size.rows;
  }

  get hasKeyRelease(): boolean {
    return this.#input.hasKeyRelease;
  }

  render(request: FrameRequest = { cell: this.#cell }): void {
    this.#cell = request.cell;
    if (!this.#isEntered || this.#output.isStalled) return;
    this.#display.render(request);
    this.#pacer.keepUp(this.#display);
  }

  tryGraphics(): void {
    this.#triesGraphics = true;
    this.#askNext();
  }

  setMouse(on: boolean): void {
    if (on !== this.#hasMouse) this.#write(on ? MOUSE_ON : MOUSE_OFF);
    this.#hasMouse = on;
  }

  copy(text: string): void {
    this.#write(copyToClipboard(text));
  }

  ring(): void {
    this.#write('\x07');
  }

  readonly suspend = (): void => {
    if (!CAN_SUSPEND || !this.#isEntered) return;
    this.#pause(true);
    // The whole process group, or npx would keep the terminal and the shell would hang.
    process.kill(0, 'SIGTSTP');
    // We get here on `fg`, or at once if no shell controls the job. Signals sent meanwhile are heard first.
    setTimeout(() => setImmediate(() => this.#resume()));
  };

  /** After a stop that we could not see coming, the shell has drawn on the screen and reset the modes. */
  readonly #recover = (): void => {
    this.#pause(false);
    this.#resume();
  };

  #pause(canAsk: boolean): void {
    const releases = this.#leave(canAsk).filter((event) => !isKey(event, 'ctrl+z'));
    if (releases.length > 0) this.#listener.onInput(releases);
    this.#listener.onSuspend();
  }

  #resume(): void {
    this.#enter();
    this.#display.reset(readSize());
    this.#listener.onResume();
    // A stopped process is not told of resizes. This has Node read the size again, and we repaint.
    process.kill(process.pid, 'SIGWINCH');
  }

  #flow(): void {
    this.#listener.onResume();
    this.render();
  }

  #resize(): void {
    if (!this.#isEntered) return;
    this.#display.reset(readSize());
    const question = this.#survey.questionAfterResize;
    if (question) this.#pacer.ask(question);
    this.#listener.onResize();
    this.render();
  }

  #dispatch(events: readonly InputEvent[]): void {
    const suspends = (event: InputEvent): boolean =>
      event.type === 'key' && event.name === 'ctrl+z' && !this.#listener.takesKey?.(event);
    const ordinary = events.filter((event) => !isKey(event, 'ctrl+c') && !suspends(event));
    if (ordinary.length > 0) this.#listener.onInput(ordinary);
    if (events.some((event) => isKey(event, 'ctrl+c'))) this.quit(INTERRUPTED);
    else if (ordinary.length < events.length) this.suspend();
  }

  #hear(reply: SurveyReply | { type: 'attributesReply' }): void {
    if (reply.type !== 'attributesReply') {
      this.#survey.hear(reply);
      return;
    }
    this.#pacer.onReceipt(this.#display);
    this.#askNext();
    const { capabilities } = this.#survey;
    if (JSON.stringify(capabilities) === JSON.stringify(this.#capabilities)) return;
    this.#capabilities = capabilities;
    this.#listener.onCapabilities();
  }

  #askNext(): void {
    const question = this.#survey.nextQuestion(this.#triesGraphics);
    if (!question) return;
    this.#pacer.ask(question);
    if (!this.#triesGraphics) return;
    // A terminal that is not known to take the question may have printed it.
    this.#display.reset(this.#display.size);
    this.render();
  }

  /** The first frame starts by clearing the screen, and so wipes any question that a terminal printed. */
  #enter(): void {
    // First, because in the background this stops us until `fg`.
    process.stdin.setRawMode(true).resume();
    this.#isEntered = true;
    this.#pacer.ask(ENTER + (this.#hasMouse ? MOUSE_ON : '') + this.#survey.begin());
    if (CAN_SUSPEND) process.on('SIGTSTP', this.suspend).on('SIGCONT', this.#recover);
  }

  /** Returns a release for each key that was held. */
  #leave(canAsk: boolean): InputEvent[] {
    if (!this.#isEntered) return [];
    process.off('SIGTSTP', this.suspend).off('SIGCONT', this.#recover);
    this.#pacer.stop();
    this.#write(this.#display.dropImages() + LEAVE);
    if (this.#output.flush() && canAsk) {
      this.#input.expectReply();
      drainInput(
        () => this.#write(ASK_STATUS + ASK_ATTRIBUTES),
        (bytes) => this.#input.discard(bytes),
        this.#pacer.patienceMs,
      );
    }
    this.#isEntered = false;
    process.stdin.setRawMode(false).pause();
    return this.#input.reset();
  }

  #write(text: string): void {
    if (this.#isEntered) this.#output.write(text);
  }
}

/** Takes over the terminal on standard input and output, and the process's signals, until the process ends. */
export function openTerminal(capabilities: Capabilities, listener: TerminalListener): Terminal {
  return new ProcessTerminal(capabilities, listener);
}

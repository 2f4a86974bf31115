import { EventEmitter } from 'node:events';
import blessed from 'blessed';
import { moduleInternals, screenInternals } from './blessed-internals.js';
import type { Capabilities } from './capabilities.js';
import { FrameEncoder } from './frame-encoder.js';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/**
 * Stands in for blessed's `Program`, which misreads modern terminfo, garbles input, and runs `tmux -V` at
 * start-up. The screen needs little of it: a size, and a description of the terminal.
 */
class DetachedProgram extends EventEmitter {
  readonly options = {};
  readonly tput = { unicode: true, numbers: {}, strings: {}, bools: {} };
  /** Keeps the screen from switching terminal modes itself. */
  readonly isAlt = true;
  cols = 0;
  rows = 0;

  setupTput(): void {}
  clear(): void {}
}

/** A blessed screen that touches neither the process nor the terminal: its frames go to `write`. */
export class Display {
  readonly screen: blessed.Widgets.Screen;
  readonly #program = new DetachedProgram();
  readonly #encoder: FrameEncoder;

  constructor(capabilities: Capabilities, erasesInColour: boolean, write: (frame: string) => void) {
    this.#encoder = new FrameEncoder(capabilities, erasesInColour);
    // Or blessed would take the signals, and exit 0 on SIGTERM.
    moduleInternals(blessed).screen._bound = true;
    this.screen = blessed.screen({ program: this.#program as unknown as blessed.BlessedProgram });
    const internals = screenInternals(this.screen);
    internals.draw = (): void => {
      const frame = this.#encoder.encode(internals.lines, internals.olines);
      if (frame) write(frame);
    };
  }

  get size(): Size {
    return { columns: this.#program.cols, rows: this.#program.rows };
  }

  /** Starts again from a blank screen. Unlike blessed's resize, it does not render before the new layout. */
  reset({ columns, rows }: Size): void {
    this.#program.cols = columns;
    this.#program.rows = rows;
    screenInternals(this.screen).alloc();
    this.#encoder.clear();
  }
}

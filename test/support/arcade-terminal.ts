import { screenInternals } from '../../src/terminal/blessed-internals.js';
import { Display } from '../../src/terminal/display.js';

/** A `Terminal` on a real blessed screen, which keeps what it is asked to do instead of doing it. */
export class FakeTerminal {
  renders = 0;
  bells = 0;
  hasMouse = false;
  clipboard;
  exitCode;
  #display;
  #isPaintOwed = false;

  constructor(capabilities, size, hasKeyRelease) {
    this.capabilities = capabilities;
    this.hasKeyRelease = hasKeyRelease;
    this.#display = new Display(capabilities, true, { write() {}, isBusy: () => false, window: 0 });
    this.reset(size);
  }

  get screen() {
    return this.#display.screen;
  }

  get columns() {
    return this.#display.size.columns;
  }

  get rows() {
    return this.#display.size.rows;
  }

  /** What the widgets painted: a `[style, character]` for each cell of each row. */
  get cells() {
    this.paint();
    return screenInternals(this.screen).lines;
  }

  reset([columns, rows]) {
    this.#display.reset({ columns, rows });
  }

  render() {
    this.renders++;
    this.#isPaintOwed = true;
  }

  /** Painting is most of the cost of a test, so a frame is painted only if somebody looks at it. */
  paint() {
    if (this.#isPaintOwed) this.screen.render();
    this.#isPaintOwed = false;
  }

  tryGraphics() {}

  setMouse(isOn) {
    this.hasMouse = isOn;
  }

  copy(text) {
    this.clipboard = text;
  }

  ring() {
    this.bells++;
  }

  quit(code) {
    this.exitCode = code;
  }
}

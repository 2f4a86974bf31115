import { EventEmitter } from 'node:events';
import blessed from 'blessed';
import { moduleInternals, screenInternals } from './blessed-internals.js';
import type { Capabilities } from './capabilities.js';
import { style } from './cells.js';
import { FrameEncoder } from './frame-encoder.js';
import { Images } from './images.js';
import { RECEIPT_BYTES } from './link.js';
import type { Band, CellSize } from './sprite-layer.js';
import { SpriteLayer } from './sprite-layer.js';
import { liftBackgrounds } from './surface.js';

const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';

/** A frame in pixels may spend this long on sprites that it lacks. If that is not enough, cells stand in. */
const DRAW_NOW_MS = 20;
/** About what a change of renderer costs, or the largest band. A key's frame cannot overtake either. */
const LARGE_BYTES = 8192;

/** Where a display's output goes. */
export interface Outlet {
  /** `end` follows, after any request for a receipt. */
  write(text: string, end?: string): void;
  /** Whether more output would only queue up. A key's frame is urgent. */
  isBusy(isUrgent: boolean): boolean;
  /** How many bytes can be sent at once without holding up a key. */
  readonly window: number;
  /** How many are on their way. */
  readonly inFlight: number;
}

export interface FrameRequest {
  /** For a frame in pixels. */
  readonly cell?: CellSize | undefined;
  readonly isUrgent?: boolean;
}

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

/** A blessed screen that touches neither the process nor the terminal: its frames and sprites go to an outlet. */
export class Display {
  readonly screen: blessed.Widgets.Screen;
  readonly #program = new DetachedProgram();
  readonly #encoder: FrameEncoder;
  readonly #outlet: Outlet;
  readonly #images = new Images();
  #cell: CellSize | undefined;
  /** That of the frame last painted, if it is in pixels. */
  #layer: SpriteLayer | undefined;
  #isShowingPixels = false;
  /** On a narrow link the change to pixels comes in two parts, and what is optional waits for the second. */
  #isHalfChanged = false;
  /** The sprites to send between frames, the most needed first. */
  #queue: Band[] = [];
  /** Whether the frame lacks a sprite that is in the queue. */
  #isIncomplete = false;
  #unsent: { readonly isUrgent: boolean } | undefined;
  /** A terminal may move or drop placements when it is resized. */
  #mustPlaceAgain = false;

  constructor(capabilities: Capabilities, erasesInColour: boolean, outlet: Outlet) {
    this.#encoder = new FrameEncoder(capabilities, erasesInColour);
    this.#outlet = outlet;
    // Or blessed would take the signals, and exit 0 on SIGTERM.
    moduleInternals(blessed).screen._bound = true;
    this.screen = blessed.screen({ program: this.#program as unknown as blessed.BlessedProgram });
    Object.assign(screenInternals(this.screen), { draw() {}, dattr: style({}) });
  }

  get size(): Size {
    return { columns: this.#program.cols, rows: this.#program.rows };
  }

  /** Whether `work` has anything to do. */
  get isBehind(): boolean {
    return this.#unsent !== undefined || this.#isIncomplete || this.#hasSpritesToSend;
  }

  get #hasSpritesToSend(): boolean {
    return this.#queue.length > 0 || this.#images.isPartSent;
  }

  get #isNarrow(): boolean {
    return this.#outlet.window < LARGE_BYTES;
  }

  /** Starts again from a blank screen. Unlike blessed's resize, it does not render before the new layout. */
  reset({ columns, rows }: Size): void {
    this.#program.cols = columns;
    this.#program.rows = rows;
    screenInternals(this.screen).alloc();
    this.#encoder.clear();
    this.#mustPlaceAgain = true;
    this.#unsent = undefined;
  }

  /** Paints the widgets. If the outlet is busy the frame waits, and a later one may take its place. */
  render({ cell, isUrgent = false }: FrameRequest = {}): void {
    if (cell?.width !== this.#cell?.width || cell?.height !== this.#cell?.height) this.#setQueue([], []);
    this.#cell = cell;
    const isWaitingForSprites = !this.#isShowingPixels && this.#isIncomplete;
    this.#paint(isWaitingForSprites ? undefined : cell);
    this.#unsent = { isUrgent: isUrgent || this.#unsent?.isUrgent === true };
    this.#sendFrame();
  }

  /** Sends the frame that is waiting, or else some of a sprite. Returns false if the outlet was too busy. */
  work(): boolean {
    if (this.#unsent) return this.#sendFrame();
    if (this.#outlet.isBusy(false)) return false;
    const { window, inFlight } = this.#outlet;
    const mustWaitIfLarge = inFlight > 0 && inFlight + LARGE_BYTES > window;
    if (this.#hasSpritesToSend) {
      const { isPartSent } = this.#images;
      if (mustWaitIfLarge && this.#isShowingPixels && !isPartSent) return false;
      const room = Math.max(RECEIPT_BYTES, window - inFlight);
      const band = isPartSent ? undefined : this.#queue.shift();
      const commands = band ? this.#images.send(band, room) : this.#images.sendMore(room);
      if (commands) this.#outlet.write(commands);
    } else if (this.#isIncomplete) {
      if (mustWaitIfLarge && !this.#isShowingPixels) return false;
      this.#isIncomplete = false;
      this.render({ cell: this.#cell });
    }
    return true;
  }

  /** Returns what frees every image in the terminal. */
  dropImages(): string {
    this.#setQueue([], []);
    this.#isShowingPixels = false;
    this.#unsent = undefined;
    return this.#images.deleteAll();
  }

  #paint(cell: CellSize | undefined): void {
    const internals = screenInternals(this.screen);
    this.#layer = cell && new SpriteLayer(cell, this.#program.cols, this.#program.rows);
    internals.sprites = this.#layer;
    this.screen.render();
    if (this.#layer) liftBackgrounds(internals.lines, this.#layer);
  }

  /** Sends what it can of the sprites that the terminal lacks, and has cells stand in if need be. Returns the rest. */
  #supply({ placements }: SpriteLayer): Band[] {
    const lacks = (band: Band): boolean => !this.#images.has(band);
    const lacking = placements.filter(({ band }) => lacks(band));
    if (lacking.length === 0) return [];
    const needed = lacking.filter(({ isOptional }) => !isOptional).map(({ band }) => band);
    if (this.#isShowingPixels) this.#sendNow(needed);
    if (needed.some(lacks)) this.#paint(undefined);
    return [...needed, ...lacking.map(({ band }) => band)].filter(lacks);
  }

  #setQueue(missing: readonly Band[], expected: readonly Band[]): void {
    this.#isIncomplete = missing.length > 0;
    // A frame in cells can cut into a band and one in pixels cannot, so a narrow link gets everything first.
    // Otherwise what is only expected is asked for again by the frame that has all of its own.
    const isAllWanted = !this.#isIncomplete || (this.#isNarrow && !this.#isShowingPixels);
    const later = isAllWanted ? expected.filter((band) => !this.#images.has(band)) : [];
    this.#queue = [...new Map([...missing, ...later].map((band) => [band.key, band])).values()];
  }

  #sendNow(bands: readonly Band[]): void {
    const deadline = performance.now() + DRAW_NOW_MS;
    const room = Math.max(LARGE_BYTES, this.#outlet.window);
    let sent = '';
    for (const band of bands) {
      if (performance.now() > deadline || sent.length >= room) break;
      sent += this.#images.send(band, room - sent.length);
    }
    if (sent) this.#outlet.write(sent);
  }

  #sendFrame(): boolean {
    if (this.#outlet.isBusy(this.#unsent?.isUrgent === true)) return false;
    const layer = this.#layer;
    // Only now, so that a frame that is dropped costs no sprites.
    const missing = layer ? this.#supply(layer) : [];
    const placements = this.#layer?.placements ?? [];
    const isFirstHalf = this.#isShowingPixels
      ? this.#isHalfChanged && this.#outlet.isBusy(false)
      : this.#isNarrow;
    const shown = isFirstHalf ? placements.filter(({ isOptional }) => !isOptional) : placements;
    const { lines, olines } = screenInternals(this.screen);
    const frame =
      (this.#mustPlaceAgain ? this.#images.show([]) : '') +
      this.#encoder.encode(lines, olines) +
      this.#images.show(shown);
    this.#mustPlaceAgain = false;
    this.#isShowingPixels = this.#layer !== undefined;
    this.#isHalfChanged = shown.length < placements.length;
    this.#unsent = this.#isHalfChanged ? { isUrgent: false } : undefined;
    if (frame) this.#outlet.write(BEGIN_FRAME + frame, END_FRAME);
    if (layer) this.#setQueue(missing, layer.expected);
    return true;
  }
}

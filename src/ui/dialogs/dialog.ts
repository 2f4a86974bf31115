import { shorten } from '../../i18n/printable.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import type { Canvas } from '../draw/canvas.js';
import type { Size } from '../draw/geometry.js';
import type { Theme } from '../draw/theme.js';
import { drawPanel } from '../figures/grounds.js';
import type { Hint } from '../keys/hints.js';

/** The content of a framed box: a dialog over the game, or a panel beside it. */
export interface Dialog {
  /** Without side strokes and with the mouse let go, so that its text can be selected. */
  readonly isForCopying?: boolean;
  title(): string;
  /** The size wanted inside the frame, given the most that there is room for. */
  size(room: Size): Size;
  paint(canvas: Canvas): void;
  /** Returns whether the event was used. */
  handle(event: KeyEvent | PasteEvent): boolean;
  hints(): Hint[];

  /** The game whose keys it takes just now, as play does. */
  readonly playedGame?: string | undefined;
  release?(event: KeyEvent): void;
  onClose?(): void;
  /** Lets time pass, and returns whether there is anything new to paint. */
  tick?(ticks: number): boolean;
  ticksUntilDue?(): number;
}

/** A title is set into a frame's top stroke. A panel with no frame has a clear row over it instead. */
export function titleRowOf({ hasBlends }: Theme): number {
  return hasBlends ? 1 : 0;
}

export function framedSize(dialog: Dialog, room: Size, theme: Theme): Size {
  const sides = dialog.isForCopying ? 0 : 2;
  const ends = titleRowOf(theme) + 2;
  const inside = dialog.size({ width: room.width - sides, height: room.height - ends });
  return { width: inside.width + sides, height: inside.height + ends };
}

export function paintFramed(canvas: Canvas, dialog: Dialog): void {
  const { theme, width, height } = canvas;
  const side = dialog.isForCopying ? 0 : 1;
  const area = { x: side - 1, y: 0, width: width + 2 - 2 * side, height };
  drawPanel(canvas, { area, isFramed: !theme.hasBlends });
  const top = titleRowOf(theme);
  canvas.text(1, top, ` ${shorten(dialog.title(), width - 4)} `, theme.accent);
  dialog.paint(canvas.region({ x: side, y: top + 1, width: width - 2 * side, height: height - top - 2 }));
}

/** The dialogs that are open. Only the last is shown. */
export class DialogStack {
  #entries: { dialog: Dialog; opener?: string }[] = [];

  get top(): Dialog | undefined {
    return this.#entries.at(-1)?.dialog;
  }

  open(dialog: Dialog): void {
    this.#entries.push({ dialog });
  }

  close(dialog: Dialog | undefined): void {
    this.#entries = this.#entries.filter((entry) => entry.dialog !== dialog);
    dialog?.onClose?.();
  }

  closeAll(): void {
    for (const { dialog } of this.#entries) this.close(dialog);
  }

  /** Closes everything, and opens a new dialog unless the same `opener` opened what was there. */
  toggle(opener: string, create: () => Dialog): void {
    const wasOpen = this.#entries[0]?.opener === opener;
    this.closeAll();
    if (!wasOpen) this.#entries = [{ dialog: create(), opener }];
  }
}

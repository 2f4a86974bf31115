import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import type { AppContext } from '../context.js';
import { Menu } from '../controls/menu.js';
import type { Row } from '../controls/rows.js';
import type { Canvas } from '../draw/canvas.js';
import type { Size } from '../draw/geometry.js';
import { type Hint, hint } from '../keys/hints.js';
import type { Preferences } from '../preferences.js';
import { type Dialog, titleRowOf } from './dialog.js';

interface MenuContent {
  readonly width: number;
  /** Rows kept under the menu for the selected row's note. */
  readonly noteRows?: number;
  /** For a dialog that should not change size with its content. */
  readonly height?: number;
  title(): string;
  /** `width` is what a line of text may take. */
  rows(width: number): Row[];
  submit?(): void;
  /** Sees each key before the menu does, and returns whether it took it. */
  intercept?(event: KeyEvent): boolean;
  release?(event: KeyEvent): void;
  hints?(): Hint[];
}

/** A dialog that is one menu. */
export class MenuDialog implements Dialog {
  readonly menu: Menu;
  readonly #preferences: Preferences;
  readonly #content: MenuContent;
  #width: number;

  constructor(context: AppContext, content: MenuContent) {
    this.#preferences = context.preferences;
    this.#content = content;
    this.#width = content.width;
    this.menu = new Menu(context, () => content.rows(this.#width - 2), content.submit);
  }

  title(): string {
    return this.#content.title();
  }

  size(room: Size): Size {
    this.#width = Math.min(this.#content.width, room.width);
    return { width: this.#width, height: this.#content.height ?? this.#paddedHeight };
  }

  paint(canvas: Canvas): void {
    const { width, height, theme } = canvas;
    // Padding goes first when rows are short, and then the note.
    const padding = height >= this.#paddedHeight ? 1 : 0;
    const hasNote = height - this.#noteHeight >= Math.min(this.menu.height, this.#noteHeight + 1);
    const noteHeight = hasNote ? this.#noteHeight : 0;
    const menuHeight = height - noteHeight - padding * this.#paddingRows;
    this.menu.paint(canvas.region({ x: 0, y: padding, width, height: menuHeight }));
    const note = canvas.region({
      x: 1,
      y: padding + menuHeight + 1,
      width: width - 2,
      height: noteHeight - 1,
    });
    note.paragraph(0, this.menu.selected?.note ?? '', theme.dim);
  }

  handle(event: KeyEvent | PasteEvent): boolean {
    return (event.type === 'key' && this.#content.intercept?.(event)) || this.menu.handle(event);
  }

  release(event: KeyEvent): void {
    this.#content.release?.(event);
  }

  hints(): Hint[] {
    const preferences = this.#preferences;
    const { hints } = preferences.text.app;
    const isChoice = this.menu.selected?.kind === 'choice';
    return (
      this.#content.hints?.() ?? [
        hint(preferences, hints.select, 'menu.up', 'menu.down'),
        isChoice
          ? hint(preferences, hints.change, 'menu.left', 'menu.right')
          : hint(preferences, hints.choose, 'menu.choose'),
        hint(preferences, hints.close, 'menu.close'),
      ]
    );
  }

  /** One over the menu, and one under it unless the panel's own last row is clear. */
  get #paddingRows(): number {
    return 2 - titleRowOf(this.#preferences.theme);
  }

  get #paddedHeight(): number {
    return this.menu.height + this.#noteHeight + this.#paddingRows;
  }

  get #noteHeight(): number {
    return this.#content.noteRows ? this.#content.noteRows + 1 : 0;
  }
}

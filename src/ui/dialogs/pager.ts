import { clamp } from '../../engine/numbers.js';
import type { StorageProblem } from '../../storage/problem.js';
import { explainStorage } from '../../storage/wording.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import type { AppContext } from '../context.js';
import { paintScrollMarks } from '../controls/row-painter.js';
import type { Line } from '../controls/rows.js';
import { GAP, paragraph } from '../controls/rows.js';
import type { Canvas } from '../draw/canvas.js';
import type { Size } from '../draw/geometry.js';
import { explainKeyMistake } from '../keys/action-names.js';
import { type Hint, hint } from '../keys/hints.js';
import type { KeyMistake } from '../keys/keymap.js';
import type { Dialog } from './dialog.js';

interface Pages {
  readonly width: number;
  readonly isForCopying?: boolean;
  title(): string;
  lines(width: number): Line[];
}

/** A dialog of text that scrolls. */
export class Pager implements Dialog {
  readonly isForCopying: boolean;
  readonly #context: AppContext;
  readonly #pages: Pages;
  readonly #margin: number;
  #scroll = 0;
  #lastScroll = 0;
  #pageRows = 1;

  constructor(context: AppContext, pages: Pages) {
    this.#context = context;
    this.#pages = pages;
    this.isForCopying = pages.isForCopying ?? false;
    this.#margin = this.isForCopying ? 0 : 2;
  }

  title(): string {
    return this.#pages.title();
  }

  size(room: Size): Size {
    const width = Math.min(this.#pages.width, room.width);
    const height = this.#pages.lines(width - 2 * this.#margin).length;
    this.#lastScroll = Math.max(0, height - room.height);
    return { width, height };
  }

  paint(canvas: Canvas): void {
    const width = canvas.width - 2 * this.#margin;
    const lines = this.#pages.lines(width);
    this.#pageRows = Math.max(1, canvas.height - 1);

    this.#scroll = Math.min(this.#scroll, this.#lastScroll);
    for (const [y, line] of lines.slice(this.#scroll, this.#scroll + canvas.height).entries()) {
      line.paint(canvas.region({ x: this.#margin, y, width, height: 1 }));
    }
    paintScrollMarks(canvas, this.#scroll, lines.length);
  }

  handle(event: KeyEvent | PasteEvent): boolean {
    if (event.type !== 'key') return false;
    const action =
      event.name === 'space' ? 'pageDown' : this.#context.preferences.keymap.actionIn('menu', event.name);
    if (action === 'choose' && event.phase === 'press') this.#context.close(this);
    const page = this.#pageRows;
    const all = this.#lastScroll;
    const steps = {
      up: -1,
      down: 1,
      left: -page,
      right: page,
      pageUp: -page,
      pageDown: page,
      first: -all,
      last: all,
      choose: 0,
    };
    if (!action || action === 'close') return false;
    this.#scroll = clamp(this.#scroll + steps[action], 0, all);
    return true;
  }

  hints(): Hint[] {
    const { preferences } = this.#context;
    const { hints } = preferences.text.app;
    const scrolling = [
      hint(preferences, hints.scroll, 'menu.up', 'menu.down'),
      hint(preferences, hints.page, 'menu.pageDown'),
    ];
    return [...(this.#lastScroll > 0 ? scrolling : []), hint(preferences, hints.close, 'menu.close')];
  }
}

/** Tells of what went wrong in reading the player's files, if anything did. */
export function showNotices(
  context: AppContext,
  problems: readonly StorageProblem[],
  mistakes: readonly KeyMistake[] = [],
): void {
  const { preferences } = context;
  const notices = [
    ...problems.map((problem) => explainStorage(problem, preferences)),
    ...mistakes.map((mistake) => explainKeyMistake(preferences, mistake)),
  ];
  if (notices.length === 0) return;
  context.open(
    new Pager(context, {
      width: 74,
      title: () => preferences.text.app.notices,
      lines: (width) => [GAP, ...notices.flatMap((notice) => [...paragraph(notice, width), GAP])],
    }),
  );
}

export interface Shareable {
  readonly label: string;
  readonly text: string;
}

/** Shows texts to pass on, and puts the first on the clipboard. */
export function share(context: AppContext, items: readonly Shareable[]): void {
  const { share: text } = context.preferences.text.app;
  if (items[0]) context.copy(items[0].text);
  context.open(
    new Pager(context, {
      width: Number.POSITIVE_INFINITY,
      isForCopying: true,
      title: () => text.title,
      lines: (width) => [
        GAP,
        ...items.flatMap((item) => [
          ...paragraph(item.label, width, 'dim'),
          ...paragraph(item.text, width, 'strong'),
          GAP,
        ]),
        ...paragraph(text.copied, width, 'dim'),
      ],
    }),
  );
}

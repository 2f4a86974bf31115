import { clamp, wrapAround } from '../../engine/numbers.js';
import { explain } from '../../i18n/problems.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import { MAX_PASTE_BYTES } from '../../terminal/scanner.js';
import type { AppContext } from '../context.js';
import type { Canvas } from '../draw/canvas.js';
import { paintRow, paintScrollMarks } from './row-painter.js';
import { type Control, GAP, isControl, type Row } from './rows.js';

const MAX_FIELD_LENGTH = 2000;
const PAGE_ROWS = 10;

/** A list of rows with one selected. The rows are asked for afresh each time, so they are never stale. */
export class Menu {
  readonly #context: AppContext;
  readonly #rows: () => Row[];
  readonly #submit: (() => void) | undefined;
  #index = 0;
  #scroll = 0;
  #digits = '';

  /** Given `submit`, Enter on a choice or a field calls it. */
  constructor(context: AppContext, rows: () => Row[], submit?: () => void) {
    this.#context = context;
    this.#rows = rows;
    this.#submit = submit;
  }

  get height(): number {
    return this.#rows().length;
  }

  /** Counts controls only. */
  get selectedIndex(): number {
    return this.#index;
  }

  get selected(): Control | undefined {
    return this.#selectedIn(this.#rows());
  }

  handle(event: KeyEvent | PasteEvent): boolean {
    const rows = this.#rows();
    const controls = rows.filter(isControl);
    const row = this.#selectedIn(rows);
    if (event.type === 'paste') return this.#paste(controls, event.text);
    if (row?.kind === 'field' && editField(row, event)) return true;
    this.#digits = /^\d$/.test(event.name) ? `${this.#digits.slice(-1)}${event.name}` : '';
    if (row?.kind === 'choice' && row.type && this.#digits) {
      const problem = row.type(this.#digits);
      if (problem) this.#context.say(explain(problem, this.#context.preferences), 'warn');
      return true;
    }
    const action = this.#context.preferences.keymap.actionIn('menu', event.name);
    const moveTo = (index: number): true => {
      this.#index = clamp(index, 0, controls.length - 1);
      return true;
    };
    switch (action) {
      case 'up':
      case 'down':
        return moveTo(wrapAround(this.#index + (action === 'up' ? -1 : 1), controls.length || 1));
      case 'pageUp':
      case 'pageDown':
        return moveTo(this.#index + (action === 'pageUp' ? -PAGE_ROWS : PAGE_ROWS));
      case 'first':
      case 'last':
        return moveTo(action === 'first' ? 0 : controls.length);
      case 'left':
      case 'right':
        if (row?.kind === 'choice') row.step(action === 'left' ? -1 : 1);
        return true;
      case 'choose':
        // A held Enter must not run on through the next dialog.
        if (row && event.phase === 'press') this.#choose(row);
        return true;
      default:
        return false;
    }
  }

  paint(canvas: Canvas): void {
    const rows = squeeze(this.#rows(), canvas.height);
    const controls = rows.filter(isControl);
    const selected = this.#selectedIn(rows);
    this.#scrollTo(selected && this.#index > 0 ? rows.indexOf(selected) : 0, rows.length, canvas.height);
    const isScrolling = rows.length > canvas.height;
    const width = canvas.width - (isScrolling ? 2 : 0);
    for (const [y, row] of rows.slice(this.#scroll, this.#scroll + canvas.height).entries()) {
      const select = (): void => {
        this.#index = controls.indexOf(row as Control);
      };
      paintRow(canvas.region({ x: 0, y, width, height: 1 }), row, row === selected, select);
    }
    paintScrollMarks(canvas, this.#scroll, rows.length);
  }

  #selectedIn(rows: Row[]): Control | undefined {
    const controls = rows.filter(isControl);
    this.#index = clamp(this.#index, 0, controls.length - 1);
    return controls[this.#index];
  }

  /** Keeps a row in view, with its neighbours. */
  #scrollTo(row: number, rows: number, height: number): void {
    const margin = height > 4 ? 1 : 0;
    this.#scroll = clamp(clamp(this.#scroll, row + margin + 1 - height, row - margin), 0, rows - height);
  }

  #choose(row: Control): void {
    if (row.kind === 'button') row.choose();
    else if (this.#submit) this.#submit();
    else if (row.kind === 'choice') row.step(1);
  }

  /** A paste fills the field wherever the selection is, since it can mean nothing else. */
  #paste(controls: Control[], text: string): boolean {
    const field = controls.find((row) => row.kind === 'field');
    if (!field) return false;
    const isAdding = controls[this.#index] === field && /[:#,]$/.test(field.value);
    this.#index = controls.indexOf(field);
    // The terminal's reader has dropped the end of such a paste.
    if (Buffer.byteLength(text) >= MAX_PASTE_BYTES) {
      const problem = { code: 'pasteTooLong', kilobytes: MAX_PASTE_BYTES / 1024 };
      this.#context.say(explain(problem, this.#context.preferences), 'warn');
    } else field.paste(`${isAdding ? field.value : ''}${text.trim()}`);
    return true;
  }
}

/** Gives up blank rows, from the top, where that saves scrolling. */
function squeeze(rows: Row[], height: number): Row[] {
  let excess = rows.length - height;
  const squeezed = rows.filter((row) => row !== GAP || excess-- <= 0);
  return squeezed.length <= height ? squeezed : rows;
}

function editField(field: Extract<Row, { kind: 'field' }>, { name, text }: KeyEvent): boolean {
  if (name === 'backspace') field.edit([...field.value].slice(0, -1).join(''));
  else if (name === 'ctrl+u' || name === 'delete') field.edit('');
  else if (text) field.edit(field.value.length < MAX_FIELD_LENGTH ? field.value + text : field.value);
  else return false;
  return true;
}

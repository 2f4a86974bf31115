import { clamp, wrapAround } from '../../engine/numbers.js';
import { explain } from '../../i18n/problems.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import { MAX_PASTE_BYTES } from '../../terminal/scanner.js';
import type { AppContext } from '../context.js';
import type { Canvas } from '../draw/canvas.js';
import { besideOf, isHalf, spread, squeeze } from './menu-layout.js';
import type { ShownRow } from './row-painter.js';
import { paintRow, paintScrollMarks } from './row-painter.js';
import { type Control, isControl, type Row } from './rows.js';

const MAX_FIELD_LENGTH = 2000;
const DIGIT = /^\d$/;
const DECIMAL_MARK = /^[.,]$/;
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
    return spread(this.#rows(), false).length;
  }

  get heightWhenRoomy(): number {
    return spread(this.#rows(), true).length;
  }

  /** Counts controls only. */
  get selectedIndex(): number {
    return this.#index;
  }

  get selected(): Control | undefined {
    return this.#selectedIn(this.#rows());
  }

  /** Counts controls only. */
  select(index: number): void {
    this.#index = Math.max(0, index);
  }

  handle(event: KeyEvent | PasteEvent): boolean {
    const rows = this.#rows();
    const controls = rows.filter(isControl);
    if (event.type === 'key' && this.#leavesList(controls, event)) {
      this.#index++;
      // A digit is meant for the number that it leads to.
      if (!DIGIT.test(event.name)) return true;
    }
    const row = this.#selectedIn(rows);
    if (event.type === 'paste') return this.#paste(controls, event.text);
    if (row?.kind === 'field' && editField(row, event)) return true;
    const isTyped = DIGIT.test(event.name) || (this.#digits !== '' && DECIMAL_MARK.test(event.name));
    this.#digits = isTyped ? this.#digits + event.name : '';
    if (row?.kind === 'choice' && row.type && this.#digits) {
      const problem = row.type(this.#digits);
      if (problem) {
        this.#digits = '';
        this.#context.say(explain(problem, this.#context.preferences), 'warn');
      }
      return true;
    }
    const action = this.#context.preferences.keymap.actionIn('menu', event.name);
    const moveTo = (index: number): true => {
      this.#index = clamp(index, 0, controls.length - 1);
      return true;
    };
    switch (action) {
      case 'up':
      case 'down': {
        const step = action === 'up' ? -1 : 1;
        if (row?.kind === 'list' && row.items[row.index + step]) {
          row.set(row.index + step);
          return true;
        }
        const next = wrapAround(this.#index + step, controls.length || 1);
        const entered = controls[next];
        // Or going round would reach only a list's last value.
        if (step > 0 && entered?.kind === 'list') entered.set(0);
        return moveTo(next);
      }
      case 'pageUp':
      case 'pageDown':
        return moveTo(this.#index + (action === 'pageUp' ? -PAGE_ROWS : PAGE_ROWS));
      case 'first':
      case 'last':
        return moveTo(action === 'first' ? 0 : controls.length);
      case 'left':
      case 'right':
        if (row?.kind === 'choice') row.step(action === 'left' ? -1 : 1);
        return moveTo(controls.indexOf(besideOf(rows, row) ?? (row as Control)));
      case 'choose':
        // A held Enter must not run on through the next dialog.
        if (row && event.phase === 'press') this.#choose(row);
        return true;
      default:
        return false;
    }
  }

  /** For buttons that may stand side by side, so that left and right go through them too. */
  handleAcross(event: KeyEvent): boolean {
    const action = this.#context.preferences.keymap.actionIn('menu', event.name);
    return this.handle({
      ...event,
      name: action === 'left' ? 'up' : action === 'right' ? 'down' : event.name,
    });
  }

  /** With `isRoomy`, a list has a blank row between its values. */
  paint(canvas: Canvas, isRoomy = false): void {
    const given = this.#rows();
    const controls = given.filter(isControl);
    const selected = this.#selectedIn(given);
    const rows = squeeze(spread(given, isRoomy), canvas.height);
    const controlOf = (row: ShownRow): Row => (row.kind === 'item' ? row.list : row);
    const isSelected = (row: ShownRow): boolean =>
      controlOf(row) === selected && (row.kind !== 'item' || row.index === row.list.index);
    const at = rows.findIndex((cells) => cells.some(isSelected));
    this.#scrollTo(this.#index > 0 || selected?.kind === 'list' ? at : 0, rows.length, canvas.height);
    const whole = canvas.width - (rows.length > canvas.height ? 2 : 0);
    for (const [y, cells] of rows.slice(this.#scroll, this.#scroll + canvas.height).entries()) {
      for (const [column, row] of cells.entries()) {
        const select = (): void => {
          this.#index = controls.indexOf(controlOf(row) as Control);
          this.#digits = '';
        };
        const width = isHalf(row) ? (whole + column) >> 1 : whole;
        const height = (row.kind === 'line' && row.span) || 1;
        if (y + height <= canvas.height)
          paintRow(
            canvas.region({ x: column * (whole >> 1), y, width, height }),
            row,
            isSelected(row),
            select,
          );
      }
    }
    paintScrollMarks(canvas, this.#scroll, rows.length);
  }

  /** Its buttons side by side, shared out evenly among as few rows as they need. */
  rowsAcross(width: number): Control[][] {
    const controls = this.#rows().filter(isControl);
    const perRow = Math.ceil(controls.length / Math.ceil(widthAcross(controls) / Math.max(1, width)));
    const rows: Control[][] = [];
    for (const control of controls) {
      const last = rows.at(-1);
      if (last && last.length < perRow && widthAcross([...last, control]) <= width) last.push(control);
      else rows.push([control]);
    }
    return rows;
  }

  /** Paints its buttons side by side, in the middle of each row. */
  paintAcross(canvas: Canvas): void {
    let count = 0;
    for (const [y, row] of this.rowsAcross(canvas.width).entries()) {
      let x = (canvas.width - widthAcross(row)) >> 1;
      for (const control of row) {
        const index = count++;
        const width = control.label.length + 2;
        const select = (): void => {
          this.#index = index;
        };
        if (control.kind === 'button')
          paintRow(
            canvas.region({ x, y, width, height: 1 }),
            { ...control, value: '' },
            index === this.#index,
            select,
          );
        x += width + 1;
      }
    }
  }

  /** Right, or a digit, goes from a list to the choice after it, and leaves the list's value as it is. */
  #leavesList(controls: Control[], { name }: KeyEvent): boolean {
    const [row, next] = controls.slice(this.#index);
    if (row?.kind !== 'list' || next?.kind !== 'choice') return false;
    return DIGIT.test(name)
      ? next.type !== undefined
      : this.#context.preferences.keymap.actionIn('menu', name) === 'right';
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
    if (isWholePaste(this.#context, text)) field.paste(`${isAdding ? field.value : ''}${text.trim()}`);
    return true;
  }
}

/** Refuses, aloud, a paste so long that the terminal's reader has dropped its end. */
export function isWholePaste(context: AppContext, text: string): boolean {
  if (Buffer.byteLength(text) < MAX_PASTE_BYTES) return true;
  const problem = { code: 'pasteTooLong', kilobytes: MAX_PASTE_BYTES / 1024 };
  context.say(explain(problem, context.preferences), 'warn');
  return false;
}

function editField(field: Extract<Row, { kind: 'field' }>, { name, text }: KeyEvent): boolean {
  if (name === 'backspace') field.edit([...field.value].slice(0, -1).join(''));
  else if (name === 'ctrl+u' || name === 'delete') field.edit('');
  else if (text) field.edit(field.value.length < MAX_FIELD_LENGTH ? field.value + text : field.value);
  else return false;
  return true;
}

function widthAcross(controls: readonly Control[]): number {
  return controls.reduce((sum, { label }) => sum + label.length + 3, -1);
}

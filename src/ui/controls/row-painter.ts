import { shorten } from '../../i18n/printable.js';
import type { Canvas } from '../draw/canvas.js';
import { drawSelection } from '../figures/grounds.js';
import type { Control, Line, ListItem } from './rows.js';

type OneRow = Line | Exclude<Control, { kind: 'list' }>;

/** One value of a list, as a row of its own. */
export interface ItemRow {
  readonly kind: 'item';
  readonly list: Extract<Control, { kind: 'list' }>;
  readonly index: number;
  /** Points to values that there is no room for. */
  readonly more?: '▲' | '▼';
}

/** What a menu paints, a row each. */
export type ShownRow = OneRow | ItemRow;

export function paintRow(canvas: Canvas, row: ShownRow, isSelected: boolean, select: () => void): void {
  const { theme, width } = canvas;
  const whole = { x: 0, y: 0, width, height: 1 };
  if (row.kind === 'line') {
    row.paint(canvas.region({ ...whole, x: 1, width: width - 2, height: canvas.height }));
    return;
  }
  if (row.kind === 'item') {
    paintItem(canvas, row, isSelected, select);
    return;
  }
  const selected = isSelected ? drawSelection(canvas, whole) : undefined;
  const valueTone = row.kind === 'choice' ? 'strong' : (row.kind === 'button' && row.tone) || 'dim';
  const [labelStyle, valueStyle] =
    selected !== undefined ? [selected, selected] : [theme.text, theme[valueTone]];
  const shown = valueText(row, width - row.label.length - 4, isSelected);
  const left = row.kind === 'button' && row.isHalf ? canvas.text(1, 0, '› ', selected ?? theme.accent) : 1;
  canvas.text(left, 0, shorten(row.label, width - left - 1 - (shown ? shown.length + 1 : 0)), labelStyle);
  canvas.textBefore(width - 1, 0, shown, valueStyle);
  canvas.onMouse(whole, {
    press({ x }) {
      select();
      const valueStart = width - 1 - shown.length;
      if (row.kind === 'button') row.choose();
      else if (row.kind === 'choice' && x >= valueStart - 1) row.step(x <= valueStart + 1 ? -1 : 1);
    },
  });
}

function paintItem(
  canvas: Canvas,
  { list, index, more }: ItemRow,
  isSelected: boolean,
  select: () => void,
): void {
  const { theme } = canvas;
  const { name, line } = list.items[index] as ListItem;
  const isChosen = index === list.index;
  const selected = isSelected ? drawSelection(canvas, canvas.whole) : undefined;
  const left = 5 + Math.max(...list.items.map((item) => item.name.length));
  if (isChosen) canvas.put(1, 0, '►', selected ?? theme.accent);
  else if (more) canvas.put(1, 0, more, theme.dim);
  canvas.text(3, 0, name, selected ?? (isChosen ? theme.accent : theme.strong));
  if (list.items.every((item) => left + item.line.length < canvas.width))
    canvas.text(left, 0, line, selected ?? theme.dim);
  canvas.onMouse(canvas.whole, {
    press() {
      select();
      list.set(index);
    },
  });
}

function valueText(row: Exclude<OneRow, Line>, room: number, isSelected: boolean): string {
  if (row.kind === 'button') return row.value ?? '';
  if (row.kind === 'choice') return `‹ ${shorten(row.value, room - 3)} ›`;
  const { shown = row.value } = row;
  const typed = isSelected ? `${shown}_` : shown || row.placeholder;
  return typed.length > room ? `…${typed.slice(typed.length - room + 1)}` : typed;
}

/** Arrows in the last column, where there is more above or below. */
export function paintScrollMarks(canvas: Canvas, scroll: number, rows: number): void {
  const { theme, width, height } = canvas;
  if (scroll > 0) canvas.put(width - 1, 0, '▲', theme.accent);
  if (scroll + height < rows) canvas.put(width - 1, height - 1, '▼', theme.accent);
}

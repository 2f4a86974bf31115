import type { Problem } from '../../engine/problem.js';
import type { Canvas } from '../look/canvas.js';
import { wrapAround } from '../look/geometry.js';
import type { Tone } from '../look/theme.js';
import { shorten, wrapText } from '../look/wrap.js';

interface Labelled {
  readonly label: string;
  /** Explains the row while it is selected. */
  readonly note?: string;
}

/** A row that only shows something. */
export interface Line {
  readonly kind: 'line';
  paint(canvas: Canvas): void;
}

export type Control = Labelled &
  (
    | { readonly kind: 'button'; readonly value?: string; readonly tone?: Tone; choose(): void }
    | {
        readonly kind: 'choice';
        readonly value: string;
        step(by: 1 | -1): void;
        type?(digits: string): Problem | undefined;
      }
    | {
        readonly kind: 'field';
        readonly value: string;
        readonly placeholder: string;
        edit(value: string): void;
      }
  );

type Choice = Extract<Control, { kind: 'choice' }>;

export type Row = Line | Control;

export function isControl(row: Row): row is Control {
  return row.kind !== 'line';
}

export function line(paint: Line['paint']): Line {
  return { kind: 'line', paint };
}

export const GAP = line(() => {});

export function heading(text: string): Line {
  return line((canvas) => canvas.text(0, 0, text, canvas.theme.accent));
}

export function paragraph(text: string, width: number, tone: Tone = 'text'): Line[] {
  return wrapText(text, width).map((words) => line((canvas) => canvas.text(0, 0, words, canvas.theme[tone])));
}

export function button(
  label: string,
  choose: () => void,
  extra: { value?: string; tone?: Tone; note?: string } = {},
): Control {
  return { kind: 'button', label, choose, ...extra };
}

interface Choices<Value> extends Labelled {
  readonly values: readonly Value[];
  readonly current: Value;
  name(value: Value): string;
  set(value: Value): void;
}

/** A row that goes round a list of values. */
export function choice<Value>({ values, current, name, set, ...rest }: Choices<Value>): Choice {
  const step = (by: number): void =>
    set(values[wrapAround(values.indexOf(current) + by, values.length)] as Value);
  return { kind: 'choice', value: name(current), step, ...rest };
}

/** A choice that is kept in one field of a form. */
export function choiceOf<Form, Name extends keyof Form>(
  form: Form,
  name: Name,
  choices: Omit<Choices<Form[Name]>, 'current' | 'set'>,
): Choice {
  const set = (value: Form[Name]): void => {
    form[name] = value;
  };
  return choice({ ...choices, current: form[name], set });
}

/** A whole number in one field of a form, which can be typed as well as stepped. */
export function numberOf<Name extends string>(
  form: Record<Name, number>,
  name: Name,
  { min, max, ...labelled }: Labelled & { min: number; max: number },
): Choice {
  const type = (digits: string): Problem | undefined => {
    // Digits typed in a row make one number where they can: 1 and then 5 is 15.
    const typed = [Number(digits.slice(-2)), Number(digits.slice(-1))].find(
      (value) => value >= min && value <= max,
    );
    if (typed === undefined)
      return { code: 'notInRange', option: labelled.label, value: digits.slice(-1), min, max };
    form[name] = typed;
    return undefined;
  };
  return { ...choiceOf(form, name, { ...labelled, values: range(min, max), name: String }), type };
}

export function range(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

export function paintRow(canvas: Canvas, row: Row, isSelected: boolean, select: () => void): void {
  const { theme, width } = canvas;
  const whole = { x: 0, y: 0, width, height: 1 };
  if (row.kind === 'line') {
    row.paint(canvas.region({ ...whole, x: 1, width: width - 2 }));
    return;
  }
  const bar = isSelected ? canvas.region(whole, theme.selected) : canvas;
  const valueTone = row.kind === 'choice' ? 'strong' : (row.kind === 'button' && row.tone) || 'dim';
  const [labelStyle, valueStyle] = isSelected
    ? [theme.selected, theme.selected]
    : [theme.text, theme[valueTone]];
  const shown = valueText(row, width - row.label.length - 4, isSelected);
  bar.text(1, 0, shorten(row.label, width - 2 - (shown ? shown.length + 1 : 0)), labelStyle);
  bar.textBefore(width - 1, 0, shown, valueStyle);
  canvas.onMouse(whole, {
    press({ x }) {
      select();
      const valueStart = width - 1 - shown.length;
      if (row.kind === 'button') row.choose();
      else if (row.kind === 'choice' && x >= valueStart - 1) row.step(x <= valueStart + 1 ? -1 : 1);
    },
  });
}

function valueText(row: Control, room: number, isSelected: boolean): string {
  if (row.kind === 'button') return row.value ?? '';
  if (row.kind === 'choice') return `‹ ${shorten(row.value, room - 3)} ›`;
  const typed = isSelected ? `${row.value}_` : row.value || row.placeholder;
  return typed.length > room ? `…${typed.slice(typed.length - room + 1)}` : typed;
}

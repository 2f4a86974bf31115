import { range, wrapAround } from '../../engine/numbers.js';
import type { Problem, SharedProblem } from '../../engine/result.js';
import { wrapText } from '../../i18n/printable.js';
import type { Canvas } from '../draw/canvas.js';
import type { Tone } from '../draw/theme.js';

interface Labelled {
  readonly label: string;
  /** Explains the row while it is selected. */
  readonly note?: string;
}

/** A row that only shows something. */
export interface Line {
  readonly kind: 'line';
  /** How many rows it paints. Blank lines follow it, to keep their place. */
  readonly span?: number;
  paint(canvas: Canvas): void;
}

export interface ListItem {
  readonly name: string;
  /** A few words on it. */
  readonly line: string;
}

export type Control = Labelled &
  (
    | {
        readonly kind: 'button';
        readonly value?: string;
        readonly tone?: Tone;
        readonly isHalf?: boolean;
        choose(): void;
      }
    | {
        readonly kind: 'choice';
        readonly value: string;
        step(by: 1 | -1): void;
        /** Gets all that was typed in a row: digits, and decimal marks after the first. */
        type?(typed: string): Problem | undefined;
      }
    | {
        /** A choice with all its values in view, a row each. Up and down go through them. */
        readonly kind: 'list';
        readonly items: readonly ListItem[];
        readonly index: number;
        set(index: number): void;
      }
    | {
        readonly kind: 'field';
        readonly value: string;
        /** The value as it is drawn, where that differs. */
        readonly shown?: string;
        readonly placeholder: string;
        edit(value: string): void;
        /** Gets the text as it came, with its line ends and whatever stood round the value. */
        paste(text: string): void;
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

/** A picture several rows high. */
export function tall(span: number, paint: Line['paint']): Line[] {
  return [{ kind: 'line', span, paint }, ...range(2, span).map(() => line(() => {}))];
}

export function heading(text: string): Line {
  return line((canvas) => {
    const end = canvas.text(0, 0, text, canvas.theme.accent) + 1;
    canvas.fill({ x: end, y: 0, width: canvas.width - end, height: 1 }, '─', canvas.theme.faint);
  });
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

/** Sets a menu's buttons in two columns. */
export function inColumns(buttons: readonly Row[]): Row[] {
  // Not a copy, which would read a note that is worked out on demand.
  return buttons.map((row) => Object.assign(row, { isHalf: true }));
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

export function list<Value>({
  values,
  current,
  name,
  set,
  describe,
  ...rest
}: Choices<Value> & { describe(value: Value): string }): Control {
  const items = values.map((value) => ({ name: name(value), line: describe(value) }));
  return {
    kind: 'list',
    items,
    index: values.indexOf(current),
    set: (index) => set(values[index] as Value),
    ...rest,
  };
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
  const type = (text: string): SharedProblem | undefined => {
    if (/\D/.test(text)) return { code: 'notInRange', option: labelled.label, value: text, min, max };
    // Digits typed in a row make one number where they can: 1 and then 5 is 15.
    const typed = [Number(text.slice(-2)), Number(text.slice(-1))].find(
      (value) => value >= min && value <= max,
    );
    if (typed === undefined)
      return { code: 'notInRange', option: labelled.label, value: text.slice(-1), min, max };
    form[name] = typed;
    return undefined;
  };
  return { ...choiceOf(form, name, { ...labelled, values: range(min, max), name: String }), type };
}

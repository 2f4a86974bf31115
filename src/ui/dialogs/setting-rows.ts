import { explain } from '../../i18n/problems.js';
import { readSetting } from '../../storage/setting-values.js';
import type { Setting, Settings } from '../../storage/settings.js';
import { settingTable } from '../../storage/settings.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import type { AppContext } from '../context.js';
import type { Control, Row } from '../controls/rows.js';
import { choice } from '../controls/rows.js';
import { explainKeyMistake } from '../keys/action-names.js';

/** Marks are taken too, so that "8.5" and "-5" are refused rather than read as 85 and 5. */
const STARTS_NUMBER = /^[\d-]$/;
const CONTINUES_NUMBER = /^[\d.,-]$/;
const MAX_TYPED = 8;

interface SettingChoices<Value> {
  readonly label: string;
  readonly note: string;
  readonly values: readonly Value[];
  name(value: Value): string;
}

type NumberRow = Control & { readonly setting: string };

/** A row that goes round the values of a setting. */
export function settingRow<Value>(
  context: AppContext,
  setting: string,
  choices: SettingChoices<Value>,
): Control {
  const current = context.preferences.settings[setting] as Value;
  return choice({ ...choices, current, set: (value) => change(context, { [setting]: value }) });
}

export function switchRow(
  context: AppContext,
  setting: string,
  words: { label: string; note: string },
): Control {
  const { on, off } = context.preferences.text.options;
  return settingRow(context, setting, { ...words, values: [true, false], name: (isOn) => (isOn ? on : off) });
}

/** The arrows go round its usual `values`, and any other in the setting's range can be typed. */
export function numberRow(context: AppContext, setting: string, choices: SettingChoices<number>): NumberRow {
  const values = [...new Set([...choices.values, context.preferences.settings[setting] as number])];
  return { ...settingRow(context, setting, { ...choices, values: values.sort((a, b) => a - b) }), setting };
}

export function isNumberRow(row: Row | undefined): row is NumberRow {
  return row !== undefined && 'setting' in row;
}

function change(context: AppContext, settings: Partial<Settings>): void {
  const { preferences } = context;
  preferences.change(settings);
  const [mistake] = settings.keyPreset ? preferences.keymap.mistakes : [];
  if (mistake) context.say(explainKeyMistake(preferences, mistake), 'warn');
}

interface Entry {
  readonly setting: string;
  readonly text: string;
  /** The value to go back to, while the text is empty or refused. */
  readonly before: unknown;
}

/** A number being typed into a row. Like any other change it takes effect at once, so it needs no Enter. */
export class NumberEntry {
  readonly #context: AppContext;
  #entry: Entry | undefined;

  constructor(context: AppContext) {
    this.#context = context;
  }

  /** The row, with what is being typed in place of its value. */
  shown(row: Row): Row {
    const entry = this.#entry;
    if (!entry || !isNumberRow(row) || row.kind !== 'choice' || row.setting !== entry.setting) return row;
    const step = (by: 1 | -1): void => {
      this.#entry = undefined;
      row.step(by);
    };
    return { ...row, value: `${entry.text}_`, step };
  }

  /** Returns whether the event was used. */
  handle(event: KeyEvent | PasteEvent, row: Row | undefined): boolean {
    const entry = isNumberRow(row) && this.#entry?.setting === row.setting ? this.#entry : undefined;
    this.#entry = undefined;
    if (!isNumberRow(row)) return false;
    const { setting } = row;
    const before = entry?.before ?? this.#context.preferences.settings[setting];
    if (event.type === 'paste') {
      this.#apply({ setting, before, text: event.text.trim() }, row.label);
      return true;
    }
    const text = edited(entry?.text, event);
    if (text === undefined) return entry !== undefined && event.name === 'enter';
    this.#entry = { setting, before, text };
    this.#apply(this.#entry, row.label);
    return true;
  }

  #apply({ setting, text, before }: Entry, option: string): void {
    const { preferences } = this.#context;
    const rule = settingTable(preferences.games)[setting] as Setting;
    const value = readSetting(rule, text);
    preferences.change({ [setting]: value ?? before });
    if (value !== undefined || text === '' || rule.allowed.kind !== 'range') return;
    const problem = { code: 'notInRange', option, value: text, min: rule.allowed.min, max: rule.allowed.max };
    this.#context.say(explain(problem, preferences), 'warn');
  }
}

/** Undefined for a key that is no part of a number. */
function edited(text: string | undefined, event: KeyEvent): string | undefined {
  const { name } = event;
  if (text === undefined) return STARTS_NUMBER.test(name) ? name : undefined;
  if (name === 'backspace') return text.slice(0, -1);
  return CONTINUES_NUMBER.test(name) ? (text + name).slice(0, MAX_TYPED) : undefined;
}

import type { AllowedValues } from './problem.js';
import { KEY_PRESETS, LANGUAGE_CHOICES, SETTING_RANGES, type Settings, THEME_NAMES } from './settings.js';

export const ALLOWED_VALUES: Readonly<Record<keyof Settings, AllowedValues>> = {
  language: { kind: 'choice', choices: LANGUAGE_CHOICES },
  theme: { kind: 'choice', choices: THEME_NAMES },
  animation: { kind: 'switch' },
  mouse: { kind: 'switch' },
  ghost: { kind: 'switch' },
  previews: { kind: 'range', ...SETTING_RANGES.previews },
  das: { kind: 'range', ...SETTING_RANGES.das },
  arr: { kind: 'range', ...SETTING_RANGES.arr },
  softDrop: { kind: 'range', ...SETTING_RANGES.softDrop },
  keyPreset: { kind: 'choice', choices: KEY_PRESETS },
  keys: { kind: 'keyTable' },
};

const SYNONYMS = new Map([
  ['colorblind', 'colourblind'],
  ['english', 'en'],
  ['spanish', 'es'],
  ['español', 'es'],
  ['espanol', 'es'],
]);
const LOCALE = /^(en|es)[-_]\w+(\.[\w-]+)?$/i;
const ON = /^(true|on|yes|sí|si|1)$/i;
const OFF = /^(false|off|no|0)$/i;
const INSTANT = /^\s*instant([aá]ne[ao])?\s*$/i;
const WHOLE_NUMBER = /^\+?(\d+)(\.0+)?\s*(ms|x)?$/i;

/** The form in which `softDrop`, `soft_drop` and `Soft Drop` are one name. */
export function fold(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

/** As `readValue`. Where 0 means at once, it also takes the word that Options shows for it. */
export function readSetting(key: keyof Settings, typed: unknown): ReturnType<typeof readValue> {
  const isInstant = (key === 'arr' || key === 'softDrop') && typeof typed === 'string' && INSTANT.test(typed);
  return isInstant ? 0 : readValue(typed, ALLOWED_VALUES[key]);
}

/** Reads a choice, switch or number as people type it. Undefined if it is not allowed. */
export function readValue(typed: unknown, allowed: AllowedValues): string | number | boolean | undefined {
  if (typed === undefined || typeof typed === 'object') return undefined;
  const text = String(typed).normalize('NFKC').trim();
  if (allowed.kind === 'choice') {
    const name = fold(text.replace(LOCALE, '$1'));
    return allowed.choices.find((choice) => fold(choice) === (SYNONYMS.get(name) ?? name));
  }
  if (allowed.kind === 'range') {
    const number = Number(WHOLE_NUMBER.exec(text)?.[1]);
    return number >= allowed.min && number <= allowed.max ? number : undefined;
  }
  return allowed.kind === 'switch' && (ON.test(text) || OFF.test(text)) ? ON.test(text) : undefined;
}

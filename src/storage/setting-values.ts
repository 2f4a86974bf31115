import { fitsName } from '../i18n/names.js';
import { fold } from '../i18n/spelling.js';
import type { AllowedValues } from './problem.js';
import type { Setting } from './settings.js';

const SYNONYMS = new Map([
  ['colorblind', 'colourblind'],
  ['english', 'en'],
  ['spanish', 'es'],
  ['español', 'es'],
  ['espanol', 'es'],
]);
const LOCALE = /^(en|es)[-_.].*$/i;
const ON = /^(true|on|yes|sí|si|1)$/i;
const OFF = /^(false|off|no|0)$/i;
const INSTANT = /^\s*instant([aá]ne[ao])?\s*$/i;
const WHOLE_NUMBER = /^\+?(\d+)(\.0+)?\s*(ms|x)?$/i;
/** Far longer than any that is allowed. Normalizing a run of accents takes the square of its length. */
export const MAX_VALUE_LENGTH = 1000;

export function readSetting(
  { allowed, isInstantAtZero }: Setting,
  typed: unknown,
): ReturnType<typeof readValue> {
  return isInstantAtZero && typeof typed === 'string' && INSTANT.test(typed) ? 0 : readValue(typed, allowed);
}

/** Reads a choice, switch or number as people type it. Undefined if it is not allowed. */
export function readValue(typed: unknown, allowed: AllowedValues): string | number | boolean | undefined {
  if (typed === undefined || typeof typed === 'object') return undefined;
  const trimmed = String(typed).trim();
  if (trimmed.length > MAX_VALUE_LENGTH) return undefined;
  if (allowed.kind === 'name') return fitsName(trimmed) ? trimmed : undefined;
  const text = trimmed.normalize('NFKC').trim();
  if (allowed.kind === 'choice') return readChoice(text, allowed.choices);
  if (allowed.kind === 'range') {
    const number = Number(WHOLE_NUMBER.exec(text)?.[1]);
    return number >= allowed.min && number <= allowed.max ? number : undefined;
  }
  return allowed.kind === 'switch' && (ON.test(text) || OFF.test(text)) ? ON.test(text) : undefined;
}

/** For a flag and the settings file alike. A language may be given as a locale, such as `es_AR.UTF-8`. */
export function readChoice<Choice extends string>(
  typed: string,
  choices: readonly Choice[],
): Choice | undefined {
  const name = fold(typed.trim().replace(LOCALE, '$1'));
  return choices.find((choice) => fold(choice) === (SYNONYMS.get(name) ?? name));
}

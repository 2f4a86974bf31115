import { type Language, type Translated, withSpanish } from '../../../i18n/language.js';
import { en } from './en.js';
import { es } from './es.js';

export type SixteenText = typeof en;

export const TEXT: Translated<SixteenText> = withSpanish(en, () => es);

export function textOf({ language }: { readonly language: Language }): SixteenText {
  return TEXT[language];
}

import { type Language, type Translated, withSpanish } from '../../../i18n/language.js';
import { en } from './en.js';
import { es } from './es.js';

export type Connect4Text = typeof en;

export const TEXT: Translated<Connect4Text> = withSpanish(en, () => es);

export function textOf({ language }: { readonly language: Language }): Connect4Text {
  return TEXT[language];
}

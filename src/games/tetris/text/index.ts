import type { Language, Translated } from '../../../i18n/language.js';
import { en } from './en.js';
import { es } from './es.js';

export type TetrisText = typeof en;

export const TEXT: Translated<TetrisText> = { en, es };

export function textOf({ language }: { readonly language: Language }): TetrisText {
  return TEXT[language];
}

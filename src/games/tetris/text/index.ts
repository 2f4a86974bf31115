import type { KeysText } from '../../../i18n/game-text.js';
import { type Language, type Translated, withSpanish } from '../../../i18n/language.js';
import { en } from './en.js';
import { es } from './es.js';
import { forBoth, SEATS_TEXT } from './seats.js';

export type TetrisText = typeof en & { readonly pair: KeysText };

/** Two people's keys and settings are named after one's. */
function withPair(language: Language, text: typeof en): TetrisText {
  const { das, arr, softDrop } = text.settings;
  return {
    ...text,
    settings: { ...text.settings, ...forBoth(language, { das, arr, softDrop }) },
    pair: { title: SEATS_TEXT[language].title, actions: forBoth(language, text.actions) },
  };
}

export const TEXT: Translated<TetrisText> = withSpanish(withPair('en', en), () => withPair('es', es));

export function textOf({ language }: { readonly language: Language }): TetrisText {
  return TEXT[language];
}

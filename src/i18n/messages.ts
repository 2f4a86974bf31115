import { screenText as en } from './en/screen-text.js';
import { screenText as es } from './es/screen-text.js';
import type { Language } from './language.js';

/** English sets the shape, so the compiler finds any message that another language lacks. */
export type Messages = typeof en;

export const MESSAGES: Readonly<Record<Language, Messages>> = { en, es };

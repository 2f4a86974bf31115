import type { Language } from './language.js';

/** British English puts no comma before the "or". */
const LOCALES: Record<Language, string> = { en: 'en-GB', es: 'es' };

/** `a, b or c` */
export function listChoices(choices: readonly string[], language: Language): string {
  return new Intl.ListFormat(LOCALES[language], { type: 'disjunction' }).format(choices);
}

export const LANGUAGES = ['en', 'es'] as const;

export type Language = (typeof LANGUAGES)[number];

export type Translated<Text> = Readonly<Record<Language, Text>>;

/** For a table whose Spanish is in a file of its own, which is then not loaded for a player who reads English. */
export function withSpanish<Text>(en: Text, spanish: () => Text): Translated<Text> {
  let es: Text | undefined;
  return {
    en,
    get es() {
      es ??= spanish();
      return es;
    },
  };
}

/** The same part of each language's text. */
export function partOf<Text, Part>(
  { en, es }: Translated<Text>,
  pick: (text: Text) => Part,
): Translated<Part> {
  return { en: pick(en), es: pick(es) };
}

/** The language of the first locale variable that is set, as POSIX orders them. */
export function languageOfLocale(env: Readonly<Record<string, string | undefined>>): Language {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || systemLocale();
  return /^es(?![a-z])/i.test(locale) ? 'es' : 'en';
}

/** Windows sets no locale variables. Elsewhere their absence means C, and Intl is slow to start. */
function systemLocale(): string {
  return process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : 'C';
}

/** British English puts no comma before the "or". */
const LOCALES: Record<Language, string> = { en: 'en-GB', es: 'es' };

/** `a, b or c` */
export function listChoices(choices: readonly string[], language: Language): string {
  return new Intl.ListFormat(LOCALES[language], { type: 'disjunction' }).format(choices);
}

import type { KeyEvent } from './events.js';

export const FIRST_NON_LATIN = 0x370;

const US_LETTERS = "`qwertyuiop[]asdfghjkl;'zxcvbnm,./";
const US_DIGITS = '1234567890';

/** Each language's usual layout, key for key with `US_LETTERS`. Where two differ, the first is the commoner. */
const LETTER_ROWS: Readonly<Record<string, string>> = {
  ru: 'ёйцукенгшщзхъфывапролджэячсмитьбю',
  uk: ' йцукенгшщзхїфівапролджєячсмитьбю',
  be: 'ёйцукенгшўзх фывапролджэячсмітьбю',
  bg: '  уеишщксдзц ьяаожгтнвмчюйъэфхпрлб',
  sr: ' љњертзуиопшђасдфгхјклчћжџцвбнм',
  mk: ' љњертѕуиопшѓасдфгхјклчќзџцвбнм',
  el: '  ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ',
  he: '   קראטוןםפ  שדגכעיחלךף זסבהנמצתץ',
  ar: 'ذضصثقفغعهخحجدشسيبلاتنمكطئءؤرﻻىةوزظ',
  fa: ' ضصثقفغعهخحجچشسیبلاتنمکگظطزرذدپو',
  hy: ' ճփբսմուկըթծցջվգեանիտհպրժդչյզլքխշռ',
  ka: ' ქწერტყუიოპ  ასდფგჰჯკლ  ზხცვბნმ',
  th: ' ๆไำพะัีรนยบลฟหกดเ้่าสวงผปแอิืทมใฝ',
  hi: 'ॊौैाीूबहगदजड़ोे्िुपरकतचटॆंमनवलस  य',
  ko: ' ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  ㅋㅌㅊㅍㅠㅜㅡ',
};

/** Persian, Arabic and Devanagari. */
const NUMERAL_ROWS = ['۱۲۳۴۵۶۷۸۹۰', '١٢٣٤٥٦٧٨٩٠', '१२३४५६७८९०'];

/** Digit rows that need Shift. Other layouts have these characters elsewhere, so only the locale can tell. */
const SHIFTED_DIGIT_ROWS: readonly (readonly [RegExp, string])[] = [
  [/^fr_FR/, `&é"'(-è_çà`],
  [/^(fr|nl)_BE/, `&é"'(§è!çà`],
  [/^cs_/, '+ěščřžýáíé'],
  [/^sk_/, '+ľščťžýáíé'],
];

/** Ctrl+C must quit even if the locale misleads, so the C key of every layout counts. */
const INTERRUPTS = Object.values(LETTER_ROWS).map((row) => `ctrl+${row[US_LETTERS.indexOf('c')]}`);

function placesIn(locale: string): Map<string, string> {
  const own = LETTER_ROWS[locale.split('_')[0] as string] ?? '';
  const digits = SHIFTED_DIGIT_ROWS.find(([pattern]) => pattern.test(locale))?.[1] ?? '';
  const pair = (usKeys: string, rows: readonly string[]): [string, string][] =>
    rows.flatMap((row) => [...row].map((key, place): [string, string] => [key, usKeys.charAt(place)]));
  const pairs = [
    ...pair(US_LETTERS, [own, ...Object.values(LETTER_ROWS)]),
    ...pair(US_DIGITS, [digits, ...NUMERAL_ROWS]),
  ];
  return new Map(pairs.reverse());
}

/** Finds what a key stands in for when the terminal does not say where it is. Most do not. */
export class Layout {
  readonly #locale: string;
  #places: Map<string, string> | undefined;

  constructor(env: Readonly<Record<string, string | undefined>>) {
    this.#locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  }

  place(event: KeyEvent): KeyEvent {
    const usName = event.usName ?? this.#guess(event);
    if (usName === undefined) return event;
    // These two cannot be bound, so they need not wait for the keymap.
    return usName === 'ctrl+c' || usName === 'ctrl+z' ? { ...event, name: usName } : { ...event, usName };
  }

  #guess({ name, id }: KeyEvent): string | undefined {
    if (id.length > 1 || /[a-z\d]/.test(id) || !name.endsWith(id)) return undefined;
    if (INTERRUPTS.includes(name)) return 'ctrl+c';
    this.#places ??= placesIn(this.#locale);
    const usKey = this.#places.get(id);
    return usKey && name.slice(0, -1) + usKey;
  }
}

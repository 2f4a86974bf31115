// Lifts a game's own thing out of the message, link, row or sentence that it was pasted in.

import type { SharedProblem } from '../result.js';
import { plainLetters, withoutInvisible, withoutMarkup } from './escapes.js';
import { opensText, type Place, placeOf } from './place.js';

/** All that a game says of its thing. */
export interface Pattern {
  /** Matches where one may start. It has the `g` flag. */
  readonly start: RegExp;
  /** Any character can be part of it, so a text that opens with one has no escapes. */
  readonly hasFreeText?: boolean;
  /** Nothing if what starts there is something else. */
  take(place: Place): Taken | undefined;
}

export interface Taken {
  /** The thing, as it is written when it stands alone. */
  readonly text: string;
  /** How much of the place's text it uses. */
  readonly length: number;
  /** What else could be meant there. */
  readonly other?: string;
  /** It shows signs of having been cut or changed. */
  readonly isSuspect?: boolean;
  /** It could be a mere number, and gives way to any thing that could not. */
  readonly isMinor?: boolean;
}

export type Doubt = Extract<SharedProblem, { code: 'doubtfulText' }>;

interface Lifted {
  readonly text: string;
  readonly place: Place;
  /** The text that follows it. */
  readonly after: string;
  /** Whoever uses the thing must show this, or else refuse with `refusalOf`. */
  readonly doubt?: Doubt;
  /** The doubt is that the text holds another such thing. */
  readonly hasRival: boolean;
}

type Find = Taken & Pick<Lifted, 'place' | 'after'>;

/** Each can cost a pass over the text. A text with more gets a doubt. */
const MAX_PLACES = 50;

const ELLIPSIS = /^(?:\.\.\.|…|\[(?:\.\.\.|…)\])/;
const ENDS_IN_ELLIPSIS = /(?:\.\.\.|…)$/;

/** The first thing in the text, if there is any. */
export function lift(pasted: string, pattern: Pattern): Lifted | undefined {
  const { finds, isAll } = findAll(tidy(pasted, pattern), pattern);
  const whole = finds.filter((find) => !isShortenedLabel(find, finds));
  const first = whole.find(({ isMinor }) => !isMinor) ?? whole[0];
  if (!first) return undefined;
  const { text, place, after } = first;
  const others = whole.filter((find) => find.text !== text);
  const rival = others.find(({ isMinor }) => first.isMinor || !isMinor);
  const other = rival?.text ?? first.other ?? others[0]?.text;
  const isDoubtful = other !== undefined || first.isSuspect || !isAll || ELLIPSIS.test(after);
  const doubt = isDoubtful ? ({ code: 'doubtfulText', taken: text, other } as const) : undefined;
  return { text, place, after, doubt, hasRival: rival !== undefined };
}

/** For a caller that cannot show a doubt, or will not guess. */
export function refusalOf(doubt: Doubt): SharedProblem {
  return { ...doubt, code: 'ambiguousText' };
}

/** The text as it was before a chat, a mail or a web page escaped it. */
export function tidy(pasted: string, { start, hasFreeText }: Pattern): string {
  const visible = withoutInvisible(pasted);
  if (!hasFreeText) return plainLetters(withoutMarkup(visible));
  const index = visible.search(start);
  return index >= 0 && opensText(visible.slice(0, index)) ? visible : withoutMarkup(visible);
}

function findAll(text: string, pattern: Pattern): { finds: Find[]; isAll: boolean } {
  const start = new RegExp(pattern.start);
  const finds: Find[] = [];
  for (let tried = 0; tried < MAX_PLACES; tried++) {
    const index = start.exec(text)?.index;
    if (index === undefined) return { finds, isAll: true };
    const place = placeOf(text, index);
    const taken = pattern.take(place);
    if (!taken) continue;
    finds.push({ ...taken, place, after: place.rest.slice(taken.length) });
    start.lastIndex = Math.max(start.lastIndex, index + taken.length);
  }
  return { finds, isAll: !start.test(text) };
}

/** A long link is often shown cut short, beside the whole of it. */
function isShortenedLabel({ text, after }: Find, finds: readonly Find[]): boolean {
  const stem = text.replace(ENDS_IN_ELLIPSIS, '');
  const isCut = stem !== text || ELLIPSIS.test(after);
  const goesOn = (other: string): boolean => other.length > stem.length && !ENDS_IN_ELLIPSIS.test(other);
  return isCut && finds.some((find) => goesOn(find.text) && find.text.startsWith(stem));
}

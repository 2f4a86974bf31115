// Undoes what chats, mail, web pages and word processors do to the characters of a text.

/** Zero-width spaces, soft hyphens and direction marks. A joiner inside a text is kept: emoji and scripts need it. */
const INVISIBLE =
  /[\u00ad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|[\u200c\u200d](?!\S)/g;
const JOINERS = /[\u200c\u200d]/g;

const ENTITIES: Readonly<Record<string, string>> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
  times: '×',
  hellip: '…',
  shy: '',
};

/** A link that a mail filter or a search engine put inside one of its own. */
const REDIRECT = /[?&]\w{1,20}=(https?(?::|%3a)[^&\s<>"]*)([^\s<>"]*)/gi;

export function withoutInvisible(text: string): string {
  return text.replace(INVISIBLE, '');
}

/** Takes out the markup that can fall inside a word, or against it. */
export function withoutMarkup(text: string): string {
  const unescaped = text
    // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours start with one
    .replace(/\x1b\[[\d;]*m|<wbr ?\/?>|=\r?\n/gi, '')
    .replace(/=3D/g, '=')
    .replace(/\[url=/gi, '[')
    .replace(/^[ \t]*>[> \t]*/gm, '')
    .replace(/<(?:br|\/[a-z]+) ?\/?>|\[\/[a-z]+\]/gi, '\t')
    .replace(/&(#\d{1,5}|#x[\da-f]{1,4}|[a-z]+);/gi, readEntity)
    .replace(/\\([!-/:-@[-`{-~])/g, '$1')
    .replace(REDIRECT, withTargetApart);
  return withoutInvisible(unescaped);
}

/** For a thing that is written in ASCII, so that a wide letter or a `%40` can only stand for a plain one. */
export function plainLetters(text: string): string {
  // A link that went through a redirect is encoded twice, so `%2540` is `@` too.
  const decoded = text.replace(
    /%(?:25)?([0-7][\da-f])|(?:%[89a-f][\da-f]){1,99}/gi,
    (code, ascii?: string) => decodeLink(ascii ? `%${ascii}` : code) ?? code,
  );
  // In short runs, since normalising takes quadratic time on a pile of accents.
  return withoutInvisible(decoded)
    .replace(JOINERS, '')
    .replace(/\P{ASCII}{1,64}/gu, (run) => run.normalize('NFKC'));
}

/** Nothing if a `%` in it stands for no character. */
export function decodeLink(text: string): string | undefined {
  try {
    return decodeURIComponent(text);
  } catch {
    return undefined;
  }
}

/** The outer link stays in one piece, so that its numbers are not read as text. */
function withTargetApart(_: string, target: string, tail: string): string {
  return `${tail.replace(/%7c|\|/gi, '')} ${decodeLink(target) ?? target} `;
}

function readEntity(entity: string, name: string): string {
  if (name.startsWith('#')) return String.fromCodePoint(Number(`0${name.slice(1)}`));
  return Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] as string) : entity;
}

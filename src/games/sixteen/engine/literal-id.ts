// Reads a text as one seeded ID and nothing else, so that every character after `#` is the seed's.

import { BLANKS } from '../../../engine/notation.js';
import { decodeLink } from '../../../engine/paste/escapes.js';

export interface LiteralId {
  readonly id: string;
  /** False for a link with words after it, which are more likely a sentence than a seed. */
  readonly isAlone: boolean;
}

/** What is copied with an ID: its label, as we print it, or the `#` from the tail of a link. */
const LEAD = new RegExp(`^[${BLANKS}]*(?:id[:\\s]\\s*)?#?`, 'i');
const ENCLOSURES = ['""', "''", '``', '<>', '“”', '‘’'];

/** An address, with or without its scheme, up to its `#`, or the start of a link's percent-encoded tail. */
const LINK = /^(?:[a-z]+:\/\/|[a-z][\w.-]*\/)[^#\s]*#|^(?=\w+%(?:23|3a))/i;

/** Nothing if the text cannot have a seed. What comes before the `#` is not checked. */
export function literalId(text: string): LiteralId | undefined {
  const bare = withoutWrapping(text);
  const trimmed = bare.trim();
  const isLink = LINK.test(trimmed);
  const id = isLink ? decodeLink(trimmed.replace(LINK, '')) : bare;
  if (id === undefined || !/^[^:#]*#/.test(id)) return undefined;
  return { id: withoutLineEnds(id), isAlone: !isLink || !/\s/.test(trimmed) };
}

/** No ID starts with a label, a quote or a bracket, so dropping them changes no seed. */
function withoutWrapping(text: string): string {
  const id = text.replace(LEAD, '');
  const whole = id.trimEnd();
  const isEnclosed = ENCLOSURES.includes(`${whole[0]}${whole.at(-1)}`);
  return isEnclosed ? whole.slice(1, -1).replace(LEAD, '') : id;
}

function withoutLineEnds(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\n' || text[end - 1] === '\r') end--;
  return text.slice(0, end);
}

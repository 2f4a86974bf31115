// Where a fumen starts and ends in a text. It may be wrapped over lines, so only its own pages can tell.

import type { Pattern, Taken } from '../../../engine/paste/lift.js';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

const PREFIX = /[vmd]\s*1\s*1\s*([05])\s*@/i;
/** A `?` is put in every few dozen characters, and means nothing. */
const DATA = /^[A-Za-z0-9+/?\s]*/;
/** solution-finder's pages: `#2:5`, `#:5` or `#2:`. */
const RANGE = /^#(?:\d*:\d+|\d+:?)(?!\w)/;
/** Past closing marks or spaces, only what cannot be the number of an item, as `#2` and `#2: next` can. */
const RANGE_APART = /^[^\p{L}\p{N}#]{1,40}(#(?:\d*:\d+(?!\w)|\d+:(?=[^\p{L}\p{N}]{0,40}$)))/u;
/** Such a number, or a range that words keep from the fumen. */
const POSSIBLE_RANGE = /^[^\p{L}\p{N}#]{1,40}(#\d+)(?!\w)|^[^@]{1,200}?(#\d*:\d+)(?!\w)/u;

const PLAIN_WORD = /^[A-Z]?[a-z]+$/;
const MORE_DATA = /^\W{0,9}(?:vh\w{4}|[\w+/]*\?[\w+/]|(?=[\w+/]{0,19}[a-z][A-Z])[\w+/]{20})/;

/** A cell's change of colour is stored with this added. */
const UNCHANGED = 8;
/** In a page's action, the flag for a comment comes after the piece, its turn, its cell and three other flags. */
const BEFORE_COMMENT_FLAG = 8 * 4 * 2 ** 3;

/** It gives `v115@`, the data alone, and any range of pages. */
export const FUMEN_PATTERN: Pattern = { start: new RegExp(PREFIX, 'gi'), take: ({ rest }) => take(rest) };

/** Whether `data` stops where its last page does. */
export function isWhole(version: string, data: string): boolean {
  return pageEnds(version, data, data.length).has(data.length);
}

function take(rest: string): Taken {
  const [prefix, lastDigit] = PREFIX.exec(rest) as RegExpExecArray;
  const version = `v11${lastDigit}`;
  const [run] = DATA.exec(rest.slice(prefix.length)) as RegExpExecArray;
  const data = run.replace(/[?\s]+/g, '');
  const firstWord = (/\S+/.exec(run)?.[0] ?? '').replaceAll('?', '');
  const ends = pageEnds(version, data, firstWord.length);
  let [size, read, length, last] = [firstWord.length, 0, 0, ''];
  for (const { 0: word, index } of run.matchAll(/\S+/g)) {
    read += word.replaceAll('?', '').length;
    if (length === 0 || ends.has(read)) [size, length, last] = [read, index + word.length, word];
  }
  const after = rest.slice(prefix.length + length);
  // A fumen that was cut short can be made whole, by chance, by the words after it.
  const endsInWord = size > firstWord.length && PLAIN_WORD.test(last) && /[ \t]/.test(run.slice(0, length));
  const fumen = `${version}@${data.slice(0, size)}`;
  const range = RANGE.exec(after)?.[0] ?? RANGE_APART.exec(after)?.[1];
  const possible = range ? undefined : POSSIBLE_RANGE.exec(after)?.slice(1).join('');
  return {
    text: fumen + (range ?? ''),
    other: possible && fumen + possible,
    length: prefix.length + length,
    isSuspect: endsInWord || (!/^[&#]/.test(after) && MORE_DATA.test(after)),
  };
}

/**
 * The lengths at which `data` is a whole fumen, found without decoding it.
 * Beyond the length `trusted`, a field that does not add up is taken for other text.
 */
function pageEnds(version: string, data: string, trusted: number): Set<number> {
  const cells = version === 'v110' ? 220 : 240;
  const ends = new Set<number>();
  let at = 0;
  const read = (digits: number): number => {
    let value = 0;
    for (let digit = 0; digit < digits; digit++) value += DIGITS.indexOf(data.charAt(at++)) * 64 ** digit;
    return value;
  };
  while (at < data.length) {
    let [cell, pages] = [0, 1];
    while (cell < cells && at < data.length) {
      const stretch = read(2);
      const [change, count] = [Math.floor(stretch / cells), (stretch % cells) + 1];
      cell += count;
      if (at > trusted && (cell > cells || change > 2 * UNCHANGED)) return ends;
      // A field with no change says for how many more pages it stays so.
      if (change === UNCHANGED && count === cells) pages += read(1);
    }
    for (; pages > 0; pages--) {
      const hasComment = Math.floor(read(3) / (BEFORE_COMMENT_FLAG * cells)) % 2 === 1;
      const commentLength = hasComment ? read(2) : 0;
      at += 5 * Math.ceil(commentLength / 4);
    }
    ends.add(at);
  }
  return ends;
}

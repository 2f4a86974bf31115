// Where a game ID starts and ends in a text.

import { SEPARATORS } from '../../../engine/notation.js';
import { decodeLink } from '../../../engine/paste/escapes.js';
import type { Pattern, Taken } from '../../../engine/paste/lift.js';
import type { Place } from '../../../engine/paste/place.js';
import { parseParams } from './description.js';

const SHUFFLE = String.raw`(?:\s*m\s*\d+)?`;
const ANY_SIZE = String.raw`\d+(?:\s*[x×]\s*\d+)?${SHUFFLE}`;
const NEXT_TILE = String.raw`[${SEPARATORS}]+\d+`;

/** A sentence has sizes, times and hashtags of its own, so each start asks for enough to be none of them. */
const STARTS = [
  String.raw`\d+\s*[x×]\s*\d+${SHUFFLE}(?:#|%23|%3a|\s*:\s*\d+${NEXT_TILE})`,
  String.raw`(?<![.:/])[2-9]${SHUFFLE}(?:#|%23|%3a|:\s*\d+(?:${NEXT_TILE}){3})`,
  String.raw`(?<=^\W{0,20}(?:id\W{1,20})?)${ANY_SIZE}\s*#`,
  String.raw`(?<=/[^\s#]{0,200}#|sixteen:)\d+`,
];

const HEAD = new RegExp(String.raw`^(${ANY_SIZE})\s*([:#]?)`, 'i');
const TILE = new RegExp(String.raw`([${SEPARATORS}]*)(\d+)(?![\p{L}\d])`, 'guy');

/** Signs that a seed has more in it than was sent, or other characters. */
const SUSPECT_SEED = [
  /\S\s+\S+\s+\S/,
  /[,;|\\<>=`*]|&#?\w+;|%[\da-f]{2}|\s\d+[x×]\d/i,
  /[.:!?"'_~)\]}…»。]$|\s\P{L}+$/u,
  // Bytes in another encoding, and what a word processor puts for a quote, a dash or a space.
  /[\p{Cc}\p{Cf}\ufffd‘’“”–—\u00a0\u202f]|[ÂÃ][\u0080-\u00bf]|â€/u,
];

/** Enough of a seed's two ends to judge it by. */
const SAMPLE_LENGTH = 200;

export const ID_PATTERN: Pattern = {
  start: new RegExp(String.raw`(?=\d)(?<![\p{L}\d])(?:${STARTS.join('|')})`, 'giu'),
  hasFreeText: true,
  take,
};

function take({ rest, fence, span, wider }: Place): Taken | undefined {
  const decode = (text: string): string | undefined => (fence === 'link' ? decodeLink(text) : text);
  const text = decode(span);
  if (text === undefined) return undefined;
  const isEncoded = text !== span;
  const [head = '', params = '', mark] = HEAD.exec(isEncoded ? text : rest) ?? [];
  if (mark === '') return { text, length: span.length, isMinor: true };
  if (mark === '#') {
    const isSuspect = isSuspectSeed(text.slice(head.length).trimEnd());
    return { text, length: span.length, other: wider && (decode(wider) ?? wider), isSuspect };
  }
  const source = isEncoded ? text : rest;
  const tiles = tilesLength(params, source.slice(head.length));
  // Without a whole list, what stands there is passed on, so that its fault can be named.
  const id = tiles === undefined ? (wider ?? text) : source.slice(0, head.length + tiles);
  return { text: id.replace(/\s+/g, ' '), length: isEncoded ? span.length : id.length };
}

/** The size says how many tiles there are, whatever lines they are on. More of them, parted alike, are a mistake. */
function tilesLength(params: string, text: string): number | undefined {
  const size = parseParams(params);
  if (!size.ok) return undefined;
  let wanted = size.value.rows * size.value.cols;
  let [length, parting] = [0, ''];
  for (const [whole, separator = ''] of text.matchAll(TILE)) {
    if (wanted <= 0 && separator !== parting) break;
    [wanted, length, parting] = [wanted - 1, length + whole.length, separator];
  }
  const isCutByLine = /^[,;]? *$/m.exec(text.slice(length, length + 80))?.index === 0;
  return wanted <= 0 || isCutByLine ? length : undefined;
}

function isSuspectSeed(seed: string): boolean {
  const samples = [seed.slice(0, SAMPLE_LENGTH), seed.slice(-SAMPLE_LENGTH)];
  return samples.some((part) => part !== part.normalize() || SUSPECT_SEED.some((sign) => sign.test(part)));
}

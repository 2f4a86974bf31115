import { BLANKS } from '../../../engine/notation.js';
import { fail, ok } from '../../../engine/result.js';
import { parseParams, parseTiles } from './description.js';
import type { SixteenOptions } from './options.js';
import type { SixteenResult } from './problem.js';
import { dealAsTatham } from './tatham-deal.js';

interface ReadId {
  readonly options: SixteenOptions;
  /** The text after `#`, if the ID has one. */
  readonly seed?: string;
}

/** What is copied with an ID: its label, as we print it, or the `#` from the tail of a link. */
const LEAD = new RegExp(`^[${BLANKS}]*(?:id[:\\s]\\s*)?#?`, 'i');
const ENCLOSURES = ['""', "''", '``', '<>', '“”', '‘’'];

/** An address, with or without its scheme, then `#` and an ID. */
const LINK = /^((?:[a-z]+:\/\/|[a-z][\w.-]*\/)[^#\s]*)(?:#(.*))?$/is;

/**
 * Reads one of Simon Tatham's game IDs: a size alone (`5x4`, `5x5m6`), a size with tiles (`2x2:3,1,4,2`)
 * or with a seed (`4x4#text`), or a link to his web version. A seed is taken to the letter, spaces included.
 */
export function parseId(text: string): SixteenResult<SixteenOptions> {
  const id = readId(text);
  return id.ok ? ok(id.value.options) : id;
}

/** As `parseId`, with the ID's seed beside the options. */
export function readId(text: string): SixteenResult<ReadId> {
  const id = unwrapLink(withoutWrapping(text));
  if (!id.ok) return id;
  const [, params = '', mark, rest = ''] = /^([^:#]*)([:#])?(.*)$/s.exec(id.value) ?? [];
  const options = parseParams(params);
  if (!options.ok) return options.problem.code === 'notAnId' ? fail({ code: 'notAnId', text }) : options;
  if (mark === undefined) return ok({ options: options.value });
  if (mark === '#') {
    const seed = withoutLineEnds(rest);
    return ok({ options: dealAsTatham(options.value, seed), seed });
  }
  const tiles = parseTiles(options.value, rest);
  return tiles.ok ? ok({ options: { ...options.value, tiles: tiles.value } }) : tiles;
}

/** No ID starts with a label, a quote or a bracket, so dropping them changes no seed. */
function withoutWrapping(text: string): string {
  const id = text.replace(LEAD, '');
  const whole = id.trimEnd();
  const isEnclosed = ENCLOSURES.includes(`${whole[0]}${whole.at(-1)}`);
  return isEnclosed ? whole.slice(1, -1).replace(LEAD, '') : id;
}

/** The ID in a link, or in the percent-encoded part of one. Anything else comes back as it is. */
function unwrapLink(text: string): SixteenResult<string> {
  const [, address, fragment = ''] = LINK.exec(text.trim()) ?? [];
  if (address === undefined) return /^\w+%(?:23|3a)/i.test(text) ? percentDecode(text.trim()) : ok(text);
  const puzzle = /\/puzzles\/(?:js|java)\/(\w+)\.html/i.exec(address)?.[1];
  if (puzzle && puzzle.toLowerCase() !== 'sixteen')
    return fail({ code: 'otherPuzzle', source: 'link', name: puzzle });
  return percentDecode(fragment);
}

function percentDecode(text: string): SixteenResult<string> {
  try {
    return ok(decodeURIComponent(text));
  } catch {
    return fail({ code: 'notAnId', text });
  }
}

function withoutLineEnds(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\n' || text[end - 1] === '\r') end--;
  return text.slice(0, end);
}

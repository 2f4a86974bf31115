import { fail, ok, type Result } from '../result.js';
import { parseParams, parseTiles } from './description.js';
import type { SixteenOptions } from './options.js';
import { dealAsTatham } from './tatham-deal.js';

export { formatId } from './description.js';

/** An address, with or without its scheme, then `#` and an ID. */
const LINK = /^((?:[a-z]+:\/\/|[a-z][\w.-]*\/)[^#\s]*)(?:#(.*))?$/is;

/**
 * Reads one of Simon Tatham's game IDs: a size alone (`5x4`, `5x5m6`), a size with tiles (`2x2:3,1,4,2`)
 * or with a seed (`4x4#text`), or a link to his web version. A seed is taken to the letter, spaces included.
 */
export function parseId(text: string): Result<SixteenOptions> {
  const id = unwrapLink(text.replace(/^[\s\u200b]+/, ''));
  if (!id.ok) return id;
  const [, params = '', mark, rest = ''] = /^([^:#]*)([:#])?(.*)$/s.exec(id.value) ?? [];
  const options = parseParams(params);
  if (!options.ok) return options.problem.code === 'notAnId' ? fail({ code: 'notAnId', text }) : options;
  if (mark === undefined) return options;
  if (mark === '#') return ok(dealAsTatham(options.value, withoutLineEnds(rest)));
  const tiles = parseTiles(options.value, rest);
  return tiles.ok ? ok({ ...options.value, tiles: tiles.value }) : tiles;
}

/** The ID in a link, or in the percent-encoded part of one. Anything else comes back as it is. */
function unwrapLink(text: string): Result<string> {
  const [, address, fragment = ''] = LINK.exec(text.trim()) ?? [];
  if (address === undefined) return /^\w+%(?:23|3a)/i.test(text) ? percentDecode(text.trim()) : ok(text);
  const puzzle = /\/puzzles\/(?:js|java)\/(\w+)\.html/i.exec(address)?.[1];
  if (puzzle && puzzle.toLowerCase() !== 'sixteen')
    return fail({ code: 'otherPuzzle', source: 'link', name: puzzle });
  return percentDecode(fragment);
}

function percentDecode(text: string): Result<string> {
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

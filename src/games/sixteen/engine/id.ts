import { withoutInvisible } from '../../../engine/paste/escapes.js';
import { type Doubt, lift, refusalOf, tidy } from '../../../engine/paste/lift.js';
import { unwrapped } from '../../../engine/paste/place.js';
import { fail, ok } from '../../../engine/result.js';
import { parseParams, parseTiles } from './description.js';
import { ID_PATTERN } from './id-pattern.js';
import { type LiteralId, literalId } from './literal-id.js';
import type { SixteenOptions } from './options.js';
import type { SixteenResult } from './problem.js';
import { dealAsTatham } from './tatham-deal.js';

interface BareId {
  readonly options: SixteenOptions;
  /** The text after `#`, if the ID has one. */
  readonly seed?: string;
}

export interface ReadId extends BareId {
  /** The ID, without what stood round it. */
  readonly id: string;
  readonly doubt?: Doubt;
  /** Nothing in the text settles the doubt in this ID's favour. */
  readonly isGuess: boolean;
  /** The text holds another ID too. */
  readonly hasRival: boolean;
  /** What the text is when taken to the letter, if that has another seed. */
  readonly literal?: BareId & LiteralId;
}

/** The web version and the Android port both name the puzzle in their links. */
const PUZZLE = /\/puzzles\/(?:js|java)\/(\w+)\.html|sgtpuzzles:(\w+)/i;

/**
 * Reads one of Simon Tatham's game IDs: a size alone (`5x4`, `5x5m6`), a size with tiles (`2x2:3,1,4,2`)
 * or with a seed (`4x4#text`), or a link or other text that holds one.
 * The seed of an ID or a link that stands alone is taken to the letter, spaces included.
 */
export function parseId(text: string): SixteenResult<SixteenOptions> {
  const read = readId(text);
  if (!read.ok) {
    const literal = read.problem.code === 'otherPuzzle' ? undefined : readLiterally(text);
    return literal?.isAlone ? ok(literal.options) : read;
  }
  const { id, options, doubt, isGuess, hasRival, literal } = read.value;
  if (doubt && hasRival) return fail(refusalOf(doubt));
  if (!literal) return doubt && isGuess ? fail(refusalOf(doubt)) : ok(options);
  // An invisible mark at the end is as likely to have come with the copying as to be the seed's.
  const isPlain = literal.isAlone && withoutInvisible(literal.id.slice(-1)) !== '';
  return isPlain ? ok(literal.options) : fail({ code: 'ambiguousText', taken: id, other: literal.id });
}

/** As `parseId`, for a caller that can show a doubt. */
export function readId(text: string): SixteenResult<ReadId> {
  const lifted = lift(text, ID_PATTERN);
  const [, onWeb, puzzle = onWeb] = PUZZLE.exec(lifted ? (lifted.place.address ?? '') : text) ?? [];
  if (puzzle && puzzle.toLowerCase() !== 'sixteen')
    return fail({ code: 'otherPuzzle', source: 'link', name: puzzle });
  const id = lifted?.text ?? sizeAlone(text);
  const bare = parseBareId(id);
  if (!bare.ok) return bare.problem.code === 'notAnId' ? fail({ code: 'notAnId', text }) : bare;
  const { doubt, hasRival = false, place } = lifted ?? {};
  const isOpenEnded = place?.fence === 'none' || (place?.fence === 'link' && doubt?.other !== undefined);
  const literal = readLiterally(text, bare.value.seed);
  // A text that reads the same to the letter leaves nothing to guess.
  const isGuess = hasRival || (isOpenEnded && literalId(text)?.id !== id);
  return ok({ ...bare.value, id, doubt, isGuess, hasRival, literal });
}

/** Nothing if the text is no seeded ID to the letter, or if its seed is `known`. */
function readLiterally(text: string, known?: string): ReadId['literal'] {
  const literal = literalId(text);
  if (!literal || literal.id.slice(literal.id.indexOf('#') + 1) === known) return undefined;
  const bare = parseBareId(literal.id);
  return bare.ok ? { ...bare.value, ...literal } : undefined;
}

/** A size is an ID only where it has the text, or a row's first cell, to itself: a sentence may just mention one. */
function sizeAlone(text: string): string {
  const [cell = ''] = unwrapped(tidy(text, ID_PATTERN))
    .replace(/^id[:\s]\s*/i, '')
    .split('\t', 1);
  return unwrapped(unwrapped(cell).replace(/^#/, ''));
}

function parseBareId(id: string): SixteenResult<BareId> {
  const [, params = '', mark, rest = ''] = /^([^:#]*)([:#])?(.*)$/s.exec(id) ?? [];
  const options = parseParams(params);
  if (!options.ok) return options;
  if (mark === undefined) return ok({ options: options.value });
  if (mark === '#') return ok({ options: dealAsTatham(options.value, rest), seed: rest });
  const tiles = parseTiles(options.value, rest);
  return tiles.ok ? ok({ options: { ...options.value, tiles: tiles.value } }) : tiles;
}

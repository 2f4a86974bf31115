import { decoder, encoder, Field, type Page } from 'tetris-fumen';
import { BLANKS } from '../../../engine/notation.js';
import { checkOptions, wholeNumber } from '../../../engine/options.js';
import { type Doubt, lift, refusalOf } from '../../../engine/paste/lift.js';
import { fail, ok } from '../../../engine/result.js';
import type { ReadonlyBoard } from './board.js';
import { FUMEN_PATTERN, isWhole } from './fumen-pattern.js';
import { MAX_FIELD_ROWS, parseField } from './options.js';
import { SHAPES } from './piece.js';
import type { TetrisResult } from './problem.js';

/** A position to start from, as the `field` and `queue` options take it. */
export interface FumenPosition {
  readonly field: string[];
  readonly queue: string;
}

interface ReadFumen {
  readonly position: FumenPosition;
  readonly doubt?: Doubt;
  /** Nothing in the text marks this fumen off from what raised the doubt. */
  readonly isGuess: boolean;
}

/** Room for many thousands of pages. The decoder's time grows with the square of the length. */
const MAX_FUMEN_LENGTH = 200_000;

const PARTS = /^(\w+)@([^#]*)(?:#(\d*):?(\d*))?$/;
/** The text's end, a URL's next part, or a closing quote or bracket. */
const MARKED_END = /^\s*(?:$|[&#"'`>)\]])/;
const BLANK = new RegExp(`[${BLANKS}]+`, 'g');

/** A quiz's comment: `#Q=[O](T)IJL` has O in hold, T in play, and then I, J and L. */
const QUIZ = /^#Q=\[([IJLOSTZ]?)\]\(([IJLOSTZ]?)\)([IJLOSTZ]*)/i;

/**
 * Reads a fumen, or a link or other text that holds one: the field of `page`, and the pieces from that page on.
 * A range after the fumen, such as `#2:5`, gives the first and the last page.
 */
export function parseFumen(text: string, page?: number | string): TetrisResult<FumenPosition> {
  const read = readFumen(text, page);
  if (!read.ok) return read;
  const { position, doubt, isGuess } = read.value;
  return doubt && isGuess ? fail(refusalOf(doubt)) : ok(position);
}

/** As `parseFumen`, for a caller that can show a doubt. */
export function readFumen(text: string, page?: number | string): TetrisResult<ReadFumen> {
  const lifted = lift(text, FUMEN_PATTERN);
  if (!lifted) return fail({ code: 'notAFumen', text });
  const [, version = '', data = '', from, to] = PARTS.exec(lifted.text) ?? [];
  if (data.length > MAX_FUMEN_LENGTH)
    return fail({ code: 'fumenTooLong', length: data.length, max: MAX_FUMEN_LENGTH });
  // The decoder would take a run of pages that was cut short.
  const all = isWhole(version, data) ? tryDecode(`${version}@${data}`) : undefined;
  if (!all) return fail({ code: 'brokenFumen', text });
  const pages = choosePages(all, page, from, to);
  if (!pages.ok) return pages;
  const rows = fieldRows(pages.value[0] as Page);
  if (!rows) return fail({ code: 'brokenFumen', text });
  const field = parseField(rows, MAX_FIELD_ROWS);
  if (!field.ok) return field;
  const position = { field: field.value, queue: queueOf(pages.value) };
  return ok({ position, doubt: lifted.doubt, isGuess: !MARKED_END.test(lifted.after) });
}

/** A one-page fumen of the board's last 23 rows, which is all that a fumen holds. */
export function formatFumen(board: ReadonlyBoard): string {
  const cells = board.slice(-MAX_FIELD_ROWS).flat().join('');
  return encoder.encode([{ field: Field.create(cells.replaceAll('.', '_').replaceAll('G', 'X')) }]);
}

/** `from` and `to` are the two ends of a range, as written. Either may be empty. */
function choosePages(
  all: Page[],
  page: number | string | undefined,
  from = '',
  to = '',
): TetrisResult<Page[]> {
  const pages = all.length;
  const [first, last] = [Number(from || 1), Math.min(Number(to || pages), pages)];
  const range = `#${from}:${to}`;
  if (first < 1 || first > last) return fail({ code: 'badFumenRange', range, pages });
  const chosen = checkOptions({ page: wholeNumber(1, pages) }, { page: page ?? first });
  if (!chosen.ok) return fail({ code: 'noSuchFumenPage', option: 'page', value: String(page), pages });
  const start = chosen.value.page;
  return start < first || start > last
    ? fail({ code: 'pageOutsideRange', option: 'page', value: String(page), range })
    : ok(all.slice(start - 1, last));
}

function tryDecode(fumen: string): Page[] | undefined {
  try {
    return decoder.decode(fumen);
  } catch {
    return undefined;
  }
}

/** Nothing if damage has left a cell with no colour that fumen knows. */
function fieldRows(page: Page): string[] | undefined {
  try {
    return page.field.str({ reduced: false, garbage: false, separator: '\n' }).split('\n');
  } catch {
    return undefined;
  }
}

/**
 * The pieces that are locked, and then what is left of the quiz, or else the piece left in play.
 * Before the last lock, a piece that is not locked is only shown, often on its way down over several pages.
 */
function queueOf(pages: Page[]): string {
  const placed = pages.map((page) => (page.flags.lock ? shapeOn(page) : ''));
  const lastLock = placed.findLastIndex((shape) => shape !== '');
  const [locking, later] = [pages[lastLock], pages.slice(lastLock + 1)];
  const quiz = (later[0] && quizShapes(later[0])) || (locking && quizAfter(locking));
  return placed.join('') + (quiz || (later.map(shapeOn).find(Boolean) ?? ''));
}

function shapeOn({ operation }: Page): string {
  return SHAPES.find((shape) => shape === operation?.type) ?? '';
}

/** With or without a hold, the piece that a page places is one of its quiz's first two. */
function quizAfter(page: Page): string {
  const shapes = quizShapes(page);
  return shapes.slice(0, 2).replace(shapeOn(page), '') + shapes.slice(2);
}

/** The held piece comes first, so that one hold gives the quiz's own position. */
function quizShapes({ comment }: Page): string {
  const [, ...shapes] = QUIZ.exec(comment.replace(BLANK, '')) ?? [];
  return shapes.join('').toUpperCase();
}

import { decoder, encoder, Field, type Page } from 'tetris-fumen';
import { BLANKS } from '../../../engine/notation.js';
import { checkOptions, wholeNumber } from '../../../engine/options.js';
import { fail, ok } from '../../../engine/result.js';
import type { ReadonlyBoard } from './board.js';
import { MAX_FIELD_ROWS, parseField } from './options.js';
import { SHAPES } from './piece.js';
import type { TetrisResult } from './problem.js';

/** A position to start from, as the `field` and `queue` options take it. */
export interface FumenPosition {
  readonly field: string[];
  readonly queue: string;
}

/** Room for thousands of pages. The decoder's time grows with the square of the length. */
const MAX_FUMEN_LENGTH = 60_000;

const PREFIX = /[vmd](11[05])@/i;
const PAGE_IN_A_RUN = 'AAA';
const BLANK = new RegExp(`[${BLANKS}]+`, 'g');

/** A quiz's comment: `#Q=[O](T)IJL` has O in hold, T in play, and then I, J and L. */
const QUIZ = /^#Q=\[([IJLOSTZ]?)\]\(([IJLOSTZ]?)\)([IJLOSTZ]*)/i;

/**
 * Reads a fumen, or a URL that holds one: the field of `page`, and the pieces placed from that page on.
 * If none are placed, the pieces are those of the page's quiz.
 */
export function parseFumen(text: string, page: number | string = 1): TetrisResult<FumenPosition> {
  const pages = decodePages(text);
  if (!pages.ok) return pages;
  const chosen = checkOptions({ page: wholeNumber(1, pages.value.length) }, { page });
  if (!chosen.ok)
    return fail({ code: 'noSuchFumenPage', option: 'page', value: String(page), pages: pages.value.length });
  const rest = pages.value.slice(chosen.value.page - 1);
  const first = rest[0] as Page;
  const rows = fieldRows(first);
  if (!rows) return fail({ code: 'brokenFumen', text });
  const field = parseField(rows, MAX_FIELD_ROWS);
  const queue = rest.map(placedShape).join('') || quizShapes(first);
  return field.ok ? ok({ field: field.value, queue }) : field;
}

/** A one-page fumen of the board's last 23 rows, which is all that a fumen holds. */
export function formatFumen(board: ReadonlyBoard): string {
  const cells = board.slice(-MAX_FIELD_ROWS).flat().join('');
  return encoder.encode([{ field: Field.create(cells.replaceAll('.', '_').replaceAll('G', 'X')) }]);
}

function decodePages(text: string): TetrisResult<Page[]> {
  const plain = decodePercents(text).replace(BLANK, '');
  const prefix = PREFIX.exec(plain);
  if (!prefix) return fail({ code: 'notAFumen', text });
  // The data ends at a URL's next part, or at the quote or bracket that it was pasted in.
  const [tail = ''] = plain.slice(prefix.index + prefix[0].length).split(/[&#"'`>)\]]/, 1);
  const data = tail.replaceAll('?', '');
  if (data.length > MAX_FUMEN_LENGTH)
    return fail({ code: 'fumenTooLong', length: data.length, max: MAX_FUMEN_LENGTH });
  // The decoder would read a stray character as a number.
  const pages = /^[A-Za-z0-9+/]+$/.test(data) ? tryDecode(`v${prefix[1]}@${data}`) : undefined;
  // A run of pages on one field says how long it is. If one more such page fits, the run was cut short.
  if (!pages || tryDecode(`v${prefix[1]}@${data}${PAGE_IN_A_RUN}`))
    return fail({ code: 'brokenFumen', text });
  return ok(pages);
}

function tryDecode(fumen: string): Page[] | undefined {
  try {
    return decoder.decode(fumen);
  } catch {
    return undefined;
  }
}

/** A link that went through a redirect is encoded twice, so `%2540` is `@` too. */
function decodePercents(text: string): string {
  return text.replace(/%(?:25)?([0-9a-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}

/** Nothing if damage has left a cell with no colour that fumen knows. */
function fieldRows(page: Page): string[] | undefined {
  try {
    return page.field.str({ reduced: false, garbage: false, separator: '\n' }).split('\n');
  } catch {
    return undefined;
  }
}

/** A piece that is not locked is only shown, often on its way down over several pages. */
function placedShape({ operation, flags }: Page): string {
  return (flags.lock && SHAPES.find((shape) => shape === operation?.type)) || '';
}

/** The held piece comes first, so that one hold gives the quiz's own position. */
function quizShapes({ comment }: Page): string {
  const [, ...shapes] = QUIZ.exec(comment.replace(BLANK, '')) ?? [];
  return shapes.join('').toUpperCase();
}

import { decoder, encoder, Field, Mino, type Page } from 'tetris-fumen';
import { BLANKS } from '../../../engine/notation.js';
import { checkOptions, wholeNumber } from '../../../engine/options.js';
import { type Doubt, lift, refusalOf } from '../../../engine/paste/lift.js';
import { fail, ok, unwrap } from '../../../engine/result.js';
import type { ReadonlyBoard } from './board.js';
import { FUMEN_PATTERN, isWhole } from './fumen-pattern.js';
import { MAX_FIELD_ROWS, parseField } from './options.js';
import { type Point, SHAPES, type Shape } from './piece.js';
import type { Position } from './position.js';
import type { TetrisResult } from './problem.js';

/** A position to start from, as the `field` and `queue` options take it. */
export interface FumenPosition {
  readonly field: string[];
  readonly queue: string;
}

type Quiz = Omit<Position, 'field'>;

interface ReadFumen {
  readonly position: FumenPosition;
  /** That of the first page. */
  readonly quiz: Quiz | undefined;
  readonly pages: readonly Page[];
  readonly doubt?: Doubt;
  /** Nothing in the text marks this fumen off from what raised the doubt. */
  readonly isGuess: boolean;
}

/** A piece as it locked, and the board just before. */
export interface Placed {
  readonly board: ReadonlyBoard;
  readonly shape: Shape;
  readonly cells: readonly Point[];
}

/** A comment holds 4,095 characters, and a quiz's own marks take some. */
const MAX_QUIZ_PIECES = 4000;

const TURNS = ['spawn', 'right', 'reverse', 'left'] as const;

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
  const read = readSureFumen(text, page);
  return read.ok ? ok(read.value.position) : read;
}

/** As `readFumen`, but it refuses to guess where the fumen ends. */
export function readSureFumen(text: string, page?: number | string): TetrisResult<ReadFumen> {
  const read = readFumen(text, page);
  return read.ok && read.value.doubt && read.value.isGuess ? fail(refusalOf(read.value.doubt)) : read;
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
  const field = fieldRows(pages.value[0] as Page);
  if (!field) return fail({ code: 'brokenFumen', text });
  const position = { field, queue: queueOf(pages.value) };
  const quiz = quizOf(pages.value[0] as Page);
  const isGuess = !MARKED_END.test(lifted.after);
  return ok({ position, quiz, pages: pages.value, doubt: lifted.doubt, isGuess });
}

/** As `readFumen`, but a quiz gives its own hold and queue. */
export function readPosition(text: string): TetrisResult<{ position: Position; doubt?: Doubt }> {
  const read = readFumen(text);
  if (!read.ok) return read;
  const { position, quiz, doubt } = read.value;
  return ok({ position: { ...position, hold: undefined, ...quiz }, doubt });
}

/** A one-page fumen of the board's last 23 rows, which is all that a fumen holds. */
export function formatFumen(board: ReadonlyBoard): string {
  return encoder.encode([{ field: fieldOf(board) }]);
}

/** One page, with any queue and hold in a quiz's comment. */
export function formatPosition({ field, queue, hold }: Position): string {
  const quiz = `#Q=[${hold ?? ''}](${queue.charAt(0)})${queue.slice(1, MAX_QUIZ_PIECES)}`;
  return encoder.encode([{ field: fieldOf(field.map((row) => [...row])), comment: (hold || queue) && quiz }]);
}

/** A page a piece. Each has its own field, so that garbage is there when it came. */
export function formatPlacements(placements: readonly Placed[]): string {
  return encoder.encode(
    placements.map((placed) => ({ field: fieldOf(placed.board), operation: minoOf(placed) })),
  );
}

function fieldOf(rows: readonly (readonly string[])[]): Field {
  const cells = rows.slice(-MAX_FIELD_ROWS).flat().join('');
  return Field.create(cells.replaceAll('.', '_').replaceAll('G', 'X'));
}

/** Fumen places a piece by one of its cells, counted from the floor. None is placed above its field. */
function minoOf({ board, shape, cells }: Placed): Mino | undefined {
  const wanted = cells.map(([x, y]) => ({ x, y: board.length - 1 - y }));
  const isWanted = (cell: { x: number; y: number }): boolean =>
    cell.y < MAX_FIELD_ROWS && wanted.some(({ x, y }) => x === cell.x && y === cell.y);
  return TURNS.flatMap((turn) => wanted.map(({ x, y }) => new Mino(shape, turn, x, y))).find((mino) =>
    mino.positions().every(isWanted),
  );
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
export function fieldRows(page: Page): string[] | undefined {
  try {
    const rows = page.field.str({ reduced: false, garbage: false, separator: '\n' }).split('\n');
    return unwrap(parseField(rows, MAX_FIELD_ROWS));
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
function quizShapes(page: Page): string {
  const { hold = '', queue = '' } = quizOf(page) ?? {};
  return hold + queue;
}

function quizOf({ comment }: Page): Quiz | undefined {
  const [, hold = '', piece = '', next = ''] = QUIZ.exec(comment.replace(BLANK, '').toUpperCase()) ?? [];
  return hold || piece || next
    ? { hold: SHAPES.find((shape) => shape === hold), queue: piece + next }
    : undefined;
}

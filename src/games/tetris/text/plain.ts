import { listChoices, type Translated } from '../../../i18n/language.js';
import { countOf } from '../../../i18n/numbers.js';

/** The first and the last of some columns or rows. */
export type Span = readonly [first: number, last: number];

const spanOf = ([first, last]: Span, noun: string, to: string): string =>
  first === last ? `${noun} ${first}` : `${noun}s ${first} ${to} ${last}`;

const runOf = ([first, last]: Span, to: string): string =>
  first === last ? `${first}` : `${first}${last === first + 1 ? ',' : ` ${to}`} ${last}`;

const en = {
  needsTime: (mode: string, others: readonly string[]): string =>
    `--plain cannot play ${mode}, which needs time to pass: use --mode ${listChoices(others, 'en')}.`,
  columns: (span: Span): string => spanOf(span, 'column', 'to'),
  rows: (span: Span): string => spanOf(span, 'row', 'to'),
  run: (span: Span): string => runOf(span, 'to'),
  empty: 'The well is empty. It has 10 columns, and rows are counted from the bottom.',
  row: (row: number, gaps: string): string => `Row ${row}: ${gaps ? `open at ${gaps}` : 'full'}.`,
  heights: (heights: string): string => `Heights: ${heights}.`,
  figures: (score: number, lines: number, level: number): string =>
    `Score ${score}, lines ${lines}, level ${level}.`,
  toGo: (lines: number): string => `Lines to go: ${lines}.`,
  landed: (shape: string, place: string): string => `${shape} landed in ${place}.`,
  cleared: (lines: number): string => `${countOf(lines, 'line', 'lines')} cleared.`,
  held: (shape: string): string => `You put ${shape} in hold.`,
  turns: ['not turned', 'turned right', 'turned over', 'turned left'],
  piece: (shape: string, turn: string, place: string): string =>
    `Your piece: ${shape}, ${turn}. It would land in ${place}.`,
  next: (shapes: string): string => `Next: ${shapes}.`,
  hold: (shape: string): string => `Hold: ${shape}.`,
  hint: (moves: string, place: string): string => `Hint: ${moves}. That lands in ${place}.`,
  toClear: (pieces: number): string =>
    `It leads to a perfect clear in ${countOf(pieces, 'piece', 'pieces')}.`,
};

const es: typeof en = {
  needsTime: (mode, others) =>
    `--plain no puede jugar ${mode}, que necesita que pase el tiempo: usa --mode ${listChoices(others, 'es')}.`,
  columns: (span) => spanOf(span, 'columna', 'a'),
  rows: (span) => spanOf(span, 'fila', 'a'),
  run: (span) => runOf(span, 'a'),
  empty: 'El pozo está vacío. Tiene 10 columnas, y las filas se cuentan desde abajo.',
  row: (row, gaps) => `Fila ${row}: ${gaps ? `libre en ${gaps}` : 'llena'}.`,
  heights: (heights) => `Alturas: ${heights}.`,
  figures: (score, lines, level) => `Puntos ${score}, líneas ${lines}, nivel ${level}.`,
  toGo: (lines) => `Líneas que faltan: ${lines}.`,
  landed: (shape, place) => `La ${shape} cayó en ${place}.`,
  cleared: (lines) => `${countOf(lines, 'línea completada', 'líneas completadas')}.`,
  held: (shape) => `Reservaste la ${shape}.`,
  turns: ['sin girar', 'girada a la derecha', 'invertida', 'girada a la izquierda'],
  piece: (shape, turn, place) => `Tu pieza: ${shape}, ${turn}. Caería en ${place}.`,
  next: (shapes) => `Siguientes: ${shapes}.`,
  hold: (shape) => `Reserva: ${shape}.`,
  hint: (moves, place) => `Pista: ${moves}. Así cae en ${place}.`,
  toClear: (pieces) => `Lleva a vaciar el pozo en ${countOf(pieces, 'pieza', 'piezas')}.`,
};

export const PLAIN_TEXT: Translated<typeof en> = { en, es };

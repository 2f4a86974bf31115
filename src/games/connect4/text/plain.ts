import type { Translated } from '../../../i18n/language.js';

/** A player's number stands for either of two people. */
export type Who = 'you' | 'computer' | 'friend' | 1 | 2;

const en = {
  name: (who: Who): string => (typeof who === 'number' ? `player ${who}` : who),
  cell: (column: number, row: number): string => `column ${column} row ${row}`,
  size: (cols: number, rows: number): string => `${cols} columns and ${rows} rows, counted from the bottom.`,
  empty: 'The board is empty.',
  column: (column: number, discs: readonly string[], isFull: boolean): string =>
    `Column ${column}: ${discs.join(', ') || 'empty'}.${isFull ? ' Full.' : ''}`,
  played: (who: Who, column: number, row: number): string =>
    `${enSubject(who)} played column ${column}, row ${row}.`,
  turn: (who: Who): string => (who === 'you' ? 'Your turn.' : `${enSubject(who)} to move.`),
  won: (who: Who, cells: readonly string[]): string => `${enSubject(who)} won with ${cells.join(', ')}.`,
  discsLeft: (discs: number): string => `Discs left to win with: ${discs}.`,
  hint: (reason: string): string => `Hint: ${reason}`,
};

function enSubject(who: Who): string {
  if (typeof who === 'number') return `Player ${who}`;
  return { you: 'You', computer: 'The computer', friend: 'Your friend' }[who];
}

const es: typeof en = {
  name: (who) =>
    typeof who === 'number' ? `jugador ${who}` : { you: 'tú', computer: 'máquina', friend: 'amigo' }[who],
  cell: (column, row) => `columna ${column} fila ${row}`,
  size: (cols, rows) => `${cols} columnas y ${rows} filas, contadas desde abajo.`,
  empty: 'El tablero está vacío.',
  column: (column, discs, isFull) =>
    `Columna ${column}: ${discs.join(', ') || 'vacía'}.${isFull ? ' Llena.' : ''}`,
  played: (who, column, row) =>
    `${who === 'you' ? 'Jugaste' : `${esSubject(who)} jugó`} en la columna ${column}, fila ${row}.`,
  turn: (who) => (who === 'you' ? 'Te toca.' : `${esSubject(who)} juega ahora.`),
  won: (who, cells) => `${who === 'you' ? 'Ganaste' : `${esSubject(who)} ganó`} con ${cells.join(', ')}.`,
  discsLeft: (discs) => `Fichas que te quedan para ganar: ${discs}.`,
  hint: (reason) => `Pista: ${reason}`,
};

function esSubject(who: Exclude<Who, 'you'>): string {
  if (typeof who === 'number') return `El jugador ${who}`;
  return who === 'computer' ? 'La máquina' : 'Tu amigo';
}

export const PLAIN_TEXT: Translated<typeof en> = { en, es };

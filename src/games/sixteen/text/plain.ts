import type { Translated } from '../../../i18n/language.js';
import { countOf } from '../../../i18n/numbers.js';

const en = {
  lines: { row: 'Row', column: 'Column' },
  directions: { left: 'left', right: 'right', up: 'up', down: 'down' },
  goal: (tiles: number): string => `Put the tiles in order from 1 to ${tiles}, row by row.`,
  blind: 'Blind solve: the tiles are hidden from your first move. Type done when they are in order.',
  hidden: 'The tiles are hidden. Type done when they are in order.',
  now: (tiles: string): string => `It now reads ${tiles}.`,
  progress: (moves: number, inPlace: number, tiles: number): string =>
    `${countOf(moves, 'move', 'moves')}, ${inPlace} of ${tiles} tiles in place.`,
  yourTurn: 'Your turn.',
  race: {
    friend: (progress: string): string => `Your friend: ${progress}`,
    won: (moves: number): string => `You won the race, in ${countOf(moves, 'move', 'moves')}.`,
    lost: (moves: number): string => `Your friend won the race, in ${countOf(moves, 'move', 'moves')}.`,
    draw: 'You both finished at the same moment, so it is a draw.',
  },
  solved: (moves: number): string => `Solved in ${countOf(moves, 'move', 'moves')}.`,
  unsolved: (inPlace: number, tiles: number): string =>
    `Not solved: ${inPlace} of ${tiles} tiles are in place.`,
  place: (row: number, column: number): string => `(row ${row}, column ${column})`,
  hint: (move: string, meaning: string, why: string): string => `Hint: ${move}. ${meaning} ${why}`,
};

const es: typeof en = {
  lines: { row: 'Fila', column: 'Columna' },
  directions: { left: 'a la izquierda', right: 'a la derecha', up: 'hacia arriba', down: 'hacia abajo' },
  goal: (tiles) => `Ordena las fichas del 1 al ${tiles}, fila a fila.`,
  blind: 'A ciegas: las fichas se ocultan con tu primera jugada. Escribe done cuando estén en orden.',
  hidden: 'Las fichas están ocultas. Escribe done cuando estén en orden.',
  now: (tiles) => `Ahora tiene ${tiles}.`,
  progress: (moves, inPlace, tiles) =>
    `${countOf(moves, 'jugada', 'jugadas')}, ${inPlace} de ${tiles} fichas en su sitio.`,
  yourTurn: 'Te toca.',
  race: {
    friend: (progress) => `Tu amigo: ${progress}`,
    won: (moves) => `Ganaste la carrera, en ${countOf(moves, 'jugada', 'jugadas')}.`,
    lost: (moves) => `Tu amigo ganó la carrera, en ${countOf(moves, 'jugada', 'jugadas')}.`,
    draw: 'Los dos terminaron a la vez, así que es empate.',
  },
  solved: (moves) => `Resuelto en ${countOf(moves, 'jugada', 'jugadas')}.`,
  unsolved: (inPlace, tiles) => `Sin resolver: hay ${inPlace} de ${tiles} fichas en su sitio.`,
  place: (row, column) => `(fila ${row}, columna ${column})`,
  hint: (move, meaning, why) => `Pista: ${move}. ${meaning} ${why}`,
};

export const PLAIN_TEXT: Translated<typeof en> = { en, es };

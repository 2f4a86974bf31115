import type { ProblemTable } from '../../../i18n/problem-table.js';
import { quote } from '../../../i18n/quote.js';
import type { Connect4Problem } from '../engine/problem.js';

const OPENING_FAULTS = {
  missing: 'va a una columna que el tablero no tiene',
  full: 'va a una columna llena',
  finishes: 'termina la partida',
};

export const connect4Problems: ProblemTable<Connect4Problem> = {
  notAColumn: ({ text }) => `${quote(text)} no es una columna: usa números de columna desde 1, como en 4453.`,
  missingColumn: ({ column, cols }) => `No hay columna ${column}: usa de la 1 a la ${cols}.`,
  fullColumn: ({ column }) => `La columna ${column} está llena: elige otra.`,
  badOpening: ({ opening, number, cause }) =>
    `opening no puede ser ${quote(opening)}: la jugada ${number} ${OPENING_FAULTS[cause]}.`,
  nothingToSolve: ({ number, winner }) =>
    `La partida ya terminó: la jugada ${number} ${winner ? `dio la victoria al jugador ${winner}` : 'llenó el tablero y hubo empate'}, así que indica una posición anterior.`,
};

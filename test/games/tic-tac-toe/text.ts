import type { ProblemTable } from '../../../src/i18n/game-text.js';
import { quote } from '../../../src/i18n/printable.js';

export type TicTacToeProblem = { code: 'notASquare'; text: string } | { code: 'squareTaken'; square: number };

const en = {
  title: 'Tic-tac-toe',
  category: () => '3×3',
  figures: { marks: 'Marks' },
  actions: { previous: 'Previous square', next: 'Next square', mark: 'Mark the square' },
  problems: {
    notASquare: ({ text }) => `${quote(text)} is not a square: use 1 to 9.`,
    squareTaken: ({ square }) => `Square ${square} is taken.`,
  } satisfies ProblemTable<TicTacToeProblem>,
  headlines: { won: 'X wins!', lost: 'O wins!', draw: 'Draw' },
  hints: { aim: 'aim', mark: 'mark' },
  help: [{ title: 'Goal', body: 'Take turns to mark a square, and line up three.' }],
  cli: {
    about: 'three in a line, for two people',
    notation: 'Tic-tac-toe moves: squares from 1 to 9, row by row.',
    playExample: 'play a friend',
    showExample: 'the grid after two marks',
  },
};

const es: typeof en = {
  title: 'Tres en raya',
  category: () => '3×3',
  figures: { marks: 'Marcas' },
  actions: { previous: 'Casilla anterior', next: 'Casilla siguiente', mark: 'Marcar la casilla' },
  problems: {
    notASquare: ({ text }) => `${quote(text)} no es una casilla: usa de 1 a 9.`,
    squareTaken: ({ square }) => `La casilla ${square} está ocupada.`,
  },
  headlines: { won: '¡Gana X!', lost: '¡Gana O!', draw: 'Empate' },
  hints: { aim: 'apuntar', mark: 'marcar' },
  help: [{ title: 'Objetivo', body: 'Marca una casilla por turno y alinea tres.' }],
  cli: {
    about: 'tres en línea, entre dos personas',
    notation: 'Jugadas de Tres en raya: casillas de 1 a 9, fila por fila.',
    playExample: 'juega con alguien',
    showExample: 'el tablero tras dos marcas',
  },
};

export const TEXT = { en, es };

import { listChoices } from '../../../i18n/choices.js';
import type { ProblemTable } from '../../../i18n/problem-table.js';
import { quote } from '../../../i18n/quote.js';
import type { TetrisProblem } from '../engine/problem.js';

export const tetrisProblems: ProblemTable<TetrisProblem> = {
  unknownTetrisMove: ({ text, choices }) =>
    `${quote(text)} no es una jugada de Tetris: usa ${listChoices(choices, 'es')}.`,
  noBotWell: ({ mode }) => `En ${mode} no juega el bot: las jugadas que empiezan por "bot:" son para versus.`,
  opponentNeedsVersus: ({ option, opponent, mode }) =>
    `${option} no puede ser ${quote(opponent)} en ${mode}: solo hay rival en versus.`,
  badQueue: ({ option, text, letter, choices }) =>
    `${option} no puede ser ${quote(text)}: ${quote(letter)} no es una pieza; usa ${listChoices(choices, 'es')}.`,
  badFieldRow: ({ row, text }) =>
    `La fila ${row} del tablero no puede ser ${quote(text)}: usa 10 celdas, cada una un punto, la letra de una pieza o G.`,
  fieldTooTall: ({ rows, max }) =>
    `El tablero tiene ${rows} filas de alto y este modo admite ${max} como máximo.`,
  notAFumen: ({ text }) =>
    `${quote(text)} no es un fumen: usa un texto que empiece por v115@ o v110@, o un enlace completo que lo contenga.`,
  brokenFumen: ({ text }) => `El fumen ${quote(text)} está dañado o incompleto: vuelve a copiarlo entero.`,
  fumenTooLong: ({ length, max }) => `El fumen tiene ${length} caracteres y supera el límite de ${max}.`,
  noSuchFumenPage: ({ option, value, pages }) =>
    `${option} no puede ser ${quote(value)}: este fumen ${pages === 1 ? 'solo tiene la página 1' : `tiene las páginas 1 a ${pages}`}.`,
};

import { listChoices } from '../../../i18n/choices.js';
import type { ProblemTable } from '../../../i18n/problem-table.js';
import { quote } from '../../../i18n/quote.js';
import type { TetrisProblem } from '../engine/problem.js';

export const tetrisProblems: ProblemTable<TetrisProblem> = {
  unknownTetrisMove: ({ text, choices }) =>
    `${quote(text)} is not a Tetris move: use ${listChoices(choices, 'en')}.`,
  noBotWell: ({ mode }) => `There is no bot's well in ${mode}: moves that start with "bot:" are for versus.`,
  opponentNeedsVersus: ({ option, opponent, mode }) =>
    `${option} cannot be ${quote(opponent)} in ${mode}: only versus has an opponent.`,
  badQueue: ({ option, text, letter, choices }) =>
    `${option} cannot be ${quote(text)}: ${quote(letter)} is not a piece; use ${listChoices(choices, 'en')}.`,
  badFieldRow: ({ row, text }) =>
    `Row ${row} of the field cannot be ${quote(text)}: use 10 cells, each a dot, a piece's letter or G.`,
  fieldTooTall: ({ rows, max }) => `The field is ${rows} rows high, and this mode takes at most ${max}.`,
  notAFumen: ({ text }) =>
    `${quote(text)} is not a fumen: use a string that starts with v115@ or v110@, or a full link that holds one.`,
  brokenFumen: ({ text }) => `The fumen ${quote(text)} is damaged or cut short: copy all of it again.`,
  fumenTooLong: ({ length, max }) => `The fumen has ${length} characters, over the limit of ${max}.`,
  noSuchFumenPage: ({ option, value, pages }) =>
    `${option} cannot be ${quote(value)}: this fumen has ${pages === 1 ? 'only page 1' : `pages 1 to ${pages}`}.`,
};

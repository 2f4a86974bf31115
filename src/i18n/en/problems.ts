import type { Problem } from '../../engine/problem.js';
import { connect4Problems } from '../../games/connect4/text/en-problems.js';
import { sixteenProblems } from '../../games/sixteen/text/en-problems.js';
import { tetrisProblems } from '../../games/tetris/text/en-problems.js';
import { listChoices } from '../choices.js';
import { formatNumber } from '../numbers.js';
import type { ProblemTable } from '../problem-table.js';
import { quote } from '../quote.js';

export const problems: ProblemTable<Problem, [explain: (cause: Problem) => string]> = {
  notInRange: ({ option, value, min, max }) =>
    `${option} cannot be ${quote(value)}: use a whole number from ${min} to ${max}.`,
  notAChoice: ({ option, value, choices }) =>
    `${option} cannot be ${quote(value)}: use ${listChoices(choices, 'en')}.`,
  badOption: ({ option, value }) => `${option} cannot be ${quote(value)}.`,
  unknownOption: ({ option }) => `This game has no option ${quote(option)}.`,
  gameOver: () => 'The game is already over.',
  tooManyMoves: ({ max }) => `The game is at the limit of ${formatNumber(max, 'en')} moves.`,
  refusedMove: ({ number, text, cause }, explain) => `Move ${number} (${quote(text)}): ${explain(cause)}`,
  notARecording: () => 'This is not a pygames-tui recording, or it was cut short.',
  damagedRecording: ({ field }) => `The recording is damaged: ${quote(field)} is missing or not valid.`,
  newerRecording: ({ part, found, known }) =>
    `The recording needs a newer pygames-tui: it uses ${part} version ${found}, and this one reads up to ${known}.`,
  unknownGame: ({ value }) => `This version has no game called ${quote(value)}.`,
  recordingTooLong: ({ hours }) => `The recording is over the limit of ${hours} hours of play.`,
  wrongResult: ({ field, claimed, actual }) =>
    `The recording claims that ${quote(field)} is ${quote(claimed)}, but its moves give ${quote(actual)}.`,
  ...tetrisProblems,
  ...connect4Problems,
  ...sixteenProblems,
};

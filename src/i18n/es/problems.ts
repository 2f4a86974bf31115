import { connect4Problems } from '../../games/connect4/text/es-problems.js';
import { sixteenProblems } from '../../games/sixteen/text/es-problems.js';
import { tetrisProblems } from '../../games/tetris/text/es-problems.js';
import { listChoices } from '../choices.js';
import type { problems as english } from '../en/problems.js';
import { formatNumber } from '../numbers.js';
import { quote } from '../quote.js';

export const problems: typeof english = {
  notInRange: ({ option, value, min, max }) =>
    `${option} no puede ser ${quote(value)}: usa un número entero de ${min} a ${max}.`,
  notAChoice: ({ option, value, choices }) =>
    `${option} no puede ser ${quote(value)}: usa ${listChoices(choices, 'es')}.`,
  badOption: ({ option, value }) => `${option} no puede ser ${quote(value)}.`,
  unknownOption: ({ option }) => `Este juego no tiene la opción ${quote(option)}.`,
  gameOver: () => 'La partida ya terminó.',
  tooManyMoves: ({ max }) => `La partida llegó al límite de ${formatNumber(max, 'es')} jugadas.`,
  refusedMove: ({ number, text, cause }, explain) => `Jugada ${number} (${quote(text)}): ${explain(cause)}`,
  notARecording: () => 'El archivo no es una grabación de pygames-tui, o está incompleto.',
  damagedRecording: ({ field }) => `La grabación está dañada: ${quote(field)} falta o no es válido.`,
  newerRecording: ({ part, found, known }) =>
    `La grabación necesita un pygames-tui más reciente: usa la versión ${found} ${part === 'format' ? 'del formato' : 'de las reglas'} y este lee hasta la ${known}.`,
  unknownGame: ({ value }) => `Esta versión no tiene ningún juego llamado ${quote(value)}.`,
  recordingTooLong: ({ hours }) => `La grabación supera el límite de ${hours} horas de juego.`,
  wrongResult: ({ field, claimed, actual }) =>
    `La grabación afirma que ${quote(field)} es ${quote(claimed)}, pero sus jugadas dan ${quote(actual)}.`,
  ...tetrisProblems,
  ...connect4Problems,
  ...sixteenProblems,
};

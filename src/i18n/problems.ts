import type { DateProblem, Problem, RefusedMove, SeatProblem, SharedProblem } from '../engine/result.js';
import type { ProblemTable, Sentences, Wording } from './game-text.js';
import type { Translated } from './language.js';
import { listChoices } from './language.js';
import { formatNumber } from './numbers.js';
import { quote, quoteApart } from './printable.js';

type SharedTable = ProblemTable<
  SharedProblem | DateProblem | SeatProblem | RefusedMove,
  [explain: (cause: Problem) => string]
>;

const en: SharedTable = {
  notInRange: ({ option, value, min, max }) =>
    `${option} cannot be ${quote(value)}: use a whole number from ${min} to ${max}.`,
  notAChoice: ({ option, value, choices }) =>
    `${option} cannot be ${quote(value)}: use ${listChoices(choices, 'en')}.`,
  badOption: ({ option, value }) => `${option} cannot be ${quote(value)}.`,
  unknownOption: ({ option }) => `This game has no option ${quote(option)}.`,
  doubtfulText: ({ taken, other }) =>
    other === undefined
      ? `Took ${quote(taken)}, which copying may have cut or changed.`
      : `Took ${quoteApart(taken, other)}, though the text could mean ${quoteApart(other, taken)}.`,
  ambiguousText: ({ taken, other }) =>
    other === undefined
      ? `Copying may have cut or changed ${quote(taken)}: give it with nothing round it.`
      : `The text could mean ${quoteApart(taken, other)} or ${quoteApart(other, taken)}: give only the one that you want.`,
  pasteTooLong: ({ kilobytes }) => `The paste is over the limit of ${kilobytes} KB.`,
  notADate: ({ value, today }) => `${quote(value)} is not a date: use year, month and day, as in ${today}.`,
  futureDate: ({ value, today }) => `There is no daily game for ${value} yet: today is ${today} (UTC).`,
  gameOver: () => 'The game is already over.',
  notYourTurn: () => 'It is not your turn.',
  notInPlay: () => 'The game takes no moves just now.',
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
};

const es: SharedTable = {
  notInRange: ({ option, value, min, max }) =>
    `${option} no puede ser ${quote(value)}: usa un número entero de ${min} a ${max}.`,
  notAChoice: ({ option, value, choices }) =>
    `${option} no puede ser ${quote(value)}: usa ${listChoices(choices, 'es')}.`,
  badOption: ({ option, value }) => `${option} no puede ser ${quote(value)}.`,
  unknownOption: ({ option }) => `Este juego no tiene la opción ${quote(option)}.`,
  doubtfulText: ({ taken, other }) =>
    other === undefined
      ? `Se tomó ${quote(taken)}, que pudo cortarse o cambiar al copiarlo.`
      : `Se tomó ${quoteApart(taken, other)}, aunque el texto podría indicar ${quoteApart(other, taken)}.`,
  ambiguousText: ({ taken, other }) =>
    other === undefined
      ? `${quote(taken)} pudo cortarse o cambiar al copiarlo: escríbelo sin nada alrededor.`
      : `El texto podría indicar ${quoteApart(taken, other)} o ${quoteApart(other, taken)}: deja solo lo que quieras usar.`,
  pasteTooLong: ({ kilobytes }) => `El texto pegado supera el límite de ${kilobytes} KB.`,
  notADate: ({ value, today }) => `${quote(value)} no es una fecha: usa año, mes y día, como en ${today}.`,
  futureDate: ({ value, today }) => `Aún no hay reto del ${value}: hoy es ${today} (UTC).`,
  gameOver: () => 'La partida ya terminó.',
  notYourTurn: () => 'No es tu turno.',
  notInPlay: () => 'La partida no admite jugadas ahora.',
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
};

const TABLES: Translated<Sentences> = { en, es };

/** Puts a problem into one sentence that is safe to print. */
export function explain(problem: Problem, wording: Wording): string {
  const { language, games } = wording;
  const tables = [TABLES[language], ...games.map(({ text }) => text[language].problems)];
  const table = tables.find((candidate) => Object.hasOwn(candidate, problem.code));
  // The compiler cannot tie a code to its own entry of the table.
  const sentence = table?.[problem.code] as SharedTable['refusedMove'];
  return sentence(problem as RefusedMove, (cause) => explain(cause, wording));
}

import { MAX_LINE_BYTES } from '../../engine/limits.js';
import { listChoices } from '../choices.js';
import type { CliMessages } from '../en/cli.js';
import { printable, quote } from '../quote.js';

const LINE_MEGABYTES = MAX_LINE_BYTES / 2 ** 20;

const meant = (guess: string | undefined): string => (guess ? ` (¿quisiste decir ${guess}?)` : '');

export const cli: CliMessages = {
  unknownCommand: (typed, guess, choices) =>
    `${quote(typed)} no es un comando ni un juego${meant(guess)}: usa ${listChoices(choices, 'es')}.`,
  unknownGame: (typed, guess, choices) =>
    `${quote(typed)} no es un juego${meant(guess)}: usa ${listChoices(choices, 'es')}.`,
  missingGame: (command, choices) => `${command} necesita un juego: usa ${listChoices(choices, 'es')}.`,
  missingFile: 'replay necesita el archivo de una grabación, como en "pygames-tui replay partida.json".',
  extraWord: (typed, guess, command) =>
    `${quote(typed)} sobra después de "${command}"${meant(guess)}: pon cada valor tras su opción, entre comillas si tiene espacios.`,
  unknownFlag: (typed, guess, choices) =>
    `${quote(typed)} no es una opción${meant(guess)}: usa ${listChoices(choices, 'es')}.`,
  misplacedFlag: (flag, command, choices) =>
    `--${flag} no es una opción de "${command}": usa ${listChoices(choices, 'es')}.`,
  flagNeedsGame: (flag, game) => `--${flag} necesita un juego, como en "pygames-tui ${game} --${flag}".`,
  missingValue: (flag) => `--${flag} necesita un valor a continuación: --help dice cuál.`,
  unwantedValue: (flag, value) =>
    `--${flag} no lleva valor y recibió ${quote(value)}: usa solamente --${flag}.`,
  repeatedFlag: (flag, first, second) =>
    `--${flag} aparece dos veces, con ${quote(first)} y con ${quote(second)}: indícalo una sola vez.`,
  notAChoice: (option, value, guess, choices) =>
    `${option} no puede ser ${quote(value)}${meant(guess)}: usa ${listChoices(choices, 'es')}.`,
  notSeconds: (value) => `--seconds no puede ser ${quote(value)}: usa un número mayor que 0, como 10 o 0.5.`,
  settledBy: (flag, value, other) =>
    `--${flag} no puede ser ${quote(value)} junto con --${other}, que ya lo decide: quita uno de los dos.`,
  settledByLines: (flag) =>
    `--${flag} no puede ir con "-", que lee una posición de cada línea: quita uno de los dos.`,
  pageNeedsFumen: (value) => `--page no puede ser ${quote(value)} sin --fumen: indica también el fumen.`,
  firstNeedsOpponent: (choices) =>
    `--first no puede ser "computer" en una partida entre dos personas: añade --opponent ${listChoices(choices, 'es')}.`,
  needsFileName: (flag, value) => `--${flag} no puede ser ${quote(value)}: usa el nombre de un archivo.`,

  inputUsedTwice: 'La entrada estándar solo se puede leer una vez: da "-" a una sola opción.',
  optionTooLong: (flag) => `--${flag} supera el límite de ${LINE_MEGABYTES} MB por opción.`,
  lineTooLong: `Supera el límite de ${LINE_MEGABYTES} MB por línea.`,
  line: (number) => `Línea ${number}`,
  tooManyFields: (line, count) =>
    `${quote(line)} tiene ${count} campos: escribe las jugadas sin espacios y, como mucho, una puntuación, como en "4453 -2".`,
  notAScore: (field) =>
    `${quote(field)} no es una puntuación: escribe las jugadas sin espacios y, como mucho, una puntuación, como en "4453 -2".`,
  scoreOrMoves: (line) =>
    `${quote(line)} puede acabar en una jugada o en una puntuación: quita la coma, como en "4453" o "4453 2".`,
  seedEndsInSpace: (id) =>
    `El ID ${quote(id)} termina en un espacio, que cuenta como parte de su semilla: quítalo si sobra.`,
  lateMoves: (number) => `La partida terminó antes de la jugada ${number}, así que las demás no se jugaron.`,
  nothingToPlace: 'La partida ya terminó y no queda ninguna pieza por colocar: indica una posición anterior.',

  noTerminal: (game) =>
    `La sala de juegos necesita una terminal como entrada y salida: sin ella, usa "pygames-tui show ${game}".`,
  dumbTerminal: (game) =>
    `La sala de juegos necesita una terminal que pueda mover el cursor, y TERM es "dumb": usa "pygames-tui show ${game}".`,
  noTerminalToWatch:
    'Ver una grabación requiere una terminal que pueda mover el cursor: añade --json para comprobarla y mostrar su resultado.',
  noKeyboard:
    'La entrada estándar se leyó como datos y no se puede reabrir la terminal para las teclas: pasa los datos en una opción o en un archivo.',
  noJsonInArcade: (game) =>
    `--json no puede ir con la sala de juegos, que no imprime resultados: usa "pygames-tui show ${game} --json".`,
  cannotWrite: (code) => `No se puede escribir en la salida estándar (${printable(code)}).`,

  working: (seconds) => `Calculando... ${seconds} s`,
  howToStop: 'Ctrl+C lo detiene',
  nodesSearched: (nodes) => `${nodes} nodos`,
  piecesPlaced: (placed, wanted) => `${placed} de ${wanted} piezas`,
  awaitingInput: 'Leyendo del teclado: Ctrl+D termina la entrada.',
};

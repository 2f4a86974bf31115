import { MAX_LINE_BYTES } from '../../engine/limits.js';
import type { CliHelp, CliMessages, CliReports } from '../en/cli.js';
import { listChoices } from '../language.js';
import { countOf } from '../numbers.js';
import { printable, quote } from '../printable.js';

const LINE_MEGABYTES = MAX_LINE_BYTES / 2 ** 20;

const meant = (guess: string | undefined): string => (guess ? ` (¿quisiste decir ${guess}?)` : '');

export const cli: CliMessages = {
  unknownCommand: (typed, guess, choices) =>
    `${quote(typed)} no es un comando ni un juego${meant(guess)}: usa ${listChoices(choices, 'es')}.`,
  unknownGame: (typed, guess, choices) =>
    `${quote(typed)} no es un juego${meant(guess)}: usa ${listChoices(choices, 'es')}.`,
  missingGame: (command, choices) => `${command} necesita un juego: usa ${listChoices(choices, 'es')}.`,
  noSolver: (game) => `${game} no tiene solucionador: usa "pygames-tui show ${game}".`,
  outOfMemory: 'No hay memoria suficiente para terminar: cierra otros programas o sube el límite de este.',
  missingFile: (command) =>
    `${command} necesita el archivo de una grabación, como en "pygames-tui ${command} partida.json".`,
  noLessons: (game) => `${game} no tiene lecciones: usa "pygames-tui ${game}" para jugar.`,
  unknownLesson: (typed, guess, choices) =>
    `${quote(typed)} no es una lección${meant(guess)}: usa un número de 1 a ${choices.length}, o ${listChoices(choices, 'es')}.`,
  lessonOfOtherGame: (typed, game) =>
    `${quote(typed)} es una lección de otro juego: búscala con "pygames-tui learn ${game}".`,
  unknownSubject: (typed, guess, choices) =>
    `${quote(typed)} no es un juego ni una lección${meant(guess)}: usa ${listChoices(choices, 'es')}, y después una lección.`,
  needsHost: (game) =>
    `--opponent friend necesita una conexión con tu amigo: usa "pygames-tui host ${game}".`,
  noReview: (game) => `${game} no tiene repaso: usa "pygames-tui replay".`,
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
  settledBy: (flag, value, other) =>
    `--${flag} no puede ser ${quote(value)} junto con --${other}, que ya lo decide: quita uno de los dos.`,
  csvOrJson: '--csv no puede ir con --json: usa solo uno de los dos.',
  settledByLines: (flag) =>
    `--${flag} no puede ir con "-", que lee una posición de cada línea: quita uno de los dos.`,
  needsFileName: (flag, value) => `--${flag} no puede ser ${quote(value)}: usa el nombre de un archivo.`,

  inputUsedTwice: 'La entrada estándar solo se puede leer una vez: da "-" a una sola opción.',
  optionTooLong: (flag) => `--${flag} supera el límite de ${LINE_MEGABYTES} MB por opción.`,
  lineTooLong: `Supera el límite de ${LINE_MEGABYTES} MB por línea.`,
  line: (number) => `Línea ${number}`,
  lateMoves: (number) => `La partida terminó antes de la jugada ${number}, así que las demás no se jugaron.`,

  noTerminal: (game) =>
    `La sala de juegos necesita una terminal como entrada y salida: sin ella, usa "pygames-tui show ${game}", o juega en líneas de texto con "pygames-tui ${game} --plain".`,
  dumbTerminal: (game) =>
    `La sala de juegos necesita una terminal que pueda mover el cursor, y TERM es "dumb": usa "pygames-tui show ${game}", o juega en líneas de texto con "pygames-tui ${game} --plain".`,
  noTerminalFor: {
    watch:
      'Ver una grabación requiere una terminal que pueda mover el cursor: añade --json para comprobarla y mostrar su resultado.',
    learn: 'Las lecciones requieren una terminal que pueda mover el cursor: añade --json para listarlas.',
    review:
      'Un repaso requiere una terminal que pueda mover el cursor: añade --json para listar sus errores.',
  },
  noKeyboard:
    'La entrada estándar se leyó como datos y no se puede reabrir la terminal para las teclas: pasa los datos en una opción o en un archivo.',
  noJsonInArcade: (game) =>
    `--json no puede ir con la sala de juegos, que no imprime resultados: usa "pygames-tui show ${game} --json".`,
  cannotWrite: (code) => `No se puede escribir en la salida estándar (${printable(code)}).`,

  working: (seconds) => `Calculando... ${seconds} s`,
  howToStop: 'Ctrl+C lo detiene',
  awaitingInput: 'Leyendo del teclado: Ctrl+D termina la entrada.',
};

export const cliHelp: CliHelp = {
  headings: {
    examples: 'Ejemplos',
    usage: 'Uso',
    games: 'Juegos',
    options: 'Opciones',
    optionsOf: (game) => `Opciones de ${game}`,
    everyGame: 'Opciones de todos los juegos',
    global: 'Opciones generales',
  },
  values: {
    text: 'TEXTO',
    number: 'N',
    name: 'NOMBRE',
    language: 'en|es',
    file: 'ARCHIVO',
    level: 'NIVEL',
    seat: 'QUIÉN',
    date: 'FECHA',
    address: 'DIRECCIÓN',
    invite: 'INVITACIÓN',
    command: 'COMANDO',
  },
  operands: { game: 'juego', options: 'opciones', command: 'comando', lesson: 'lección' },
  more: (game) =>
    `Para ver las opciones de un juego o de un comando, añade --help, como en "pygames-tui solve ${game} --help".`,
  commands: {
    arcade: 'abre la sala de juegos en el último que jugaste',
    play: 'abre un juego; con cualquier opción, empieza enseguida',
    plain: 'juega con líneas de texto, para lectores de pantalla y tuberías',
    learn: 'abre las lecciones; con --json, las lista',
    host: 'invita a un amigo a jugar en red',
    join: 'entra en la partida de un amigo',
    show: 'imprime la posición tras --moves',
    solve: 'imprime la solución; "-" lee una posición por línea',
    replay: 'reproduce una grabación; con --json, la comprueba e imprime su resultado',
    review: 'repasa sus errores; con --json, los lista',
    records: 'imprime los récords y los totales',
    doctor: 'dice qué admite esta terminal y dónde se guardan los archivos',
    help: 'imprime la ayuda',
  },
  global: {
    json: 'imprime un objeto JSON por línea',
    lang: 'inglés o español (por defecto: el de los ajustes o el del sistema)',
    theme: 'dark, light, colour-blind, high-contrast o monochrome',
    ascii: 'dibuja solo con ASCII',
    'no-color': 'no usa colores',
    help: 'imprime la ayuda',
    version: 'imprime la versión',
  },
  everyGame: {
    seed: 'el mismo texto da siempre la misma partida',
    daily: 'la partida de hoy, igual para todos (según la fecha UTC)',
    date: 'el reto de un día pasado, como 2026-01-31 (no puntúa)',
    moves: 'hace primero estas jugadas; "-" lee la entrada estándar',
  },
  records: { csv: 'imprime una cabecera y una fila por partida terminada' },
  examples: {
    arcade: 'juega',
    lessons: 'elige una lección',
    lesson: 'abre la tercera',
    progress: 'las lista, y dice cuáles superaste',
    watch: 'mira una partida',
    check: 'comprueba su resultado',
    review: 'mira dónde se torció una partida',
    mistakes: 'lista sus errores',
    records: 'todos los juegos',
    recordsOfOne: 'un juego, en JSON',
    recordsAsCsv: 'para una hoja de cálculo',
    doctor: 'revisa esta terminal',
  },
};

export const cliReports: CliReports = {
  seed: 'Semilla',
  records: {
    none: 'Aún no hay partidas terminadas.',
    played: 'Partidas',
    won: 'Ganadas',
    time: 'Tiempo',
    best: 'Récord',
    total: 'Total',
    streak: (days, longest) => `Racha diaria: ${countOf(days, 'día', 'días')} (la más larga: ${longest})`,
  },
  doctor: {
    terminal: 'Terminal',
    noTerm: 'TERM no está definida',
    notPlayable: (term) =>
      `no se puede probar: la entrada o la salida no es una terminal, o es de tipo dumb (${term})`,
    size: 'Tamaño',
    small: (size, full) => `${size}: algunas pantallas necesitan ${full}`,
    colours: 'Colores',
    noColours: 'ninguno',
    characters: 'Caracteres',
    asciiOnly: 'solo ASCII: Unicode requiere una configuración regional UTF-8',
    graphics: 'Gráficos',
    rungs: {
      pixels: 'pixels: imágenes, con el texto encima',
      '24-bit': '24-bit: bloques a todo color',
      256: '256: bloques en 256 colores',
      16: '16: bloques en 16 colores',
      8: '8: bloques en 8 colores',
      none: 'none: formas sin color',
      ascii: 'ascii: caracteres simples',
    },
    keyRelease: 'Detecta al soltar',
    keyReleaseAnswers: {
      yes: (games) => `sí: en ${games}, mantener una tecla sigue tu DAS y tu ARR`,
      no: (games) => `no: en ${games}, una tecla se repite al ritmo del sistema`,
    },
    input: 'Ratón, pegar, foco',
    noVtInput: 'no: en Windows requieren Node 22.17+ o 24.2+, igual que detectar al soltar',
    tmux: {
      copying: 'Copiar',
      focus: 'Foco',
      has: (option) => `sí: tmux tiene ${option} activado`,
      lacks: (line) => `no: añade "${line}" a ~/.tmux.conf`,
      needs: (line) => `requiere "${line}" en ~/.tmux.conf`,
    },
    unknown: 'se desconoce',
    language: 'Idioma',
    theme: 'Tema',
    places: { settings: 'Ajustes', saves: 'Partidas guardadas', replays: 'Repeticiones', state: 'Estado' },
    unwritable: 'no se puede escribir',
  },
};

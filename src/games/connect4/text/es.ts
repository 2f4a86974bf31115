import type { ProblemTable } from '../../../i18n/game-text.js';
import { listChoices } from '../../../i18n/language.js';
import { quote } from '../../../i18n/printable.js';
import { RIVALS_TEXT } from '../../../i18n/rivals.js';
import type { Connect4Problem, NoPuzzle } from '../engine/problem.js';
import type { en } from './en.js';

const OPENING_FAULTS = {
  missing: 'va a una columna que el tablero no tiene',
  full: 'va a una columna llena',
  finishes: 'termina la partida',
};

const problems: ProblemTable<Connect4Problem | NoPuzzle> = {
  notAColumn: ({ text }) => `${quote(text)} no es una columna: usa números de columna desde 1, como en 4453.`,
  missingColumn: ({ column, cols }) => `No hay columna ${column}: usa de la 1 a la ${cols}.`,
  fullColumn: ({ column }) => `La columna ${column} está llena: elige otra.`,
  badOpening: ({ opening, number, cause }) =>
    `opening no puede ser ${quote(opening)}: la jugada ${number} ${OPENING_FAULTS[cause]}.`,
  noPuzzle: ({ winIn, cols, rows, tries }) =>
    `Tras ${tries} intentos no salió en ${cols}×${rows} ninguna victoria en ${winIn} con una sola solución: usa un tablero mayor o una victoria más corta.`,
  nothingToSolve: ({ number, winner }) =>
    `La partida ya terminó: la jugada ${number} ${winner ? `dio la victoria al jugador ${winner}` : 'llenó el tablero y hubo empate'}, así que indica una posición anterior.`,
};

const choices = {
  human: 'Dos personas',
  friend: RIVALS_TEXT.es.category,
  easy: 'Fácil',
  medium: 'Medio',
  hard: 'Difícil',
  perfect: 'Perfecto',
};

export const es: typeof en = {
  title: 'Cuatro en línea',
  choices,
  category: ({ cols, rows, opponent, winIn }) =>
    `${cols}×${rows}, ${winIn ? `gana en ${winIn}` : choices[opponent as keyof typeof choices].toLowerCase()}`,
  figures: { discs: 'Fichas', moves: 'Jugadas' },
  problems,
  people: { you: 'Jugador 1', other: 'Jugador 2' },
  rivals: { you: 'Tú', other: 'Máquina' },
  draws: 'Empates',
  yourDiscs: 'Tus fichas',
  position: 'Un comando que abre esta posición:',
  notYourTurn: 'Espera: le toca a la máquina.',
  friendsTurn: (name) => `Le toca a ${name}.`,
  waitFor: (name) => `Espera: le toca a ${name}.`,
  guessed: 'Jugada de la máquina sin demostrar.',
  notProven: 'sin demostrar',
  working: 'calculando...',
  turn: {
    yours: 'Te toca',
    of: (name) => `Turno del ${name.toLowerCase()}`,
    thinking: 'La máquina está pensando...',
    puzzle: (discs) => `Te toca: gana en ${discs}`,
    discsLeft: (discs) => `Te toca: ${discs === 1 ? 'te queda 1 ficha' : `te quedan ${discs} fichas`}`,
  },
  headlines: {
    youWin: '¡Ganaste!',
    computerWins: 'Gana la máquina',
    wins: (name) => `¡Gana el ${name.toLowerCase()}!`,
    draw: 'Empate: tablero lleno',
    solved: '¡Problema resuelto!',
    missed: (discs) => `No ganaste en ${discs}`,
  },
  shouts: {
    people: { you: ['GANA', 'J1'], other: ['GANA', 'J2'] },
    rivals: { you: ['TÚ', 'GANAS'], other: ['GANA', 'CPU'] },
    draw: ['NADIE', 'GANA'],
    missed: ['OTRA', 'VEZ'],
  },
  inMoves: (moves) => `en ${moves} jugadas`,
  timeAMove: 'tiempos',
  longest: (time) => `máx. ${time}`,
  cards: { toMove: 'en turno', won: 'victoria' },
  results: {
    win: { long: 'gana', short: 'gana', letter: 'G' },
    draw: { long: 'empata', short: 'emp.', letter: '=' },
    loss: { long: 'pierde', short: 'perd.', letter: 'P' },
  },
  inDiscs: (discs) => `en ${discs}`,
  column: (column, verdict) => `Columna ${column}: ${verdict}`,
  hint: (column, verdict) => `Pista: columna ${column} (${verdict})`,
  holdsOutLongest: 'la que más resiste',
  review: {
    played: (name, column) => `${name}: columna ${column}`,
    better: (column) => `La ${column} es mejor.`,
    instead: (column, verdict) => `La ${column} ${verdict}.`,
    holdsOut: 'resiste más',
    kept: { win: 'conserva la victoria.', draw: 'conserva el empate.', loss: 'con la partida ya perdida.' },
    unproven: 'No dio tiempo a demostrar esta posición.',
    counts: 'Errores',
    working: 'Errores...',
  },
  setup: {
    puzzles: 'Problemas',
    puzzlesNote: 'Encuentra la victoria. No se acaban, y se complican según aciertas.',
    opponent: 'Rival',
    first: 'Empieza',
    perfectPlay: (size, winner) =>
      `Con juego perfecto, en ${size} ${winner ? `gana quien mueve ${winner === 1 ? 'primero' : 'segundo'}` : 'hay empate'}.`,
  },
  opponentLines: {
    human: 'Con un solo teclado',
    easy: 'Bloquea, y poco más',
    medium: 'Ve unas cuantas jugadas',
    hard: 'Ve muy lejos',
    perfect: 'Nunca se equivoca',
  },
  opponentNotes: {
    human: 'Dos personas con un solo teclado.',
    easy: 'Gana si puede y te bloquea, pero ve poco más.',
    medium: 'Ve unas cuantas jugadas por delante.',
    hard: 'Ve muy lejos, pero se le puede ganar.',
    perfect: 'En 6×6 y 7×6 nunca falla. Elige el turno ganador para tener alguna posibilidad.',
  },
  hints: { aim: 'apuntar', drop: 'soltar', analysis: 'análisis', why: 'por qué', threats: 'amenazas' },
  actions: {
    left: 'Apuntar a la izquierda',
    right: 'Apuntar a la derecha',
    drop: 'Soltar',
    analysis: 'Ver u ocultar el análisis',
    why: 'Explicar la última ficha',
    threats: 'Ver u ocultar las amenazas',
  },
  help: [
    {
      title: 'Objetivo',
      body: 'Por turnos, suelta una ficha y alinea cuatro en horizontal, vertical o diagonal. Si el tablero se llena, hay empate. Un número o un clic suelta en esa columna. Un punto marca la última ficha.',
    },
    {
      title: 'Motivos y amenazas',
      body: 'La pista dice su motivo. "Por qué" explica la última ficha y, si lo pulsas otra vez, la anterior. Las estrellas marcan la línea de la que se habla, y + una ficha suya que aún no ha caído.\n"Amenazas" marca cada casilla vacía que completaría una línea, con ▲ para ti o el jugador 1 y ◆ para el rival, y dice si su fila es impar o par, contando desde abajo. Todo esto es ayuda, así que la partida no marca récord.',
    },
    {
      title: 'Análisis y repaso',
      body: 'El análisis dice bajo cada columna qué pasa si quien tiene el turno suelta ahí y nadie falla después. "Gana en 5" cuenta las fichas de quien gana, y las mejores columnas van resaltadas y en mayúsculas. En una ventana pequeña puede faltar la cuenta, o quedar solo G, P y =. Los puntos suspensivos indican que sigue calculando, y un signo de interrogación, que no lo logró.\nAl terminar, el repaso dice dónde se torció la partida, explica cada error, ilumina el hueco de una jugada mejor y te deja jugar desde ahí. Su gráfica muestra quién gana con juego perfecto tras cada ficha: una barra más larga es una victoria más cercana, ! es un error y los puntos están sin demostrar. Contra la máquina, deshacer retira las dos jugadas.',
    },
    {
      title: 'El tablero de análisis',
      body: 'Se abre desde la pantalla inicial, donde también puedes pegar jugadas o un enlace, o desde un repaso. Recorre las jugadas y suelta una ficha de cualquier bando para probar otra. No guarda nada.',
    },
    {
      title: 'Para jugar mejor',
      body: 'Las columnas centrales forman parte de más líneas: ocúpalas pronto. Nunca sueltes justo debajo de una casilla que le dé la victoria a tu rival. Dos amenazas a la vez no se pueden bloquear. Hacia el final, cuenta las filas desde abajo: si el tablero tiene un número par de filas, a quien empezó le convienen las amenazas en filas impares, y a su rival, en las pares.\nCon juego perfecto, en 6×6 gana quien mueve segundo y en 7×6, quien mueve primero.',
    },
  ],
  cli: {
    help: {
      about: 'Cuatro en línea, entre dos personas o contra un rival perfecto',
      notation: 'Jugadas de Cuatro en línea: columnas desde 1, como en 4453.',
      lines:
        'Con "-", en Cuatro en línea se lee "jugadas" o "jugadas puntuación", igual que su respuesta. La puntuación es la de quien mueve: 0 es empate y, cuanto más alta, antes gana.',
      playExample: 'juega contra la máquina',
      showExample: 'el tablero tras 4 fichas',
      solveExample: 'quién gana, por columna',
    },
    flags: {
      cols: 'columnas, de 4 a 8 (por defecto: 6)',
      rows: 'filas, de 4 a 7 (por defecto: 6)',
      opponent: 'human (por defecto), easy, medium, hard o perfect',
      first: 'quién empieza: you (tú, por defecto) o computer',
      puzzle: 'un problema según la semilla: gana con tantas fichas, de 2 a 9 (tablero: 7×6)',
      explain: 'explica la mejor columna y da el mejor juego hasta el final',
      seconds: 'se detiene pasado este tiempo, aunque no haya demostrado nada',
      all: 'puntúa todas las columnas',
      'no-book': 'busca sin el libro de aperturas',
    },
    report: {
      player: (player) => `Jugador ${player}`,
      toMove: (player) => `Mueve el jugador ${player}`,
      won: (player) => `Gana el jugador ${player}`,
      draw: 'Empate: el tablero está lleno',
      missed: 'El problema no se ganó a tiempo',
      puzzle: (discs) => `Problema: gana en ${discs}`,
      column: 'Columna',
      best: 'Mejor columna',
      bestSoFar: 'Mejor columna por ahora',
      variation: 'Mejor juego',
      score: 'Puntuación',
      nodes: 'Nodos',
      full: 'llena',
      unproven: 'sin demostrar',
      partial: {
        win: (discs) => `gana en ${discs} o menos`,
        loss: (discs) => `pierde en ${discs} o menos`,
        noLoss: 'empata o gana',
        noWin: 'empata o pierde',
      },
      verdicts: {
        draw: 'empata',
        win: (discs) => `gana en ${discs}`,
        loss: (discs) => `pierde en ${discs}`,
      },
    },
    notSeconds: (value) =>
      `--seconds no puede ser ${quote(value)}: usa un número mayor que 0, como 10 o 0.5.`,
    firstNeedsOpponent: (choices) =>
      `--first no puede ser "computer" en una partida entre dos personas: añade --opponent ${listChoices(choices, 'es')}.`,
    tooManyFields: (line, count) =>
      `${quote(line)} tiene ${count} campos: escribe las jugadas sin espacios y, como mucho, una puntuación, como en "4453 -2".`,
    notAScore: (field) =>
      `${quote(field)} no es una puntuación: escribe las jugadas sin espacios y, como mucho, una puntuación, como en "4453 -2".`,
    scoreOrMoves: (line) =>
      `${quote(line)} puede acabar en una jugada o en una puntuación: quita la coma, como en "4453" o "4453 2".`,
    mereNumber: (moves) =>
      `Se tomó ${quote(moves)} como las jugadas, aunque podría ser solo un número del texto.`,
    roundedMoves: (number) =>
      `${quote(number)} es un número que una hoja de cálculo redondeó: guarda las jugadas en una celda con formato de texto.`,
    otherBoard: (flag, given, wanted) =>
      `--${flag} no puede ser ${quote(given)} con estas jugadas, que son para --${flag} ${wanted}: quítalo.`,
    namesSize: (size) =>
      `El texto habla de un tablero de ${size}, que no es este: indica su tamaño con --cols y --rows.`,
    fitsLargerBoard: (flags) => `Estas jugadas caben en un tablero mayor: usa ${flags}.`,
    nodesSearched: (nodes) => `${nodes} nodos`,
  },
};

import type { ProblemTable } from '../../../i18n/game-text.js';
import { listChoices } from '../../../i18n/language.js';
import { countOf } from '../../../i18n/numbers.js';
import { quote } from '../../../i18n/printable.js';
import { RIVALS_TEXT } from '../../../i18n/rivals.js';
import type { TetrisProblem } from '../engine/problem.js';
import type { en } from './en.js';

const problems: ProblemTable<TetrisProblem> = {
  unknownTetrisMove: ({ text, choices }) =>
    `${quote(text)} no es una jugada de Tetris: usa ${listChoices(choices, 'es')}.`,
  noBotWell: ({ mode }) => `En ${mode} no juega el bot: las jugadas que empiezan por "bot:" son para versus.`,
  opponentNeedsVersus: ({ option, opponent, mode }) =>
    `${option} no puede ser ${quote(opponent)} en ${mode}: solo hay rival en versus.`,
  notInMode: ({ option, value, mode, modes }) =>
    `${option} no puede ser ${quote(value)} en ${mode}: quítalo o juega a ${listChoices(modes, 'es')}.`,
  badPace: ({ option, value, min, max }) =>
    `${option} no puede ser ${quote(value)}: usa un número de piezas por segundo entre ${min} y ${max}.`,
  paceNeedsBot: ({ option, value }) =>
    `${option} no puede ser ${quote(value)} contra una persona: quítalo o juega contra un bot.`,
  badQueue: ({ option, text, letter, choices }) =>
    `${option} no puede ser ${quote(text)}: ${quote(letter)} no es una pieza; usa ${listChoices(choices, 'es')}.`,
  badFieldRow: ({ row, text }) =>
    `La fila ${row} del tablero no puede ser ${quote(text)}: usa 10 celdas, cada una un punto, la letra de una pieza o G.`,
  fieldTooTall: ({ rows, max }) =>
    `El tablero tiene ${rows} filas de alto y este modo admite ${max} como máximo.`,
  notAFumen: ({ text }) =>
    `${quote(text)} no es un fumen: usa un texto que empiece por v115@ o v110@, o un enlace completo que lo contenga.`,
  brokenFumen: ({ text }) => `El fumen ${quote(text)} está dañado o incompleto: vuelve a copiarlo entero.`,
  fumenHasNoPieces: () =>
    'Este fumen no tiene nada que armar: no coloca piezas y su primera página no tiene casillas de color.',
  fumenTooManyPieces: ({ pieces, max }) =>
    `Este fumen coloca ${pieces} piezas y supera el límite de ${max}: elige páginas con un intervalo, como #1:20.`,
  fumenNotPieces: ({ shape }) =>
    `Las casillas ${shape} de este fumen no se pueden leer como piezas ${shape} enteras: pinta de gris lo que no haya que colocar.`,
  fumenRedrawn: ({ page }) =>
    `El tablero de este fumen aparece redibujado en la página ${page}: añade #:${page - 1} o #${page}: al final para entrenar una parte.`,
  fumenOverlaps: ({ page, shape }) =>
    `Este fumen no se puede armar: la ${shape} de la página ${page} pisa un bloque o una pared.`,
  fumenUnbuildable: ({ shape, column }) =>
    `No se encontró cómo armar este fumen: la ${shape} de la columna ${column} no tiene apoyo o no puede entrar.`,
  fumenSearchStopped: ({ shape, column }) =>
    `Este fumen admite demasiadas variantes. La búsqueda paró sin colocar la ${shape} de la columna ${column}: revísala o usa menos piezas.`,
  fumenTooLong: ({ length, max }) => `El fumen tiene ${length} caracteres y supera el límite de ${max}.`,
  badFumenRange: ({ range, pages }) =>
    `El intervalo ${quote(range)} no abarca ninguna página: este fumen ${pages === 1 ? 'solo tiene la página 1' : `tiene las páginas 1 a ${pages}`}.`,
  pageOutsideRange: ({ option, value, range }) =>
    `${option} no puede ser ${quote(value)} con el intervalo ${quote(range)} del fumen: quita uno de los dos.`,
  noSuchFumenPage: ({ option, value, pages }) =>
    `${option} no puede ser ${quote(value)}: este fumen ${pages === 1 ? 'solo tiene la página 1' : `tiene las páginas 1 a ${pages}`}.`,
};

const choices = {
  marathon: 'Maratón',
  sprint: 'Sprint',
  ultra: 'Ultra',
  dig: 'Excavar',
  zen: 'Zen',
  classic: 'Clásico',
  versus: 'Duelo',
  survival: 'Aguante',
  nes: 'NES',
  easy: 'Fácil',
  medium: 'Medio',
  hard: 'Difícil',
  expert: 'Experto',
  master: 'Maestro',
  human: 'Dos jugadores',
  outside: 'Bot externo',
  friend: RIVALS_TEXT.es.category,
};

export const es: typeof en = {
  title: 'Tetris',
  choices,
  category: ({ mode, level, goal, opponent, pace, rounds, garbage, gravity }) =>
    [
      choices[mode as keyof typeof choices],
      goal && (mode === 'ultra' ? `${goal} s` : countOf(Number(goal), 'línea', 'líneas')),
      opponent && choices[opponent as keyof typeof choices].toLowerCase(),
      pace && `${pace} piezas/s`,
      rounds && `a ${rounds} rondas`,
      garbage && 'basura con espera',
      level !== undefined && (level !== 1 || mode === 'nes') && `nivel ${level}`,
      gravity && 'sin gravedad',
    ]
      .filter(Boolean)
      .join(', '),
  percent: (share) => `${Math.round(100 * share)}%`,
  figures: { score: 'Puntos', lines: 'Líneas', pieces: 'Piezas', attack: 'Ataque' },
  problems,
  hold: 'RESERVA',
  next: 'PRÓXIMAS',
  rivalsNext: 'Próxima',
  daily: 'Reto diario',
  paused: 'En pausa',
  toResume: (key) => `${key} para seguir`,
  isPaused: (key) => `La partida está en pausa: pulsa ${key} para seguir.`,
  noHold: 'Este modo no tiene reserva.',
  notOnNes: 'En la NES no hay reserva, caída instantánea ni giro de 180.',
  helpRefused: 'Deshacer, las pistas y la ayuda del bot son solo del modo Zen.',
  botIsPlaying: (key) => `Juega el bot. Pulsa ${key} o mueve la pieza para volver a jugar tú.`,
  holdFirst: (key) => `Pista: primero reserva (${key}). El contorno es de la otra pieza.`,
  standsIn: 'Juega el maestro en lugar del bot externo, que solo arranca con --bot.',
  forfeited: 'El bot abandonó.',
  finesseFaults: 'Fallos de finesse',
  dug: 'Excavadas',
  stats: {
    score: 'Puntos',
    level: 'Nivel',
    lines: 'Líneas',
    garbage: 'Basura',
    ticks: 'Tiempo',
    timeLeft: 'Quedan',
    pieces: 'Piezas',
    pace: 'Piezas/s',
    attack: 'Ataque',
    attackRate: 'Ataque/min',
    keys: 'Teclas/pieza',
    backToBack: 'B2B',
    combo: 'Combo',
    longestBackToBack: 'Máx. B2B',
    longestCombo: 'Máx. combo',
    finesse: 'Fallos',
    tally: 'Rondas',
    tetrisRate: 'Tasa Tetris',
    drought: 'Sequía de I',
    longestDrought: 'Mayor sequía',
  },
  round: {
    won: 'Ronda para ti',
    lost: 'Ronda del bot',
    draw: 'Ronda nula',
    firstTo: (wins) => `A ${wins} rondas`,
  },
  clears: {
    single: 'Simple',
    double: 'Doble',
    triple: 'Triple',
    tetris: 'Tetris',
    miniTSpin: 'Mini T-spin',
    miniTSpinSingle: 'Mini T-spin simple',
    miniTSpinDouble: 'Mini T-spin doble',
    tSpin: 'T-spin',
    tSpinSingle: 'T-spin simple',
    tSpinDouble: 'T-spin doble',
    tSpinTriple: 'T-spin triple',
    perfectClear: 'Limpieza total',
  },
  shortClears: {
    single: 'Simple',
    double: 'Doble',
    triple: 'Triple',
    tetris: 'Tetris',
    miniTSpin: 'Mini',
    miniTSpinSingle: 'Mini TSS',
    miniTSpinDouble: 'Mini TSD',
    tSpin: 'T-spin',
    tSpinSingle: 'TSS',
    tSpinDouble: 'TSD',
    tSpinTriple: 'TST',
    perfectClear: 'Limpieza',
  },
  backToBack: (count) => `back-to-back${count > 1 ? ` ×${count}` : ''}`,
  levelUp: (level) => `Nivel ${level}`,
  combo: (count) => `combo ${count}`,
  attack: (lines) => `ataque ${lines}`,
  shouts: {
    perfectClear: ['¡Limpio!', 'Limpio'],
    level: (level) => [`Nivel ${level}`, `Nv ${level}`],
    won: ['¡Ganas!'],
    lost: ['Pierdes'],
    failed: ['Fallido'],
    draw: ['Empate'],
  },
  remarks: {
    faster: (seconds) => `${seconds} s menos que tu récord anterior`,
    longer: (seconds) => `${seconds} s más que tu récord anterior`,
    slower: (seconds) => `A ${seconds} s de tu récord`,
    more: (points) => `${points} más que tu récord anterior`,
    fewer: (points) => `A ${points} de tu récord`,
    equal: 'Igual que tu récord',
  },
  chart: {
    pace: (peak) => `ritmo, hasta ${peak} piezas/s`,
    lines: (lines) => countOf(lines, 'línea', 'líneas'),
  },
  headlines: {
    complete: '¡Completado!',
    timeUp: '¡Se acabó el tiempo!',
    gameOver: 'Fin de la partida',
    failed: 'Objetivo fallido',
    youWin: '¡Ganaste!',
    botWins: 'Gana el bot',
    draw: 'Empate',
  },
  hints: {
    move: 'mover',
    turn: 'girar',
    drop: 'soltar',
    soft: 'bajar',
    hold: 'reservar',
    pause: 'pausa',
    resume: 'seguir',
    bot: 'bot',
    wall: 'pared',
    fumen: 'fumen',
  },
  actions: {
    left: 'A la izquierda',
    right: 'A la derecha',
    softDrop: 'Caída suave',
    hardDrop: 'Soltar',
    turnRight: 'Giro horario',
    turnLeft: 'Giro antihorario',
    turnHalf: 'Giro de 180',
    hold: 'Reservar',
    leftWall: 'Pared izquierda',
    rightWall: 'Pared derecha',
    toFloor: 'Al fondo, sin fijar',
    pause: 'Pausa',
    bot: 'Que juegue el bot (Zen)',
    edit: 'Editar el tablero (Zen)',
    perfectClear: 'Limpieza total (Zen)',
  },
  help: {
    goal: { title: 'Objetivo', body: 'Completa filas para eliminarlas. Si la pila llega arriba, pierdes.' },
    withRelease: (das, arr) =>
      `Esta terminal avisa al soltar las teclas: al mantener una se usan tu DAS (${das} ms), tu ARR (${arr} ms) y tu caída suave.`,
    withoutRelease: (keys) =>
      `Esta terminal no avisa al soltar las teclas: cada pulsación es un paso y ${keys} llevan a la pared. Para usar DAS y ARR, juega en una terminal con el protocolo de teclado de kitty, fuera de tmux.`,
    modes: 'Modos',
    sections: [
      {
        title: 'Reglas',
        body: 'Las piezas llegan en bolsas con las siete y giran según el SRS, que las aparta de paredes y bloques. Una pieza apoyada se fija al medio segundo; moverla reinicia la espera, hasta 15 veces. Puedes reservar una vez por pieza.',
      },
      {
        title: 'Puntos y ataque',
        body: [
          'Líneas           1        2        3        4',
          'Normal         100/0    300/1    500/2    800/4',
          'T-spin         800/2   1200/4   1600/6',
          'Mini T-spin    200/0    400/1',
          'Cada cifra es puntos/ataque, y los puntos se multiplican por el nivel. Un Tetris o un T-spin con líneas justo después de otro es un back-to-back: vale la mitad más y suma una línea de ataque. Hacer líneas con piezas seguidas es un combo, y vaciar el pozo, una limpieza total. En Duelo, tu ataque anula primero la basura que marcan las muescas de tu pared izquierda. La basura con espera se ve hueca medio segundo; cuando se rellena, entran hasta 8 líneas con cada pieza que no complete ninguna.',
        ].join('\n'),
      },
      {
        title: 'T-spins',
        body: 'Encaja una T con un giro como último movimiento, con tres de las cuatro esquinas que rodean su centro ocupadas. Es mini salvo que lo estén las dos hacia las que apunta. El resultado los cuenta como TSS, TSD y TST: simple, doble y triple.',
      },
      {
        title: 'NES',
        body: 'Las reglas de la consola, con su DAS de 16 fotogramas y luego 6, sean cuales sean tus ajustes. Una dirección mantenida conserva la carga de una pieza a otra, y un toque contra la pared la carga. Las líneas valen 40, 100, 300 o 1200, por el nivel más uno. La tasa Tetris es la parte de las líneas hechas de cuatro en cuatro, y la sequía cuenta las piezas desde la última I. Las teclas de pared deslizan la pieza como una dirección cargada.',
      },
      {
        title: 'Para jugar mejor',
        body: 'Mantén la pila plana y deja una columna libre para la I. Un fallo de finesse es cada pulsación de más sobre las mínimas que llevan al mismo sitio: para una columna cercana a la pared, ve a la pared y retrocede, y gira siempre por el lado más corto. En Zen, pide una pista y compárala con tu idea.',
      },
    ],
  },
  settings: {
    ghost: 'Tetris, mostrar dónde caerá la pieza',
    previews: 'Tetris, cuántas de las próximas piezas se ven',
    das: 'Tetris, milisegundos hasta que se repite una tecla mantenida',
    arr: 'Tetris, milisegundos entre repeticiones (0 va directo a la pared)',
    softDrop: 'Tetris, caída suave como múltiplo de la gravedad (0 es instantánea)',
    onFinesseFault: 'Tetris, qué hace un fallo de finesse en Sprint, Ultra y Excavar',
  },
  options: {
    ghost: { label: 'Sombra de la pieza', note: 'Muestra dónde caerá la pieza.' },
    previews: { label: 'Próximas piezas', note: 'Cuántas de las próximas piezas se muestran.' },
    das: { label: 'Retardo (DAS)', note: 'Cuánto tarda en repetirse una dirección mantenida.' },
    arr: {
      label: 'Intervalo (ARR)',
      note: 'El tiempo entre un paso y el siguiente. En instantáneo va hasta la pared.',
    },
    softDrop: { label: 'Caída suave', note: 'Cuántas veces más rápido cae la pieza mientras la bajas.' },
    instant: 'Instantáneo',
    milliseconds: (value) => `${value} ms`,
    needsKeyRelease:
      'Requiere una terminal que avise al soltar las teclas. Aquí se usa la repetición del teclado.',
  },
  cli: {
    help: {
      about: 'piezas que caen, en nueve modos y con un bot como rival',
      notation:
        'Jugadas de Tetris: left right cw ccw 180 down floor drop hold. "down" baja una fila, "floor" baja hasta el fondo sin fijar la pieza y "drop" la fija.',
      lines: 'Con "-", una línea de Tetris es un fumen o una lista de jugadas.',
      playExample: '40 líneas contra el reloj',
      showExample: 'el tablero tras dos piezas',
      solveExample: 'diez piezas del bot',
    },
    flags: {
      mode: 'marathon (por defecto), sprint, ultra, dig, zen, classic, versus, survival o nes',
      level: 'el nivel inicial: de 1 (por defecto) a 20, hasta 15 en marathon, de 0 a 29 en nes',
      goal: 'líneas en marathon, sprint y dig, o segundos en ultra: de 1 a 1000',
      opponent: 'juega en versus contra easy, medium (por defecto), hard, expert, master o human',
      bot: 'juega versus contra un programa que habla el Tetris Bot Protocol',
      pace: 'las piezas por segundo del bot: de 0.3 a 5',
      rounds: 'las rondas que hay que ganar en versus: de 1 (por defecto) a 99',
      garbage: 'en versus: delayed (por defecto al jugar) o instant',
      fumen: 'empieza desde un fumen o un enlace que lo contenga',
      page: 'la página del fumen (por defecto: 1)',
      queue: 'piezas que salen primero, antes de la bolsa',
      hold: 'la pieza en reserva al empezar, en lugar de la del fumen',
      gravity: 'en zen: on (por defecto) u off',
      pieces: 'cuántas piezas colocar (por defecto: 1)',
    },
    report: {
      score: 'Puntos',
      lines: 'Líneas',
      level: 'Nivel',
      pieces: 'Piezas',
      attack: 'Ataque',
      hold: 'Reserva',
      next: 'Próximas',
      over: 'Fin de la partida',
      won: 'Objetivo cumplido',
      placed: (pieces, lines, attack) =>
        `${countOf(pieces, 'pieza colocada', 'piezas colocadas')}, ${countOf(lines, 'línea completada', 'líneas completadas')}, ataque ${attack}.`,
    },
    bot: {
      about: 'hace de bot de Tetris para un programa que habla el Tetris Bot Protocol',
      example: 'juega contra él, como contra cualquier bot externo',
      notForTyping: 'Esto espera a un programa que hable el Tetris Bot Protocol. Para salir, pulsa Ctrl+C.',
      needsCommand: '--bot no puede estar vacío: indica el comando que arranca el bot.',
    },
    pageNeedsFumen: (value) => `--page no puede ser ${quote(value)} sin --fumen: indica también el fumen.`,
    nothingToPlace:
      'La partida ya terminó y no queda ninguna pieza por colocar: indica una posición anterior.',
    piecesPlaced: (placed, wanted) => `${placed} de ${wanted} piezas`,
  },
};

import type { ProblemTable } from '../../../i18n/game-text.js';
import { countOf } from '../../../i18n/numbers.js';
import { quote } from '../../../i18n/printable.js';
import { RIVALS_TEXT } from '../../../i18n/rivals.js';
import type { SixteenProblem } from '../engine/problem.js';
import type { en } from './en.js';
import { CYCLE_DIAGRAM } from './en.js';

const LINE = { row: 'fila', column: 'columna' };
const SOURCE = { save: 'Esta partida guardada', link: 'Este enlace' };

const problems: ProblemTable<SixteenProblem> = {
  unknownRotation: ({ text }) =>
    `${quote(text)} no es una jugada: usa L o R y una fila, o U o D y una columna, como en L2 o D3.`,
  badCount: ({ text, max }) =>
    `${quote(text)} no es una jugada: en la notación de Loopover, los pasos van de 1 a ${max}, como en 1R0 o -2C3.`,
  noSuchLine: ({ axis, number, count }) =>
    `No existe la ${LINE[axis]} ${number}: este tablero tiene ${LINE[axis]}s de la 1 a la ${count}.`,
  badSide: ({ axis, value, min, max }) =>
    `Un tablero no puede tener ${quote(value)} ${LINE[axis]}s: usa de ${min} a ${max}.`,
  notBlind: () => 'La jugada "done" termina una partida a ciegas, y esta no lo es: añade --event blind.',
  notABoard: () => 'Esto no es un tablero: indica una lista de filas, todas de la misma longitud.',
  wrongTileCount: ({ found, count, missing }) =>
    `Este tablero necesita ${count} fichas, pero tiene ${found}${missing ? `: falta la ficha ${missing}` : ''}.`,
  notATile: ({ value, count }) =>
    `${quote(value)} no es una ficha de este tablero: usa de 1 a ${count}, una vez cada una.`,
  repeatedTile: ({ tile, missing }) =>
    `La ficha ${tile} está repetida y falta la ${missing}: usa cada ficha una sola vez.`,
  unsolvable: () =>
    'Este tablero no tiene solución: es una permutación impar, y con ambos lados impares solo se pueden ordenar las pares (intercambia dos fichas cualesquiera).',
  notAnId: ({ text }) =>
    `${quote(text)} no es un ID de Sixteen: usa columnas x filas, sin más (5x4), con fichas (2x2:3,1,4,2) o con una semilla (4x4#texto).`,
  otherPuzzle: ({ source, name }) =>
    `${SOURCE[source]} es de otro rompecabezas, ${quote(name)}: solo se puede cargar Sixteen.`,
  notASave: () => 'Esto no es una partida guardada del Sixteen de Simon Tatham, que empieza con SAVEFILE.',
  saveCutShort: () => 'La partida guardada está incompleta: termina antes de su último registro.',
  saveVersion: ({ value }) =>
    `La partida guardada usa la versión ${quote(value)} del formato: solo se puede leer la 1.`,
  damagedSave: ({ line }) =>
    `La partida guardada está dañada en la línea ${line}: cada registro debe ser CLAVE:longitud:valor.`,
  missingSaveRecord: ({ key }) => `La partida guardada está dañada: le falta el registro ${key}.`,
  badSaveRecord: ({ key, value }) =>
    `La partida guardada está dañada: ${key} no puede ser ${quote(value)} en este juego.`,
  saveTooLong: ({ max }) => `La partida guardada es demasiado larga: debe tener menos de ${max} jugadas.`,
};

const EVENTS = { usual: 'Normal', blind: 'A ciegas', fewest: 'Menos jugadas' };

export const es: typeof en = {
  title: 'Sixteen',
  category: ({ cols, rows, shuffle, event, opponent }) =>
    `${cols}×${rows}${shuffle ? `, mezcla de ${shuffle}` : ''}${event ? `, ${EVENTS[event as keyof typeof EVENTS].toLowerCase()}` : ''}${opponent ? `, ${RIVALS_TEXT.es.category}` : ''}`,
  events: EVENTS,
  figures: { moves: 'Jugadas' },
  problems,
  helpRefused: 'A ciegas no hay pistas ni se puede deshacer.',
  settings: { tileLetters: 'Sixteen, letras en las fichas de los tableros que tienen hasta 26' },
  letters: {
    label: 'Fichas con letras',
    note: 'A, B, C en lugar de 1, 2, 3, en tableros de hasta 26 fichas.',
  },
  blind: {
    study: 'Memoriza el tablero. Las fichas se ocultan con tu primera jugada.',
    solving: (key) => `Pulsa ${key} cuando creas que está ordenado.`,
    missed: 'No está ordenado.',
  },
  race: { after: (moves) => `en ${moves} jug.`, ready: 'Listos' },
  pace: 'Jugadas/segundo',
  averages: 'media (mejor)',
  byStage: { label: 'Etapa', value: 'jugadas (método)' },
  par: 'Meta',
  optimalPar: 'Meta (óptima)',
  unprovenPar: 'Meta (estimada)',
  inPlace: 'En su sitio',
  goal: 'Objetivo',
  daily: 'Diario',
  sorted: '¡Ordenado!',
  shout: '¡Listo!',
  perfect: 'No hay solución más corta.',
  againstPar: (over) =>
    over === 0 ? 'Justo en la meta.' : `${Math.abs(over)} ${over > 0 ? 'más' : 'menos'} que el programa.`,
  alreadySorted: 'Este tablero ya está ordenado.',
  holding: (tile, key) => `Tienes la ${tile}: las flechas la llevan con su fila o columna. ${key} la suelta.`,
  // A move's letter would mislead: `D` suggests "derecha".
  hint: (move, { arrow }, left, isOptimal) =>
    `Ahora: ${arrow} ${move}. ${left === 1 ? 'Falta' : 'Faltan'} ${left}${isOptimal ? ', y no hay camino más corto' : ''}.`,
  rotations: {
    left: (row) => `fila ${row} a la izquierda`,
    right: (row) => `fila ${row} a la derecha`,
    up: (column) => `columna ${column} hacia arriba`,
    down: (column) => `columna ${column} hacia abajo`,
  },
  dealId: 'El ID de esta partida, que también abre el Sixteen de Simon Tatham:',
  presentId: 'El tablero tal como está ahora:',
  movesPlayed: 'Las jugadas hasta ahora:',
  setup: {
    board: 'Tablero',
    warmUp: 'Ensayo',
    lines: {
      warmUp: 'A tres jugadas de la solución',
      small: 'Nueve fichas, para aprender',
      classic: 'Las dieciséis de siempre',
      large: 'El tamaño de competición',
      long: 'Para ordenar con calma',
      own: 'Un tablero a tu medida',
    },
    goal: 'Ordena los números rotando filas y columnas enteras.',
    sizeNote: 'De 2 a 9. Escribe un número o usa las flechas.',
    shuffle: 'Mezcla',
    shuffleNote: 'Una mezcla corta te deja a ese número de jugadas de la solución. Con tres se aprende bien.',
    full: 'Completa',
    moves: (count) => countOf(count, 'jugada', 'jugadas'),
    event: 'Prueba',
    eventNotes: {
      usual: 'El tablero sigue a la vista. Hay récords de jugadas y de tiempo.',
      blind: 'Las fichas se ocultan con tu primera jugada. Ordénalas de memoria y avisa al terminar.',
      fewest: 'Solo cuentan las jugadas que conservas: deshacer es gratis.',
    },
    idPlaceholder: 'pégalo aquí',
    idNote: 'Un ID o un enlace de otra persona o del Sixteen de Simon Tatham, como 4x4#hola.',
  },
  hints: {
    move: 'mover',
    carry: 'llevar',
    grab: 'tomar',
    letGo: 'soltar',
    rotate: 'rotar',
    solve: 'resolver',
    pause: 'pausa',
    step: 'paso',
    share: 'copiar ID',
    shortest: 'atajo',
    tutor: 'tutor',
    done: 'listo',
  },
  actions: {
    left: 'Cursor a la izquierda',
    right: 'Cursor a la derecha',
    up: 'Cursor arriba',
    down: 'Cursor abajo',
    grab: 'Tomar o soltar',
    rotateLeft: 'Fila a la izquierda',
    rotateRight: 'Fila a la derecha',
    rotateUp: 'Columna hacia arriba',
    rotateDown: 'Columna hacia abajo',
    carryLeft: 'Llevar a la izquierda',
    carryRight: 'Llevar a la derecha',
    carryUp: 'Llevar hacia arriba',
    carryDown: 'Llevar hacia abajo',
    solution: 'Ver o pausar la solución',
    step: 'Un paso de la solución',
    shortest: 'Pista del camino más corto',
    done: 'Terminar a ciegas',
  },
  help: [
    {
      title: 'Objetivo',
      body: 'Ordena los números, fila por fila. Cada jugada rota un paso una fila o una columna, y la ficha que sale vuelve por el otro extremo. Cada ficha tiene el color de su sitio en el objetivo, y una marca cuando llega a él. Con el ratón, arrastra una ficha o pulsa una flecha del borde: el clic derecho gira al revés.',
    },
    {
      title: 'Un método para cualquier tablero',
      body: 'La tecla de pista abre un tutor, que te guía jugada a jugada.\n\n1. Primera fila. Gira la fila de una ficha hasta dejarla bajo su sitio, y luego gira su columna.\n2. El ascensor, para las filas centrales. Baja la columna de destino hasta que el hueco quede a la altura de la ficha, mete la ficha y vuelve a subirla. Las fichas terminadas salen un momento, y todas vuelven.\n3. La puerta, para la última fila. La última columna baja un paso y sube un paso, siempre por turnos, y cada vez cambia la ficha de la esquina por otra que queda en la mano. Toma una ficha descolocada, lleva su sitio a la esquina y suéltala.\n4. El desfase. Si la fila está en orden pero la puerta queda abierta, mueve la puerta. Luego, una vez por columna, gira la fila a la izquierda y mueve la puerta.',
    },
    {
      title: 'El ciclo de tres fichas',
      body: `Completa primero las filas de arriba: es lo fácil. Para terminar, rota una fila, luego una columna, devuelve la fila y devuelve la columna. Solo cambian de sitio tres fichas: la del cruce y una vecina en cada línea.\n\n${CYCLE_DIAGRAM}\n\nFila 2 a la derecha, columna 2 arriba, fila 2 a la izquierda, columna 2 abajo: giraron el 4, el 5 y el 8, y nada más se movió. Con pasos más largos alcanzas fichas más lejanas. Si quedan solo dos fichas intercambiadas, rota un paso una línea de longitud par y arréglala con ciclos.`,
    },
    {
      title: 'La meta y las pistas',
      body: 'La meta es la longitud de la solución que encontró el programa. Solo se llama óptima cuando no existe una solución más corta; de lo contrario, puedes superarla. La pista del camino más corto sigue un solo plan, así que siempre lleva al final.',
    },
  ],
  cli: {
    help: {
      about: 'ordena las fichas rotando filas y columnas',
      notation:
        'Jugadas de Sixteen: L2 y R2 rotan la fila 2; U3 y D3, la columna 3. También se lee 1R0 -2C3, de Loopover.',
      lines: 'Con "-", una línea de Sixteen es un ID, que llega hasta un tabulador o el final de la línea.',
      playExample: 'resoluble en 3 jugadas',
      showExample: 'un tablero tras 2 jugadas',
      solveExample: 'cómo ordenar un tablero',
    },
    flags: {
      rows: 'filas, de 2 a 9 (por defecto: 4)',
      cols: 'columnas, de 2 a 9 (por defecto: 4)',
      shuffle: 'mezcla el tablero con N rotaciones (por defecto: mezcla completa)',
      id: 'un ID o un enlace del Sixteen de Simon Tatham: 2x2:3,1,4,2, 4x4#texto o 5x5m6#texto',
      event: 'blind (a ciegas desde la primera jugada) o fewest (deshacer es gratis)',
      method: 'shortest, o paso a paso como una persona: human o belt (por defecto: shortest)',
      load: 'lee una de sus partidas guardadas, con su historial',
      save: 'guarda la partida en su formato; solve incluye la solución',
    },
    report: {
      moves: 'Jugadas',
      inPlace: 'En su sitio',
      stage: 'Etapa',
      tile: 'Ficha',
      byMethod: (moves) => `${countOf(moves, 'jugada', 'jugadas')} con el método.`,
      solved: 'Resuelto',
      length: (moves, isOptimal) =>
        `${countOf(moves, 'jugada', 'jugadas')}: ${isOptimal ? 'la solución es óptima' : 'no se ha demostrado que sea el mínimo'}.`,
      alreadySorted: 'El tablero ya está ordenado.',
    },
    seedEndsInSpace: (id) =>
      `El ID ${quote(id)} termina en un espacio, que cuenta como parte de su semilla: quítalo si sobra.`,
  },
};

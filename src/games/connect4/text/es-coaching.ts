import type { en, Lines } from './en-coaching.js';

const FOURS = { row: 'cuatro en fila', column: 'cuatro en columna', diagonal: 'cuatro en diagonal' };

const parity = (row: number): string => (row % 2 === 1 ? 'impar' : 'par');

const twoWins = ({ columns }: Lines): string =>
  columns.length === 1
    ? `dos victorias en la columna ${columns[0]}, una sobre otra`
    : `victorias en las columnas ${columns.slice(0, -1).join(', ')} y ${columns.at(-1)}`;

export const es: typeof en = {
  reasons: {
    win: ({ direction }) => `hace ${FOURS[direction]}.`,
    block: ({ direction }) => `bloquea ${FOURS[direction]}.`,
    fork: (lines) => `es una doble amenaza: deja ${twoWins(lines)}. Solo se puede parar una.`,
    force: ({ direction, columns }) =>
      `amenaza ${FOURS[direction]}. Obliga a bloquear en la columna ${columns[0]}, camino de la victoria.`,
    only: (_, isWin) => `es la única que ${isWin ? 'gana' : 'no pierde'}.`,
    unproven: () => 'ni hace cuatro ni los bloquea. Aún no se ha demostrado adónde lleva.',
    stopsFork: (lines) => `evita una doble amenaza, que habría dejado ${twoWins(lines)}.`,
    threat: ({ direction, columns }) =>
      `amenaza ${FOURS[direction]}. Hay que bloquear en la columna ${columns[0]}.`,
    setsTrap: ({ columns, row }) =>
      `deja una amenaza para después, en la columna ${columns[0]}, fila ${row} (${parity(row)}).`,
    keepsWin: () => 'no crea amenazas, pero conserva la victoria.',
    keepsDraw: () => 'no crea amenazas, pero conserva el empate.',
    delays: () => 'resiste tanto como la que más. Contra un juego perfecto, todas pierden.',
    lost: () => 'pierde contra un juego perfecto.',
  },
  lastColumn: 'es la única que queda.',
  mistakes: {
    missedWin: ({ direction, columns }) =>
      `deja pasar la victoria: la ${columns[0]} hace ${FOURS[direction]}.`,
    missedBlock: ({ direction, columns }) =>
      `ignora una amenaza: el rival hace ${FOURS[direction]} con la ${columns[0]}.`,
    gaveWin: ({ direction }) => `cae justo bajo una casilla que da al rival ${FOURS[direction]}.`,
    allowedFork: (lines, reply) => `permite una doble amenaza: la ${reply} deja ${twoWins(lines)}.`,
    threwWin: () => 'regala la victoria.',
    threwDraw: () => 'convierte el empate en derrota.',
    tooSlow: () => 'aún gana, pero con más fichas de las que permite el problema.',
  },
  winToLoss: 'convierte la victoria en derrota.',
  tooLate: (lines) => `no bloquea nada, pero ninguna ficha podía parar ${twoWins(lines)}.`,
  faults: {
    missedWin: 'deja pasar la victoria.',
    missedBlock: 'ignora una amenaza.',
    gaveWin: 'regala cuatro.',
    allowedFork: 'permite una doble amenaza.',
    threwWin: 'regala la victoria.',
    threwDraw: 'regala el empate.',
    tooSlow: 'gana demasiado tarde.',
  },
  nextTime: (advice) => `La próxima vez, ${advice}`,
  advice: {
    missedWin: 'busca primero tres fichas tuyas con un hueco libre.',
    missedBlock: 'busca tres fichas del rival con un hueco libre, y tápalo.',
    gaveWin: 'mira la casilla de encima antes de soltar.',
    allowedFork: 'mira si una ficha rival crearía dos amenazas.',
    threwWin: 'busca cómo hacer tres, y no juegues bajo su hueco.',
    threwDraw: 'corta las líneas del rival cuando solo tengan dos.',
    tooSlow: 'busca amenazas que dejen una sola respuesta.',
    centre: 'juega más al centro, donde se cruzan más líneas.',
    noSafeColumn: 'vigila las amenazas pendientes y cuenta las jugadas seguras.',
    earlyFork: 'mira dónde se cruzan sus líneas, y corta una pronto.',
  },
  ofColumn: (column, predicate) => `La columna ${column} ${predicate}`,
  why: (name, column, verdict) => `${name}: columna ${column} (${verdict})`,
  nothingToExplain: 'Aún no se ha jugado ninguna ficha, así que no hay nada que explicar.',
  story: {
    wentWrong: (move, name) => `Se torció en la jugada ${move} (${name}).`,
    wentWrongEarlier: (key) => `Se torció antes (${key}).`,
    move: (move) => `Jugada ${move}:`,
    otherSeat: 'Cambia quién empieza: en este tablero, el otro puede ganar siempre.',
    seeEach: (keys) => `${keys} va a cada error.`,
    result: (move, fault) => `La jugada ${move} ${fault}`,
    seeReview: 'El repaso dice por qué.',
    lostFromStart: 'Sin errores: contra un juego perfecto, estaba perdida desde el principio.',
    flawless: 'No hubo ningún error.',
    unproven: 'Sin errores claros. Quedan jugadas sin demostrar.',
    endedInFork: (move) => `La decidió una doble amenaza en la jugada ${move}.`,
    endedInSqueeze: (move) => `En la jugada ${move} ninguna columna era segura.`,
  },
  board: {
    toMove: (name, verdict) => `Turno: ${name}\nResultado: ${verdict}`,
    bestPlay: (pairs) => `Ideal (columna-respuesta):\n${pairs}`,
    noBest: 'Aún no se ha demostrado cuál es la mejor jugada.',
    noMoves: 'El texto pegado no tiene jugadas: usa columnas, como en 4453, o un enlace.',
    pasted: 'Texto pegado',
  },
  threats: {
    title: 'Amenazas',
    none: 'aún no hay. Ninguna casilla vacía completa una línea.',
    odd: ['impar', 'imp', 'i'],
    even: ['par', 'p'],
    at: (column, row) => `col. ${column}, fila ${row} ${parity(row)}`,
  },
  unjudged: (moves) =>
    `No se pudieron demostrar ${moves} de las jugadas, así que en ellas solo se buscaron errores claros.`,
};

import type { connect4 as english } from './en.js';

export const connect4: typeof english = {
  people: { you: 'Jugador 1', other: 'Jugador 2' },
  rivals: { you: 'Tú', other: 'Máquina' },
  draws: 'Empates',
  yourDiscs: 'Tus fichas',
  position: 'Un comando que abre esta posición:',
  notYourTurn: 'Espera: le toca a la máquina.',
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
  results: {
    win: { long: 'gana', short: 'gana', letter: 'G' },
    draw: { long: 'empata', short: 'emp.', letter: '=' },
    loss: { long: 'pierde', short: 'perd.', letter: 'P' },
  },
  inDiscs: (discs) => `en ${discs}`,
  column: (column, verdict) => `Columna ${column}: ${verdict}`,
  hint: (column, verdict) => `Pista: columna ${column} (${verdict})`,
  review: {
    played: (name, column) => `${name}: columna ${column}`,
    better: (column, verdict) => `Mejor: ${column} (${verdict}).`,
    kept: { win: 'conserva la victoria.', draw: 'conserva el empate.', loss: 'con la partida ya perdida.' },
    threwAway: { win: 'regala la victoria.', draw: 'regala el empate.' },
    unproven: 'No dio tiempo a demostrar esta posición.',
    counts: 'Errores',
    working: 'Errores...',
  },
  setup: {
    opponent: 'Rival',
    first: 'Empieza',
    perfectPlay: (size, winner) =>
      `Con juego perfecto, en ${size} ${winner ? `gana quien mueve ${winner === 1 ? 'primero' : 'segundo'}` : 'hay empate'}.`,
  },
  opponentNotes: {
    human: 'Dos personas con un solo teclado.',
    easy: 'Gana si puede y te bloquea, pero ve poco más.',
    medium: 'Ve unas cuantas jugadas por delante.',
    hard: 'Ve muy lejos, pero se le puede ganar.',
    perfect: 'En 6×6 y 7×6 nunca falla. Elige el turno ganador para tener alguna posibilidad.',
  },
  hints: { aim: 'apuntar', drop: 'soltar', analysis: 'análisis' },
  actions: {
    left: 'Apuntar a la izquierda',
    right: 'Apuntar a la derecha',
    drop: 'Soltar',
    analysis: 'Ver u ocultar el análisis',
  },
  help: [
    {
      title: 'Objetivo',
      body: 'Por turnos, suelta una ficha y alinea cuatro en horizontal, vertical o diagonal. Si el tablero se llena, hay empate. Un número o un clic suelta en esa columna.',
    },
    {
      title: 'Análisis y repaso',
      body: 'El análisis dice bajo cada columna qué pasa si quien tiene el turno suelta ahí y nadie falla después. "Gana en 5" cuenta las fichas de quien gana, y las mejores columnas van en mayúsculas. Los puntos suspensivos indican que sigue calculando, y un signo de interrogación, que no lo logró.\nAl terminar, el repaso marca cada jugada que dejó escapar una victoria o un empate, muestra una mejor y te deja jugar desde ahí. Contra la máquina, deshacer retira las dos jugadas.',
    },
    {
      title: 'Para jugar mejor',
      body: 'Las columnas centrales forman parte de más líneas: ocúpalas pronto. Nunca sueltes justo debajo de una casilla que le dé la victoria a tu rival. Dos amenazas a la vez no se pueden bloquear. Hacia el final, cuenta las filas desde abajo: si el tablero tiene un número par de filas, a quien empezó le convienen las amenazas en filas impares, y a su rival, en las pares.\nCon juego perfecto, en 6×6 gana quien mueve segundo y en 7×6, quien mueve primero.',
    },
  ],
};

import type { CliReports } from '../en/cli-reports.js';

const count = (number: number, one: string, many: string): string => `${number} ${number === 1 ? one : many}`;

export const cliReports: CliReports = {
  seed: 'Semilla',
  tetris: {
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
      `${count(pieces, 'pieza colocada', 'piezas colocadas')}, ${count(lines, 'línea completada', 'líneas completadas')}, ataque ${attack}.`,
  },
  connect4: {
    player: (player) => `Jugador ${player}`,
    toMove: (player) => `Mueve el jugador ${player}`,
    won: (player) => `Gana el jugador ${player}`,
    draw: 'Empate: el tablero está lleno',
    missed: 'El problema no se ganó a tiempo',
    puzzle: (discs) => `Problema: gana en ${discs}`,
    column: 'Columna',
    best: 'Mejor columna',
    bestSoFar: 'Mejor columna por ahora',
    score: 'Puntuación',
    nodes: 'Nodos',
    full: 'llena',
    unproven: 'sin demostrar',
    verdicts: {
      draw: 'empata',
      win: (discs) => `gana en ${discs}`,
      loss: (discs) => `pierde en ${discs}`,
    },
  },
  sixteen: {
    moves: 'Jugadas',
    inPlace: 'En su sitio',
    solved: 'Resuelto',
    length: (moves, isOptimal) =>
      `${count(moves, 'jugada', 'jugadas')}: ${isOptimal ? 'la solución es óptima' : 'no se ha demostrado que sea el mínimo'}.`,
    alreadySorted: 'El tablero ya está ordenado.',
  },
  records: {
    none: 'Aún no hay partidas terminadas.',
    played: 'Partidas',
    won: 'Ganadas',
    time: 'Tiempo',
    best: 'Récord',
    total: 'Total',
    streak: (days, longest) => `Racha diaria: ${count(days, 'día', 'días')} (la más larga: ${longest})`,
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
    keyRelease: 'Detecta al soltar',
    keyReleaseAnswers: {
      yes: 'sí: en Tetris, mantener una tecla sigue tu DAS y tu ARR',
      no: 'no: en Tetris, una tecla se repite al ritmo del sistema',
    },
    unknown: 'se desconoce',
    language: 'Idioma',
    theme: 'Tema',
    places: { settings: 'Ajustes', saves: 'Partidas guardadas', replays: 'Repeticiones', state: 'Estado' },
    unwritable: 'no se puede escribir',
  },
};

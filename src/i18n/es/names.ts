import type { Choice, Names } from '../names.js';

const choices: Names['choices'] = {
  marathon: 'Maratón',
  sprint: 'Sprint',
  ultra: 'Ultra',
  dig: 'Excavar',
  zen: 'Zen',
  classic: 'Clásico',
  versus: 'Duelo',
  human: 'Dos personas',
  easy: 'Fácil',
  medium: 'Medio',
  hard: 'Difícil',
  expert: 'Experto',
  perfect: 'Perfecto',
};

export const names: Names = {
  games: { tetris: 'Tetris', connect4: 'Cuatro en línea', sixteen: 'Sixteen' },
  categories: {
    tetris: ({ mode, opponent, level }) =>
      `${choices[mode as Choice]}${opponent ? `, ${choices[opponent as Choice].toLowerCase()}` : ''}${Number(level) > 1 ? `, nivel ${level}` : ''}`,
    connect4: ({ cols, rows, opponent, winIn }) =>
      `${cols}×${rows}, ${winIn ? `gana en ${winIn}` : choices[opponent as Choice].toLowerCase()}`,
    sixteen: ({ cols, rows, shuffle }) => `${cols}×${rows}${shuffle ? `, mezcla de ${shuffle}` : ''}`,
  },
  choices,
  figures: {
    ticks: 'Tiempo',
    score: 'Puntos',
    lines: 'Líneas',
    pieces: 'Piezas',
    attack: 'Ataque',
    discs: 'Fichas',
    moves: 'Jugadas',
  },
  endings: { won: 'Victoria', lost: 'Derrota', draw: 'Empate', ended: 'Terminada' },
  assists: {
    hint: 'pista',
    undo: 'deshacer',
    analysis: 'análisis',
    takeover: 'retomada',
    setup: 'posición preparada',
  },
};

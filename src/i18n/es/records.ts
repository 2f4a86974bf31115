import type { records as english } from '../en/records.js';

export const records: typeof english = {
  title: 'Récords',
  game: 'Juego',
  category: (number, count) => `Categoría ${number} de ${count}`,
  none: 'Aún no hay partidas terminadas. Todas se guardan aquí, con su repetición.',
  totals: { played: 'Partidas', won: 'victorias', lost: 'derrotas', drawn: 'empates' },
  timePlayed: (time) => `${time} en total`,
  best: (figure) => `Récord de ${figure.toLowerCase()}`,
  progress: (figure) => `${figure}, partida a partida:`,
  recent: 'Últimas partidas',
  daily: 'diario',
};

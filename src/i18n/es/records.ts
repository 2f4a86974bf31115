import type { records as english } from '../en/records.js';

export const records: typeof english = {
  title: 'Récords',
  game: 'Juego',
  category: (number, count) => `Categoría ${number} de ${count}`,
  none: 'Aún no hay partidas terminadas. Todas se guardan aquí, con su repetición.',
  totals: (played, won, lost, drawn) =>
    `Partidas ${played} · victorias ${won} · derrotas ${lost} · empates ${drawn}`,
  best: (figure) => `Récord de ${figure.toLowerCase()}`,
  recent: 'Últimas partidas',
  daily: 'reto diario',
};

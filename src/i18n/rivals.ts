// What every game says of a game against a friend.

import type { Translated } from './language.js';

const en = {
  category: 'with a friend',
  you: 'You',
  noHelp: 'There is no help in a game with a friend.',
  noPause: 'There is no pause in a game with a friend.',
  noTakeOver: 'A game with a friend cannot be taken over.',
  headlines: { won: 'You win!', lost: (name: string): string => `${name} wins`, draw: 'Draw' },
  resignations: {
    won: (name: string): string => `${name} resigned`,
    lost: 'You resigned',
    draw: 'Both resigned',
  },
  shouts: { won: ['YOU', 'WIN'], lost: ['YOU', 'LOSE'], draw: ['DRAW'] },
};

const es: typeof en = {
  category: 'con un amigo',
  you: 'Tú',
  noHelp: 'No hay ayudas en una partida con un amigo.',
  noPause: 'No hay pausa en una partida con un amigo.',
  noTakeOver: 'Una partida con un amigo no se puede retomar.',
  headlines: { won: '¡Ganaste!', lost: (name) => `Gana ${name}`, draw: 'Empate' },
  resignations: { won: (name) => `${name} se rindió`, lost: 'Te rendiste', draw: 'Ambos se rindieron' },
  shouts: { won: ['TÚ', 'GANAS'], lost: ['PIERDES'], draw: ['NADIE', 'GANA'] },
};

export const RIVALS_TEXT: Translated<typeof en> = { en, es };
